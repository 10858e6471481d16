package visit

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"sync"

	"sshgames/internal/live/lobby"
	"sshgames/internal/live/riddlematch"
	"sshgames/internal/rules/riddle"
)

// leastForRiddles is how many well-known animals it takes for a riddle to be one.
const leastForRiddles = 12

var errFewAnimals = errors.New(`this server knows too few animals well enough for a riddle. ` +
	`Teach and play more of them in Animal, or ask a moderator to add the built-in ones with "admin starter"`)

// riddles is what all riddles share.
type riddles struct {
	riddlematch.Config

	mu     sync.Mutex // held while players.db is used
	day    string
	secret riddle.Secret // of that day
}

// drawSecret picks a well-known animal. The generator is seeded by the system, so
// nothing can foretell it.
func (a *Arcade) drawSecret() (riddle.Secret, error) {
	for {
		names := a.animals.WellKnown()
		if len(names) < leastForRiddles {
			return riddle.Secret{}, errFewAnimals
		}
		// The animal is missing only if a moderator has just changed it.
		if portrait, setting, ok := a.animals.Pose(names[rand.IntN(len(names))]); ok {
			return riddle.NewSecret(portrait, setting), nil
		}
	}
}

// dailySecret returns a day's secret. It is stored with all its words and answers when it is
// first needed, so that neither a restart nor a change to the animals can move it.
func (v *Visit) dailySecret(day string) (riddle.Secret, error) {
	a, r := v.arcade, &v.arcade.riddles
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.day == day {
		return r.secret, nil
	}
	stored, err := a.players.DailyRiddleSecret(v.ctx, day, func() ([]byte, error) {
		drawn, err := a.drawSecret()
		if err != nil {
			return nil, err
		}
		return json.Marshal(drawn)
	})
	var secret riddle.Secret
	if err == nil {
		err = json.Unmarshal(stored, &secret)
	}
	switch {
	case errors.Is(err, errFewAnimals):
		return secret, errFewAnimals
	case err != nil:
		return secret, a.failed("set today's riddle", err)
	}
	r.day, r.secret = day, secret
	return secret, nil
}

func (v *Visit) openDailyRiddle() (*lobby.Attendee, error) {
	// Asking first lets the player hear the true reason why there is no riddle.
	if _, err := v.dailySecret(v.arcade.days.today()); err != nil {
		return nil, err
	}
	return v.openAttempt(riddlematch.DailyGame, func(day string, detail []byte) (lobby.Match, error) {
		if len(detail) > 0 {
			return v.arcade.riddles.Resume(v.Player(), detail)
		}
		secret, err := v.dailySecret(day)
		return v.arcade.riddles.Alone(v.Player(), secret, day), err
	})
}

// openRiddle takes up a riddle that the player dropped out of, or else begins one.
func (v *Visit) openRiddle() (*lobby.Attendee, error) {
	if attendee := v.resume(riddlematch.Game); attendee != nil {
		return attendee, nil
	}
	secret, err := v.arcade.drawSecret()
	if err != nil {
		return nil, err
	}
	return v.open(v.arcade.riddles.Alone(v.Player(), secret, ""), lobby.Solo)
}

func (v *Visit) openRiddleTable(privacy lobby.Privacy) (*lobby.Attendee, error) {
	if len(v.arcade.animals.WellKnown()) < leastForRiddles {
		return nil, errFewAnimals
	}
	return v.open(v.arcade.riddles.Table(v.Player()), privacy)
}
