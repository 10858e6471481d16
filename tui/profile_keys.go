package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// keysTab lists the player's SSH keys, and leads to linking, unlinking and deleting the record.
type keysTab struct {
	*profile
	list []visit.Key
	err  error
	row  cursor
}

func newKeysTab(p *profile) *keysTab {
	t := &keysTab{profile: p}
	t.list, t.err = p.visit.Keys()
	return t
}

func (*keysTab) name() string { return "Keys" }

func (t *keysTab) keys() []binding {
	keys := []binding{{"c", "get a code"}, {"e", "enter a code"}}
	if len(t.list) > 1 {
		keys = append(keys, binding{t.upDown, "choose"}, binding{"u", "unlink"})
	}
	return append(keys, binding{"d", "delete record"})
}

func (t *keysTab) press(key string) tea.Cmd {
	t.row.move(key, len(t.list))
	switch {
	case key == "c":
		return t.showCode()
	case key == "e":
		return t.show(&query{
			app: t.app, back: t.profile, heading: "Link this key", prompt: "Type the code from your other computer.",
			field: newField(visit.LinkCodeLength), answer: t.tryCode,
		})
	case key == "u" && len(t.list) > 1:
		chosen := t.list[t.row]
		warning := "Unlink " + chosen.Fingerprint + "? Its connections end, and it becomes a new player."
		if chosen.InUse {
			warning += " It is the key that you are using now."
		}
		return t.show(t.ask("Unlink a key", warning, func() (string, error) { return t.visit.Unlink(chosen.Fingerprint) }))
	case key == "d":
		warning, err := t.visit.ForgetWarning()
		if err == nil {
			return t.show(t.ask("Delete your record", warning, t.visit.Forget))
		}
		t.note = text.Sentence(err)
	}
	return nil
}

func (t *keysTab) showCode() tea.Cmd {
	code, err := t.visit.NewLinkCode()
	if err != nil {
		t.note = text.Sentence(err)
		return nil
	}
	return t.show(&linkCode{t.app, t.profile, code})
}

func (t *keysTab) tryCode(code string) (next screen, problem string) {
	offer, err := t.visit.TryLinkCode(code)
	switch {
	case err != nil:
		return nil, text.Sentence(err)
	case offer.Warning != "":
		return t.ask("Link this key", offer.Warning, offer.Join), ""
	}
	return t.after(offer.Join()), ""
}

// ask returns a screen that does something only once the player has typed yes.
func (t *keysTab) ask(heading, warning string, act func() (string, error)) screen {
	return &query{
		app: t.app, back: t.profile, heading: heading, prompt: warning + "\n\nType yes to go on.", field: newField(len("yes")),
		answer: func(typed string) (screen, string) {
			if !strings.EqualFold(typed, "yes") {
				return t.after("Nothing was changed.", nil), ""
			}
			return t.after(act()), ""
		},
	}
}

// after returns this page afresh, with what came of a change.
func (t *keysTab) after(outcome string, err error) screen {
	p := t.newProfile("")
	p.chosen, p.note = t.chosen, outcome
	if err != nil {
		p.note = text.Sentence(err)
	}
	return p
}

func (t *keysTab) view(room size) []string {
	if t.err != nil {
		return t.wrap(text.Sentence(t.err), room.width, t.bad)
	}
	rows := make([]string, len(t.list))
	for i, k := range t.list {
		remark := ""
		switch {
		case k.InUse:
			remark = "this key"
		case !k.Added.IsZero():
			remark = k.Added.Format("2006-01-02")
		}
		rows[i] = t.profile.row(t.clip(k.Fingerprint, room.width-13)+" "+remark, i == int(t.row))
	}
	advice := t.wrap("To be one player on two computers, get a code on the one whose name you want, and enter it on the other. The records are merged.", room.width, t.faint)
	return slices.Concat(page(rows, int(t.row), room.height), []string{""}, advice)
}

// linkCode shows a code for the player's other computer.
type linkCode struct {
	*app
	back *profile
	code visit.LinkCode
}

func (*linkCode) title() string { return "Link another key" }

func (*linkCode) keys() []binding { return []binding{{"esc", "back"}} }

func (l *linkCode) update(msg tea.Msg) tea.Cmd {
	if key := keyOf(msg); key != "esc" && key != "q" && key != "enter" {
		return nil
	}
	// The other key may have joined by now.
	fresh := l.newProfile("")
	fresh.chosen = l.back.chosen
	return l.show(fresh)
}

func (l *linkCode) view(room size) []string {
	command := l.wrap(l.code.Command, room.width, l.strong)
	if len(command) > 1 { // it would break at a hyphen of the code
		command = append(l.wrap(strings.TrimSuffix(l.code.Command, " "+l.code.Code), room.width, l.strong), l.strong.on(l.code.Code))
	}
	return slices.Concat(room.gap(), []string{"Code: " + l.accent.on(l.code.Code), "", "On your other computer, run:"},
		command, []string{""}, l.wrap(visit.LinkTerms, room.width, l.faint))
}
