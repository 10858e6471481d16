package tui

import (
	"cmp"
	"strings"
	"time"

	"sshgames/internal/text"
	"sshgames/internal/visit/identity"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// keysTab lists the player's SSH keys, and leads to linking, unlinking and deleting the record.
func (p *profile) keysTab() *tab {
	list, err := p.Visit.Keys()
	t := &tab{name: "Keys", rows: len(list)}
	t.keys = func() shell.Keys {
		keys := shell.Keys{{"c", "get a code"}, {"e", "enter a code"}}
		if len(list) > 1 {
			keys = keys.With(p.UpDown, "choose").With("u", "unlink")
		}
		return keys.With("d", "delete record")
	}
	t.press = func(key string) {
		switch {
		case key == "c":
			p.note = shell.Reason(p.showCode())
		case key == "e":
			p.ask("Link this key", "Type the code from your other computer.", identity.LinkCodeLength, p.tryCode)
		case key == "u" && len(list) > 1:
			p.unlink(list[t.row])
		case key == "d":
			warning, err := p.Visit.ForgetWarning()
			if p.note = shell.Reason(err); err == nil {
				p.confirm("Delete your record", warning, p.Visit.Forget)
			}
		}
	}
	t.draw = func(room *draw.Pane) {
		if err != nil {
			room.Wrap(p.Bad, text.Sentence(err))
			return
		}
		for i := range room.Page(t.rows, t.row) {
			row := p.Clip(list[i].Fingerprint, room.Width-13)
			if list[i].InUse {
				row += " this key"
			} else if !list[i].Added.IsZero() {
				row += " " + list[i].Added.Format(time.DateOnly)
			}
			room.Item(i == int(t.row), row).End()
		}
		room.Skip(1)
		room.Wrap(p.Faint, "To be one player on two computers, get a code on the one whose name you want, and enter it on the other. The records are merged.")
	}
	return t
}

func (p *profile) unlink(key identity.Key) {
	warning := "Unlink " + key.Fingerprint + "? Its connections end, and it becomes a new player."
	if key.InUse {
		warning += " It is the key that you are using now."
	}
	p.confirm("Unlink a key", warning, func() (string, error) { return p.Visit.Unlink(key.Fingerprint) })
}

// showCode shows a code for the player's other computer, whose key may have joined by the time they leave.
func (p *profile) showCode() error {
	link, err := p.Visit.NewLinkCode()
	if err != nil {
		return err
	}
	f := &shell.Form{Shell: p.Shell, Title: "Link another key", Help: shell.Keys{{"esc", "back"}}}
	f.Leave = func() { p.after("", nil) }
	f.Submit = func(string) error {
		f.Leave()
		return nil
	}
	f.Draw = func(room *draw.Pane) {
		command := link.Command
		if draw.Cells(command) > room.Width { // it would break at a hyphen of the code
			command = strings.TrimSuffix(command, " "+link.Code) + "\n" + link.Code
		}
		room.Space()
		room.Put(p.Plain, "Code: ").Line(p.Accent, link.Code)
		room.Lines(p.Plain, "", "On your other computer, run:")
		room.Wrap(p.Strong, command)
		room.Skip(1)
		room.Wrap(p.Faint, identity.LinkTerms)
	}
	p.Show(f)
	return nil
}

func (p *profile) tryCode(code string) error {
	offer, err := p.Visit.TryLinkCode(code)
	switch {
	case err != nil:
		return err
	case offer.Warning != "":
		p.confirm("Link this key", offer.Warning, offer.Join)
	default:
		p.after(offer.Join())
	}
	return nil
}

// confirm does something only once the player has typed yes.
func (p *profile) confirm(title, warning string, act func() (string, error)) {
	p.ask(title, warning+"\n\nType yes to go on.", len("yes"), func(typed string) error {
		if strings.EqualFold(typed, "yes") {
			p.after(act())
		} else {
			p.after("Nothing was changed.", nil)
		}
		return nil
	})
}

// after shows this page afresh, with what came of a change.
func (p *profile) after(outcome string, err error) {
	fresh := newProfile(p.Shell, p.screens, "")
	fresh.chosen, fresh.note = p.chosen, cmp.Or(shell.Reason(err), outcome)
	p.Show(fresh)
}
