package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/internal/visit/identity"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// keysTab lists the player's SSH keys, and leads to linking, unlinking and deleting the record.
type keysTab struct {
	*profile
	list []identity.Key
	err  error
	row  draw.Cursor
}

func newKeysTab(p *profile) *keysTab {
	t := &keysTab{profile: p}
	t.list, t.err = p.Visit.Keys()
	return t
}

func (*keysTab) name() string { return "Keys" }

func (t *keysTab) Keys() shell.Keys {
	keys := shell.Keys{{"c", "get a code"}, {"e", "enter a code"}}
	if len(t.list) > 1 {
		keys = keys.With(t.UpDown, "choose").With("u", "unlink")
	}
	return keys.With("d", "delete record")
}

func (t *keysTab) press(key string) {
	t.row.Move(key, len(t.list))
	switch {
	case key == "c":
		t.showCode()
	case key == "e":
		t.Show(&query{
			Shell: t.Shell, back: t.profile, heading: "Link this key", prompt: "Type the code from your other computer.",
			field: draw.NewField(identity.LinkCodeLength), answer: t.tryCode,
		})
	case key == "u" && len(t.list) > 1:
		chosen := t.list[t.row]
		warning := "Unlink " + chosen.Fingerprint + "? Its connections end, and it becomes a new player."
		if chosen.InUse {
			warning += " It is the key that you are using now."
		}
		t.Show(t.ask("Unlink a key", warning, func() (string, error) { return t.Visit.Unlink(chosen.Fingerprint) }))
	case key == "d":
		warning, err := t.Visit.ForgetWarning()
		if err == nil {
			t.Show(t.ask("Delete your record", warning, t.Visit.Forget))
			return
		}
		t.note = text.Sentence(err)
	}
}

func (t *keysTab) showCode() {
	code, err := t.Visit.NewLinkCode()
	if err != nil {
		t.note = text.Sentence(err)
		return
	}
	t.Show(&linkCode{t.Shell, t.profile, code})
}

func (t *keysTab) tryCode(code string) (next shell.Screen, problem string) {
	offer, err := t.Visit.TryLinkCode(code)
	switch {
	case err != nil:
		return nil, text.Sentence(err)
	case offer.Warning != "":
		return t.ask("Link this key", offer.Warning, offer.Join), ""
	}
	return t.after(offer.Join()), ""
}

// ask returns a screen that does something only once the player has typed yes.
func (t *keysTab) ask(heading, warning string, act func() (string, error)) shell.Screen {
	return &query{
		Shell: t.Shell, back: t.profile, heading: heading, prompt: warning + "\n\nType yes to go on.", field: draw.NewField(len("yes")),
		answer: func(typed string) (shell.Screen, string) {
			if !strings.EqualFold(typed, "yes") {
				return t.after("Nothing was changed.", nil), ""
			}
			return t.after(act()), ""
		},
	}
}

// after returns this page afresh, with what came of a change.
func (t *keysTab) after(outcome string, err error) shell.Screen {
	p := newProfile(t.Shell, t.screens, "")
	p.chosen, p.note = t.chosen, outcome
	if err != nil {
		p.note = text.Sentence(err)
	}
	return p
}

func (t *keysTab) View(room draw.Size) []string {
	if t.err != nil {
		return t.Bad.Wrap(text.Sentence(t.err), room.Width)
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
		rows[i] = t.Row(t.Clip(k.Fingerprint, room.Width-13)+" "+remark, i == int(t.row))
	}
	advice := t.Faint.Wrap("To be one player on two computers, get a code on the one whose name you want, and enter it on the other. The records are merged.", room.Width)
	return slices.Concat(draw.Page(rows, int(t.row), room.Height), []string{""}, advice)
}

// linkCode shows a code for the player's other computer.
type linkCode struct {
	*shell.Shell
	back *profile
	code identity.LinkCode
}

func (*linkCode) Traits() shell.Traits { return shell.Traits{Title: "Link another key"} }

func (*linkCode) Keys() shell.Keys { return shell.Keys{{"esc", "back"}} }

func (l *linkCode) Update(msg tea.Msg) {
	if key := draw.KeyOf(msg); key != "esc" && key != "q" && key != "enter" {
		return
	}
	// The other key may have joined by now.
	fresh := newProfile(l.Shell, l.back.screens, "")
	fresh.chosen = l.back.chosen
	l.Show(fresh)
}

func (l *linkCode) View(room draw.Size) []string {
	command := l.Strong.Wrap(l.code.Command, room.Width)
	if len(command) > 1 { // it would break at a hyphen of the code
		command = append(l.Strong.Wrap(strings.TrimSuffix(l.code.Command, " "+l.code.Code), room.Width), l.Strong.On(l.code.Code))
	}
	return slices.Concat(room.Gap(), []string{"Code: " + l.Accent.On(l.code.Code), "", "On your other computer, run:"},
		command, []string{""}, l.Faint.Wrap(identity.LinkTerms, room.Width))
}
