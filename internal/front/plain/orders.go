package plain

import (
	"cmp"
	"errors"
	"strings"

	"sshgames/engine"
	"sshgames/engine/reply"
	"sshgames/internal/live/round"
	"sshgames/internal/text"
)

// ErrNoOrder is the error for a line that means nothing at a table.
var ErrNoOrder = errors.New(`that is not a move here; "help" lists them`)

func (t *Stay) help() {
	v, bots := &t.View, ""
	if v.Kind.BotName != nil {
		bots = "bot [easy|good|perfect], unbot, "
	}
	switch {
	case v.Watching():
		t.Say("You are watching. Type: say TEXT, report NAME, block NAME, scores, help, quit.")
	case v.Solo():
		t.Say(append(t.dialogue.Help(), "Also: help, quit.")...)
	default:
		t.Say(append(t.dialogue.Help(), "For the host: start, "+bots+"privacy. For all: invite NAME, say TEXT, report NAME, block NAME, scores, help, quit.")...)
	}
}

func splitOrder(typed string) (verb, rest string) {
	verb, rest, _ = strings.Cut(text.Clean(typed), " ")
	return strings.ToLower(verb), rest
}

// obey carries out a line typed at a table, or says why it was refused.
func (t *Stay) obey(l line) {
	t.prompt = "" // the player's Enter ended the prompt's line
	t.View = t.Table.View()
	if l.tooLong {
		t.sayTooLong()
	} else if err := t.order(l.text); err != nil {
		t.Say(text.Sentence(err))
	}
}

func (t *Stay) order(typed string) error {
	v := &t.View
	verb, rest := splitOrder(typed)
	yes, yesOrNo := reply.YesNo(typed)
	switch bots := v.Kind.BotName != nil; {
	case verb == "quit", verb == "leave", yesOrNo && !yes && v.Phase == round.Over:
		t.quit()
	case verb == "help":
		t.help()
	case verb == "say", verb == "chat":
		return t.Table.Say(rest)
	case verb == "report" && !v.Solo():
		name, err := t.Table.ReportChat(rest)
		if err == nil {
			t.Say("Reported the latest line from " + name + " to the moderators.")
		}
		return err
	case verb == "block" && !v.Solo():
		name, err := t.Visit.Block(rest, true)
		if err == nil {
			t.Say("You will hear no more from " + name + ".")
		}
		return err
	case verb == "scores":
		t.sayScores()
		if series := v.Series(); series != nil && !v.Kind.Solvable {
			t.Say("Series: " + strings.Join(series, ", ") + ".")
		}
	case verb == "start", verb == "rematch", yes && v.Phase != round.Playing:
		return t.Table.Start()
	case verb == "bot" && bots:
		strength, ok := engine.ParseStrength(cmp.Or(rest, engine.Good.String()))
		if !ok {
			return errors.New("a bot is easy, good or perfect")
		}
		return t.Table.AddBot(strength)
	case verb == "unbot" && bots:
		return t.Table.RemoveBot()
	case verb == "privacy":
		return t.Table.TogglePrivacy()
	case verb == "invite":
		return t.Visit.Invite(rest)
	case v.Game == nil:
		return v.CheckTurn(v.You)
	default:
		return t.dialogue.Order(verb, rest)
	}
	return nil
}

func (t *Stay) quit() {
	t.leaving = true
	if kept := t.Table.Kept(); kept != "" {
		t.Say(kept)
	} else if v := &t.View; v.Solo() && v.Puzzle == "" && v.Phase == round.Playing {
		t.dialogue.Leave()
	}
}
