package treefile

import "sshgames/internal/text"

// tidyName tidies a name by the subject's rules, or while those are open, by its own look.
func (o Options) tidyName(typed string) (string, error) {
	if o.GuessProper {
		o.Subject.Proper = text.LooksProper(typed)
	}
	return o.Subject.Name(typed)
}

// settleSubject gives the options' subject to a file that has none. An export always has its own.
func (f *reading) settleSubject() {
	if f.Subject != (text.Subject{}) || f.exact && !f.options.GuessProper {
		return
	}
	if f.Subject = f.options.Subject; f.options.GuessProper {
		proper := 0
		for _, step := range f.Tree {
			if text.LooksProper(step.Animal) {
				proper++
			}
		}
		f.Subject.Proper = 2*proper > len(f.Tree)/2+1
		f.Notes = append(f.Notes, f.Subject.Say(`Players are asked "Is your animal `)+f.Subject.A("NAME")+`?"; --proper-names or --no-proper-names decides that.`)
	}
}
