package table

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine"
	"sshgames/internal/live/round"
	"sshgames/internal/visit"
	"sshgames/tui/draw"
	"sshgames/tui/rules"
	"sshgames/tui/shell"
)

// typingPause is how long after a key the player is taken to have stopped typing.
const typingPause = time.Second

// Playing reports whether the player has a seat in a game that is being played.
func (t *Table) Playing() bool {
	return t.Now.Phase == round.Playing && !t.Now.Watching() && t.At.Ended() == nil
}

// typing reports whether letters go to Words.
func (t *Table) typing() bool { return t.Words != nil && t.Playing() }

func (t *Table) mayGiveUp() bool { return t.leaving && t.GiveUp != nil && t.Now.Solo() }

// maySit reports whether a spectator can take a seat.
func (t *Table) maySit() bool {
	return t.Now.Watching() && t.Now.Phase != round.Playing && len(t.Now.Seats) < t.Now.Kind.MaxSeats
}

func (t *Table) mayCompare() bool {
	return t.Now.Phase == round.Over && t.Contest != nil && len(t.Contest.Rivals) > 0
}

// botsDiffer reports whether the game has bots of more than one strength.
func (t *Table) botsDiffer() bool {
	name := t.Now.Kind.BotName
	return name != nil && name(engine.Easy) != name(engine.Perfect)
}

func (t screen) Keys() (keys shell.Keys) {
	switch v := &t.Now; {
	case t.chat.typing():
		return t.chatKeys()
	case t.At.Ended() != nil:
		return shell.Keys{{"esc", "menu"}}
	case t.question != nil:
		return shell.Keys{{"y", "yes"}, {"n", "no"}}
	case t.mayGiveUp():
		return shell.Keys{{"esc", "leave"}, {"g", "give up and see the answer"}}
	case v.Phase == round.Waiting:
		keys = t.waitingKeys()
	case v.MayStart():
		keys = append(shell.Keys{{"r", t.again()}}, t.board.Keys()...)
	default:
		keys = t.board.Keys()
	}
	if t.maySit() {
		keys = append(shell.Keys{{"enter", "sit down"}}, keys...)
	}
	switch {
	case t.mayCompare():
		keys = slices.Insert(keys, 1, [2]string{"f", "compare"})
	case t.Now.Solo(), !t.At.HasChat():
	case t.typing():
		keys = keys.With("tab", "chat")
	default:
		keys = keys.With("t", "chat")
		// A narrow window has few lines to spare for keys.
		if t.Window.Width >= shell.UsualWidth || len(keys) <= 4 {
			keys = keys.With("m", t.bellKey())
		}
	}
	return keys.With("esc", "leave")
}

func (t *Table) waitingKeys() (keys shell.Keys) {
	switch {
	case !t.Now.MayStart():
	case t.Now.Kind.BotName == nil:
		keys = shell.Keys{{"enter", "start"}, {"i", "invite"}, {"p", "private"}}
	default:
		keys = shell.Keys{{"enter", "start"}, {"b", "add bot"}, {"i", "invite"}, {"x", "no bot"}, {"p", "private"}}
		if t.botsDiffer() {
			keys[1] = [2]string{"1-3", "bot, easy to perfect"}
		}
	}
	return keys.With("?", "rules")
}

func (t *Table) again() string {
	switch {
	case t.Contest != nil && !t.Visit.Player().Guest:
		return "rematch"
	case t.Now.Puzzle != "":
		return "practise"
	case len(t.Now.Finishers) == 1:
		return "play again"
	}
	return "rematch"
}

func (t *Table) bellKey() string {
	if t.Visit.BellAllowed() {
		return "mute"
	}
	return "unmute"
}

// input acts on a key, or on pasted text.
func (t *Table) input(msg tea.Msg) {
	key, leaving, mayGiveUp := draw.KeyOf(msg), t.leaving, t.mayGiveUp()
	t.problem, t.remark, t.leaving = "", "", false
	switch solo := t.Now.Solo(); {
	case t.chat.typing():
		t.talk(key, msg)
	case t.question != nil && t.answer(key):
	case key == "esc":
		t.escape(leaving)
	case key == "g" && mayGiveUp:
		t.typed = time.Time{}
		t.Try(t.At.Play(t.GiveUp))
	case key == "tab" && !solo && t.At.HasChat():
		t.chat.open()
	case t.typing():
		t.edit(key, msg)
	case len(key) == 1 && time.Since(t.typed) < typingPause:
		// Somebody else has ended the game, and the rest of a word must not work as keys.
		t.typed = time.Now()
	case key == "t" && !solo && t.At.HasChat():
		t.chat.open()
	case key == "m" && !solo:
		t.Try(t.Visit.AllowBell(!t.Visit.BellAllowed()))
	case t.Now.Phase == round.Playing:
		t.board.Press(key)
	default:
		t.betweenGames(key)
	}
}

// answer reports whether a key was for the question. Any other key withdraws it, and still counts.
func (t *Table) answer(key string) bool {
	if key == "enter" {
		return true
	}
	asked := t.question
	t.question = nil
	if key == "y" {
		asked.agree()
	}
	return key == "y" || key == "n" || key == "esc"
}

func (t *Table) escape(sure bool) {
	switch kept := t.At.Kept(); {
	case sure || !t.Playing():
		t.Home()
	case t.typing() && t.Words.Value() != "":
		t.Words.Set("")
	case kept != "":
		t.leaving, t.problem = true, "Press esc again to put the game aside. "+kept
	default:
		t.leaving, t.problem = true, "Press esc again to leave the game."
	}
}

// edit gives the board the keys that mean nothing to a field.
func (t *Table) edit(key string, msg tea.Msg) {
	switch key {
	case "enter":
		t.typed = time.Time{}
		t.board.Press(key)
	case "up", "down", "pgup", "pgdown":
		t.board.Press(key)
	default:
		t.typed = time.Now()
		t.Words.Edit(msg)
	}
}

func (t *Table) betweenGames(key string) {
	waiting, bots := t.Now.Phase == round.Waiting, t.Now.Kind.BotName != nil
	switch shared := !t.Now.Solo(); {
	case key == "enter" && t.maySit():
		t.Go(visit.Destination{To: visit.JoinTable, Code: t.Now.Code})
	case key == "f" && t.mayCompare():
		t.Aside(t.compare)
	// Enter and y are how a game is played, so one too many must not start the next.
	case key == "s", waiting && key == "enter", !waiting && key == "r":
		t.Try(t.At.Start())
	case key == "b" && bots:
		t.Try(t.At.AddBot(engine.Good))
	case waiting && t.botsDiffer() && (key == "1" || key == "2" || key == "3"):
		t.Try(t.At.AddBot(engine.Strength(key[0] - '0')))
	case key == "x" && bots:
		t.Try(t.At.RemoveBot())
	case key == "p" && shared:
		t.Try(t.At.TogglePrivacy())
	case key == "i" && shared:
		if t.Try(t.Visit.MayInvite()) {
			t.Aside(func(back shell.Screen) shell.Screen { return newInvite(t.Shell, back) })
		}
	case key == "?":
		t.Aside(func(back shell.Screen) shell.Screen { return rules.New(t.Shell, t.Now.Offer(), back) })
	case !waiting:
		t.board.Press(key)
	}
}
