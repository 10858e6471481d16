package records

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"time"

	"sshgames/engine"
	"sshgames/engine/riddle"
	"sshgames/engine/scorecard"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/internal/visit/internal/arcade"
)

// A Profile is a player's record, as one visitor may see it.
type Profile struct {
	Name  string `json:"name"`
	Games int    `json:"games"` // of every kind
	// Average and Best are of five-dice games, the daily ones included.
	Average float64 `json:"average"`
	Best    int     `json:"best"`
	// Accuracy is in percent, over the latest ranked five-dice games other than daily ones; zero if there are none.
	Accuracy        float64   `json:"accuracy"`
	AccuracyHistory []float64 `json:"accuracy_history"` // of each such game, the oldest first

	Streak              int `json:"streak"` // of Daily Yahtzee
	LongestStreak       int `json:"longest_streak"`
	RiddleStreak        int `json:"riddle_streak"`
	LongestRiddleStreak int `json:"longest_riddle_streak"`

	Rating     int `json:"rating"` // zero before the first rated game
	RatedGames int `json:"rated_games"`

	Taught    int `json:"taught"`
	Collected int `json:"collected"`
	// RiddleAnimals is how many animals riddles are drawn from.
	RiddleAnimals          int `json:"riddle_animals"`
	RiddleAnimalsCollected int `json:"riddle_animals_collected"`
	// Animals are those collected, the newest first. Only their player sees them, since
	// one may be the answer to today's riddle.
	Animals []string `json:"animals,omitempty"`

	Totals  []Total      `json:"totals"`
	Recent  []PastGame   `json:"recent"` // the newest first
	Own     bool         `json:"-"`
	Subject text.Subject `json:"-"`

	// Calendar counts the daily games of each day of [CalendarWeeks], from a Monday until today.
	Calendar []int `json:"-"`
	Riddles  []Bar `json:"-"` // by the questions that they took

	streaks []Figure // of every daily game
}

// A Total sums up all of a player's games of one kind.
type Total struct {
	Game    string  `json:"game"`
	Games   int     `json:"games"`
	Average float64 `json:"average"` // points, or a riddle's questions
	Wins    int     `json:"wins"`    // against somebody, or riddles solved

	offer offer
}

// A PastGame is one of a player's latest games.
type PastGame struct {
	Game     string    `json:"game"`
	At       time.Time `json:"at"`     // when it ended
	Day      string    `json:"day"`    // the date in UTC; a daily game has its own, whenever it ended
	Points   int       `json:"points"` // or a riddle's questions
	Won      bool      `json:"won"`
	Ranked   bool      `json:"ranked"`
	Accuracy float64   `json:"accuracy,omitzero"`
	Animal   string    `json:"animal,omitempty"`

	offer  offer
	detail []byte // of a five-dice game that this visitor may review
}

// Profile returns the record of the player with a name, or with no name the visitor's own.
func (r *Reader) Profile(name string) (Profile, error) {
	v := r.visitor
	player, err := findPlayer(v, name)
	if err != nil {
		return Profile{}, err
	}
	r.keeper.Settle(v.Ctx, player.ID)
	now := time.Now()
	history, err := v.Players.History(v.Ctx, player.ID, players.Day(now))
	if err != nil {
		return Profile{}, v.Failed("read that record", err)
	}
	offers := offersOf(v.Arcade)
	p := summarise(history, offers)
	p.Subject = v.Animals.Subject()
	p.Name, p.Own, p.Taught = player.Name, player.ID == v.Player().ID, v.Animals.Credit(player.ID).Animals
	p.Calendar, p.Riddles = calendar(history.Days, now), riddleSpread(history.Outcomes)
	p.RiddleAnimalsCollected, p.RiddleAnimals = among(history.Collected, v.Animals.WellKnown())
	if p.Own {
		p.Animals = history.Collected
	}
	for _, g := range history.Recent {
		if i := slices.IndexFunc(offers, func(o offer) bool { return o.Key == g.Game }); i >= 0 {
			p.Recent = append(p.Recent, pastGame(g, offers[i], p.Own, now))
		}
	}
	return p, nil
}

func findPlayer(v *arcade.Visitor, name string) (players.Player, error) {
	switch {
	case name == "":
		_, err := v.Holder()
		return players.Player(v.Player()), err
	case players.IsGuest(name):
		return players.Player{}, errors.New("a guest has no record")
	}
	return v.FindPlayer(name)
}

// An offer is a game or its daily, each of which has its own totals.
type offer struct {
	*engine.Offer
	Game *engine.Kind
}

func offersOf(a *arcade.Arcade) (offers []offer) {
	for _, game := range a.Dailies {
		offers = append(offers, offer{&game.Daily.Offer, game})
	}
	for _, game := range a.Games {
		offers = append(offers, offer{&game.Offer, game})
	}
	return offers
}

func summarise(h players.History, offers []offer) Profile {
	daily, others := h.Totals[scorecard.Kind.Daily.Key], h.Totals[scorecard.Kind.Key]
	dice, riddles := h.Streaks[scorecard.Kind.Daily.Key], h.Streaks[riddle.Kind.Daily.Key]
	p := Profile{
		Average: mean(daily.Points+others.Points, daily.Games+others.Games), Best: max(daily.Best, others.Best),
		Accuracy: tenths(h.Accuracy), Rating: int(math.Round(h.Rating.Value)), RatedGames: h.Rating.Games, Collected: len(h.Collected),
		Streak: dice.Days, LongestStreak: dice.Longest, RiddleStreak: riddles.Days, LongestRiddleStreak: riddles.Longest,
		AccuracyHistory: []float64{}, Totals: []Total{}, Recent: []PastGame{},
	}
	for _, offer := range offers {
		if t := h.Totals[offer.Key]; t.Games > 0 {
			p.Games += t.Games
			p.Totals = append(p.Totals, Total{offer.Key, t.Games, mean(t.Points, t.Games), t.Wins, offer})
		}
		if offer.Key != offer.Game.Key {
			p.streaks = append(p.streaks, streakFigure(offer.Game, h.Streaks[offer.Key]))
		}
	}
	for _, accuracy := range slices.Backward(h.Accuracies) {
		p.AccuracyHistory = append(p.AccuracyHistory, tenths(accuracy))
	}
	return p
}

// pastGame keeps from other players what would spoil today's games or a challenge: the dice, and any riddle's animal.
func pastGame(g players.PastGame, offer offer, own bool, now time.Time) PastGame {
	past := PastGame{
		Game: g.Game, offer: offer, At: g.At, Day: cmp.Or(g.Day, players.Day(g.At)),
		Points: g.Score, Won: g.Won, Ranked: g.Ranked, Accuracy: tenths(g.Accuracy),
	}
	if own {
		past.Animal = g.Animal
	}
	// Somebody who began before midnight may still be playing yesterday's game.
	yesterday := players.Day(now.UTC().AddDate(0, 0, -1))
	if own || g.Day < yesterday && (!g.Shared || now.Sub(g.At) > players.ChallengeTime) {
		past.detail = g.Detail
	}
	return past
}

func mean(sum, n int) float64 { return tenths(float64(sum) / float64(max(n, 1))) }

func tenths(x float64) float64 { return math.Round(10*x) / 10 }

// CalendarWeeks is how many weeks a profile's calendar has, with this one.
const CalendarWeeks = 26

func calendar(played []string, now time.Time) (counts []int) {
	games := map[string]int{}
	for _, day := range played {
		games[day]++
	}
	_, monday := players.Week(now)
	for day := monday.AddDate(0, 0, -7*(CalendarWeeks-1)); !day.After(now); day = day.AddDate(0, 0, 1) {
		counts = append(counts, games[players.Day(day)])
	}
	return counts
}

// A Bar is how many results lie in one band.
type Bar struct {
	Label string
	Count int
}

func bandOf(game *engine.Kind, merit int) (band int) {
	for bands := game.Daily.Bands; band < len(bands)-1 && merit < bands[band].Merit; {
		band++
	}
	return band
}

func riddleSpread(outcomes []players.Outcome) (bars []Bar) {
	kind := riddle.Kind
	for _, band := range kind.Daily.Bands {
		bars = append(bars, Bar{Label: band.Label})
	}
	for _, o := range outcomes {
		if o.Game == kind.Key || o.Game == kind.Daily.Key {
			bars[bandOf(kind, kind.Merit(engine.Score{Points: o.Score, Solved: o.Won}))].Count += o.Times
		}
	}
	return bars
}

// among returns how many of all the animals have been collected.
func among(collected, all []string) (n, of int) {
	has := map[string]bool{}
	for _, name := range collected {
		has[text.Key(name)] = true
	}
	for _, name := range all {
		if has[text.Key(name)] {
			n++
		}
	}
	return n, len(all)
}
