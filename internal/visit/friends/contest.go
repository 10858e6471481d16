package friends

import (
	"fmt"
	"slices"
	"unicode"

	"sshgames/engine"
	"sshgames/engine/riddle"
	"sshgames/internal/live/round"
	"sshgames/internal/text"
)

// A Contest is a challenge with the games that others have finished.
type Contest struct {
	Challenge
	Rivals []Rival // the best first
	// Summary words the results, the score between two, and any change of rating. It is empty while it is YourTurn.
	Summary []string
}

// A Rival is another player's game of the same puzzle.
type Rival struct {
	Name string
	Game engine.Sharer
}

// mostRivals is how many games a contest shows.
const mostRivals = 8

// Contest returns a challenge as it stands beside the visitor's own game, which is nil if
// they are not playing it. The others' games go no further than theirs. Results that it
// shows count as read.
func (c *Circle) Contest(code string, own engine.Game) (*Contest, error) {
	v := c.visitor
	ch, err := c.FindChallenge(code)
	if err != nil {
		return nil, err
	}
	over := own == nil || own.Turn().Over
	ch = c.describe(ch.stored, ch.Kind, own != nil && over)
	contest := &Contest{Challenge: ch}
	if ch.YourTurn && own == nil {
		return contest, nil
	}
	for _, e := range ch.stored.Entrants {
		if !e.Finished || e.ID == v.Player().ID || len(contest.Rivals) == mostRivals {
			continue
		}
		game, found := c.gameOf(ch, e.ID).(engine.Sharer)
		if found && !over {
			game = game.SoFar(own)
		}
		if game != nil {
			contest.Rivals = append(contest.Rivals, Rival{e.Name, game})
		}
	}
	if over {
		contest.Summary, err = c.summary(ch)
		c.mark(ch.seen())
	}
	return contest, err
}

// gameOf returns nil if a player has not begun a challenge, or their game cannot be read.
func (c *Circle) gameOf(ch Challenge, playerID string) engine.Game {
	v := c.visitor
	state, _ := v.Players.Progress(v.Ctx, ch.slot(playerID))
	if r, err := round.Restore(ch.Kind, v.World(), state); err == nil {
		return r.Game
	}
	return nil
}

func (c *Circle) summary(ch Challenge) (lines []string, err error) {
	v := c.visitor
	if v.Player().Guest {
		lines = []string{"A guest's result is not kept. To be counted, run ssh-keygen and come back."}
	}
	for _, r := range ch.Results {
		lines = append(lines, fmt.Sprintf("%d. %s: %s", r.Place, r.Name, text.Count(r.Value, ch.Kind.Unit)))
	}
	if len(ch.Missed) > 0 {
		lines = append(lines, "Missed it: "+text.Few(ch.Missed)+".")
	}
	if len(ch.Waiting) > 0 && !ch.Closed {
		lines = append(lines, "Yet to play: "+text.Few(ch.Waiting)+".")
	}
	if !ch.stored.Duel() {
		return lines, nil
	}
	mine, other := ch.stored.Entrants[0], ch.stored.Entrants[1]
	if other.ID == v.Player().ID {
		mine, other = other, mine
	}
	won, lost, err := v.Players.DuelsWon(v.Ctx, ch.Game, mine.ID, other.ID)
	if won+lost > 0 {
		lines = append(lines, fmt.Sprintf("Between you: you %d, %s %d.", won, other.Name, lost))
	}
	if mine.RatingChange != nil {
		lines = append(lines, fmt.Sprintf("Your rating: %+.0f.", *mine.RatingChange))
	}
	return lines, v.Failed("read the score between you", err)
}

// Remarks returns the lines of the summary that are not results.
func (c *Contest) Remarks() []string {
	return slices.DeleteFunc(slices.Clone(c.Summary), func(line string) bool { return unicode.IsDigit(rune(line[0])) })
}

// Recount words each rival's game under their name, beside the visitor's own unless that is nil.
func (c *Contest) Recount(own engine.Game) (lines []string) {
	for _, r := range c.Rivals {
		lines = append(lines, "How "+r.Name+" played:")
		for _, line := range r.Game.Recount(r.Name, own) {
			lines = append(lines, "  "+line)
		}
	}
	return lines
}

// OpenQuestions returns what the server could not answer in a challenge whose animal the visitor chose.
func (c *Circle) OpenQuestions(code string) ([]string, error) {
	ch, err := c.FindChallenge(code)
	if err != nil {
		return nil, err
	}
	_, open, err := c.openQuestions(ch)
	return open, err
}

func (c *Circle) openQuestions(ch Challenge) (engine.Puzzle, []string, error) {
	v := c.visitor
	if !ch.chosen {
		return nil, nil, v.Animals.Subject().Errorf("only the player who chose a riddle's animal can answer for it")
	}
	var games []riddle.Game
	for _, e := range ch.stored.Entrants {
		v.Lobby.Settle(v.Ctx, e.ID)
		if game, begun := c.gameOf(ch, e.ID).(riddle.Game); begun && !v.Preferences.Load().Blocks(e.ID) {
			games = append(games, game)
		}
	}
	puzzle, err := v.ChallengePuzzle(ch.Kind, ch.Code)
	return puzzle, riddle.Open(puzzle, games), err
}

// Tell answers one of the [Circle.OpenQuestions], for that challenge alone.
func (c *Circle) Tell(code string, told riddle.Turn) error {
	v := c.visitor
	ch, err := c.FindChallenge(code)
	if err != nil {
		return err
	}
	v.Changing.Lock() // so that two answers at once both stay
	defer v.Changing.Unlock()
	puzzle, open, err := c.openQuestions(ch)
	if err == nil {
		puzzle, err = riddle.Tell(puzzle, open, told)
	}
	if err != nil {
		return err
	}
	return v.Failed("save the answer", v.Players.AmendPuzzle(v.Ctx, ch.Game, ch.Code, puzzle))
}
