package plain

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"sshgames/engine/reply"
	"sshgames/engine/table"
	"sshgames/internal/text"
	"sshgames/internal/visit"
)

func (r *riddleDialogue) help() {
	if r.view.Watching() {
		r.say(`You are watching. Type: say TEXT, history, scores, help, quit.`)
		return
	}
	r.say(`Type "ask WORDS", as in "ask can it fly", or "guess NAME". "ideas" offers some questions.`)
	if r.view.Alone {
		r.say(`Also: history, give up, help, quit.`)
	} else {
		r.say(`For the host: start, invite NAME, privacy. For all: say TEXT, history, scores, help, quit.`)
	}
}

func (r *riddleDialogue) history() {
	r.say(text.Count(len(r.view.Turns), "question") + " so far.")
	for i, turn := range r.view.Turns {
		r.say(fmt.Sprintf("%d. %v", i+1, turn))
	}
}

var errRiddleOver = errors.New("this riddle is over")

func (r *riddleDialogue) order(typed string) error {
	verb, rest := splitOrder(typed)
	yes, yesOrNo := reply.YesNo(typed)
	playing := r.view.Phase == table.Playing
	switch {
	case verb == "quit", verb == "leave", yesOrNo && !yes && r.view.Phase == table.Over:
		r.quit()
	case verb == "help", verb == "", yesOrNo && playing:
		r.help()
	case verb == "history":
		r.history()
	case verb == "scores":
		r.sayPlayers()
	case verb == "say", verb == "chat":
		return r.table.Say(rest)
	case verb == "invite":
		return r.visit.Invite(rest)
	case verb == "privacy":
		return r.table.TogglePrivacy()
	case verb == "start", verb == "rematch", yes:
		return r.table.Start()
	case r.view.Phase == table.Over && (verb == "ideas" || verb == "hint"):
		return errRiddleOver
	case verb == "ideas", verb == "hint":
		r.ideas()
	case verb == "dispute":
		return r.dispute(rest)
	case strings.EqualFold(typed, "give up"), strings.EqualFold(typed, "I give up"):
		return r.table.GiveUp()
	case verb == "guess":
		return r.table.Guess(rest)
	case verb == "ask":
		return r.question(rest)
	default:
		return r.question(typed)
	}
	return nil
}

// quit tells the player the animal of a riddle that they could not come back to.
func (r *riddleDialogue) quit() {
	r.leaving = true
	switch v := &r.view; {
	case !v.Alone || v.Phase != table.Playing:
	case v.Day == "":
		_ = r.table.GiveUp() // if that fails, they leave all the same
	case !r.visit.Player().Guest:
		r.say(`Your riddle waits until midnight UTC. Return to it with "riddle daily".`)
	}
}

func (r *riddleDialogue) ideas() {
	ideas := r.table.Ideas()
	if len(ideas) == 0 {
		r.say("I have no question to offer now.")
		return
	}
	r.list(`Ask one of these by its number, as in "ask 1":`, ideas)
}

func (r *riddleDialogue) list(heading string, choices []visit.RiddleChoice) {
	r.listed = choices
	r.say(heading)
	for i, choice := range choices {
		r.say(fmt.Sprintf("  %d) %v", i+1, choice))
	}
}

// question asks by words, or by a number from the latest list.
func (r *riddleDialogue) question(words string) error {
	if n, err := strconv.Atoi(words); err == nil {
		if r.view.Phase == table.Over {
			return errRiddleOver
		}
		if n < 1 || n > len(r.listed) {
			return errors.New(`no question has that number; "ideas" lists some`)
		}
		return r.table.Choose(r.listed[n-1])
	}
	err := r.table.Ask(words)
	if !errors.Is(err, visit.ErrUnclear) {
		return err
	}
	if near := r.table.Read(words).Choices; len(near) > 0 {
		r.list(text.Sentence(err)+` The nearest, to ask by number:`, near)
	} else {
		r.say(text.Sentence(err) + ` Try other words, or "ideas".`)
	}
	return nil
}

func (r *riddleDialogue) dispute(number string) error {
	turn, _ := strconv.Atoi(number) // anything else is zero, which no question has
	thanks, err := r.table.Dispute(turn)
	if err == nil {
		r.say(thanks)
	}
	return err
}
