package table

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine"
	"sshgames/internal/live/round"
	"sshgames/internal/text"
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

func (t screen) Keys() shell.Keys {
	keys := t.keys[:0]
	if t.maySit() {
		keys = keys.With("enter", "sit down")
	}
	switch v := &t.Now; {
	case t.Chatting():
		return t.chatKeys()
	case t.At.Ended() != nil:
		return shell.Keys{{"esc", "menu"}}
	case t.question != nil:
		return shell.Keys{{"y", "yes"}, {"n", "no"}}
	case t.mayGiveUp():
		return shell.Keys{{"esc", "leave"}, {"g", "give up and see the answer"}}
	case v.Phase == round.Waiting:
		keys = t.withWaitingKeys(keys)
	case v.MayStart():
		keys = append(keys.With("r", t.again()), t.board.Keys()...)
	default:
		keys = append(keys, t.board.Keys()...)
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
	t.keys = keys.With("esc", "leave")
	return t.keys
}

func (t *Table) withWaitingKeys(keys shell.Keys) shell.Keys {
	if t.Now.MayStart() {
		keys = keys.With("enter", "start")
		switch {
		case t.Now.Kind.BotName == nil:
			keys = keys.With("i", "invite")
		case t.botsDiffer():
			keys = keys.With("1-3", "bot, easy to perfect").With("i", "invite").With("x", "no bot")
		default:
			keys = keys.With("b", "add bot").With("i", "invite").With("x", "no bot")
		}
		keys = keys.With("p", "private")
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
	t.problem, t.Remark, t.leaving = "", "", false
	switch solo := t.Now.Solo(); {
	case t.Chatting():
		t.talk(key, msg)
	case t.question != nil && t.answer(key):
	case key == "esc":
		t.escape(leaving)
	case key == "g" && mayGiveUp:
		t.typed = time.Time{}
		t.Try(t.At.Play(t.GiveUp))
	case key == "tab" && !solo && t.At.HasChat():
		t.chat.draft = draw.NewField(text.MaxChat)
	case t.typing():
		t.edit(key, msg)
	case len(key) == 1 && time.Since(t.typed) < typingPause:
		// Somebody else has ended the game, and the rest of a word must not work as keys.
		t.typed = time.Now()
	case key == "t" && !solo && t.At.HasChat():
		t.chat.draft = draw.NewField(text.MaxChat)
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
			t.Aside(func(leave func()) shell.Screen { return newInviter(t.Shell, leave) })
		}
	case key == "?":
		t.Aside(func(leave func()) shell.Screen { return rules.New(t.Shell, t.Now.Offer(), leave) })
	case !waiting:
		t.board.Press(key)
	}
}
