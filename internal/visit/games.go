package visit

import (
	"errors"
	"slices"
	"strings"
	"time"

	"sshgames/engine"
	"sshgames/internal/text"
)

// Games are the games that a server offers. They must not be changed.
type Games []*engine.Kind

// Games returns those of this server.
func (v *Visit) Games() Games { return v.visitor.Games }

// Playable returns those that the server knows enough to set. It is not for every frame.
func (v *Visit) Playable() Games {
	now := time.Now()
	if now.Unix() < v.arcade.allPlayable.Load() {
		return v.Games()
	}
	games := slices.DeleteFunc(slices.Clone(v.Games()), func(k *engine.Kind) bool {
		if k.Set == nil {
			return false
		}
		_, err := k.Set(v.visitor.World(), [32]byte{})
		return errors.As(err, new(engine.Unplayable))
	})
	if len(games) == len(v.Games()) {
		v.arcade.allPlayable.Store(now.Add(time.Minute).Unix())
	}
	return games
}

// An Offer is a way to play alone: a game, or its daily.
type Offer struct {
	*engine.Offer
	Destination
}

// Offers lists the dailies, and then the games.
func (games Games) Offers() (offers []Offer) {
	for _, kind := range games.WithDaily() {
		offers = append(offers, Offer{&kind.Daily.Offer, Destination{To: PlayDaily, Game: kind}})
	}
	for _, kind := range games {
		offers = append(offers, Offer{&kind.Offer, Destination{To: PlayAlone, Game: kind}})
	}
	return offers
}

// WithDaily returns the games that have a daily.
func (games Games) WithDaily() Games {
	return slices.DeleteFunc(slices.Clone(games), func(k *engine.Kind) bool { return k.Daily == nil })
}

// AtTables returns the games that friends can play together.
func (games Games) AtTables() Games {
	return slices.DeleteFunc(slices.Clone(games), func(k *engine.Kind) bool { return k.MaxSeats < 2 })
}

// AgainstBot returns the first game that can be played alone against a bot, or nil.
func (games Games) AgainstBot() *engine.Kind {
	if i := slices.IndexFunc(games, func(k *engine.Kind) bool { return k.BotName != nil && !k.Pastime }); i >= 0 {
		return games[i]
	}
	return nil
}

// Find returns the offer that some words mean. A name comes before a command, so
// "yahtzee" is the game with five dice.
func (games Games) Find(about text.Subject, words string) (Offer, bool) {
	wanted, offers := text.Squash(words), games.Offers()
	byName := func(o Offer) bool { return strings.HasPrefix(text.Squash(about.Say(o.Name)), wanted) }
	byCommand := func(o Offer) bool { return text.Squash(o.Command) == wanted || o.Key == wanted }
	for _, means := range []func(Offer) bool{byName, byCommand} {
		if i := slices.IndexFunc(offers, means); i >= 0 && wanted != "" {
			return offers[i], true
		}
	}
	return Offer{}, false
}
