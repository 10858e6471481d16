package players

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"slices"
	"time"
)

// This file turns the games in progress of format 2 into rounds. Its types are the JSON of
// format 3, and so must stay as they are when the games' own change.

type (
	round3 struct {
		Seats     []seat3         `json:"seats"`
		Host      string          `json:"host"`
		Games     int             `json:"games"`
		Game      json.RawMessage `json:"game,omitempty"`
		Finishers []seat3         `json:"finishers,omitempty"`

		key, day string
	}
	seat3 struct {
		ID       string `json:"id,omitempty"`
		Name     string `json:"name,omitempty"`
		Guest    bool   `json:"guest,omitempty"`
		Bot      int    `json:"bot,omitempty"`
		Presence int    `json:"presence,omitempty"`
		Wins     int    `json:"wins,omitempty"`
		Missed   bool   `json:"missed,omitempty"`
		Eager    bool   `json:"eager,omitempty"`
	}
	table3 struct {
		Private  bool     `json:"private"`
		News     []string `json:"news"`
		Mentions []string `json:"mentions"`
		Round    round3   `json:"round"`
	}
)

// The phases of format 2, after that of waiting.
const playing2, over2 = 1, 2

var dailyKeys2 = map[string]string{"scorecard": "daily", "riddle": "daily-riddle"}

// convertGames leaves a row that it cannot read as it is, so that it costs only its own game.
func convertGames(t *tx) {
	secret := value[[]byte](t, `SELECT bytes FROM secret`)
	fields := func(c *Checkpoint) []any { return []any{&c.Code, &c.PlayerID, &c.Game, &c.Puzzle, &c.Data} }
	for _, c := range rows(t, fields, `SELECT '', player_id, game, puzzle, state FROM attempts WHERE state IS NOT NULL`) {
		convertAttempt(t, c, secret)
	}
	// A table is later than the attempt that it holds, so it comes after it.
	for _, c := range rows(t, fields, `SELECT code, '', game, '', data FROM checkpoints ORDER BY code`) {
		convertTable(t, c, secret)
	}
}

func convertAttempt(t *tx, c Checkpoint, secret []byte) {
	r, err := riddleRound(c.Data)
	if c.Game == "daily" {
		r = round3{Games: 1}
		r.Game, err = json.Marshal(dice3{Seed: seed2(secret, c.Puzzle), Shared: true, Columns: []column3{{Log: string(c.Data)}}})
	}
	if err == nil {
		t.do(`UPDATE attempts SET state = ? WHERE player_id = ? AND puzzle = ? AND game = ?`, r.alone(), c.PlayerID, c.Puzzle, c.Game)
	}
}

func convertTable(t *tx, c Checkpoint, secret []byte) {
	var header struct {
		Privacy string
		News    []string
	}
	line, snapshot, _ := bytes.Cut(c.Data, []byte("\n"))
	r, err := riddleRound(snapshot)
	if c.Game == "dice" {
		r, err = diceRound(snapshot, secret)
	}
	if err != nil || json.Unmarshal(line, &header) != nil {
		return
	}
	if header.Privacy != "solo" {
		table := table3{Private: header.Privacy == "private", News: header.News, Round: r}
		for _, s := range slices.Concat(r.Seats, r.Finishers) {
			table.Mentions = append(table.Mentions, s.ID)
		}
		c.Game = r.key
		c.Data, _ = json.Marshal(table)
		c.save(t)
		return
	}
	Checkpoint{Code: c.Code}.save(t)
	if r.Finishers != nil || len(r.Seats) == 0 {
		return
	}
	slot, kept := Slot{r.Seats[0].ID, r.key, ownPrefix + c.Code}, 7*24*time.Hour
	if r.day != "" {
		slot.Game, slot.Puzzle, kept = dailyKeys2[r.key], r.day, 10*time.Minute
	}
	Checkpoint{Slot: slot, Data: r.alone(), KeptUntil: time.Now().Add(kept)}.save(t)
}

// alone returns the round as the state of an attempt, which names nobody.
func (r round3) alone() []byte {
	r.Host, r.Seats = "", append([]seat3{{}}, r.Seats[min(len(r.Seats), 1):]...)
	r.Finishers = r.Seats // which only a game that is over reads
	data, _ := json.Marshal(r)
	return data
}

// seed2 returns the seed of a day's dice. Other games had none, and get a new one.
func seed2(secret []byte, day string) []byte {
	if day == "" {
		return []byte(rand.Text())
	}
	seed := DailySeed(secret, "daily", day)
	return seed[:]
}

func riddleRound(snapshot []byte) (round3, error) {
	type kept struct {
		Passes     int             `json:"passes"`
		Turns      json.RawMessage `json:"turns,omitempty"`
		Unanswered []string        `json:"unanswered"`
		Shrugged   bool            `json:"shrugged"`
		Animal     string          `json:"animal"`
		Secret     json.RawMessage `json:"secret,omitempty"`
	}
	var old struct {
		Day  string
		Game struct {
			kept
			Seats              []seat3
			Host, Winner       string
			Phase, Turn, Round int
		}
	}
	err := json.Unmarshal(snapshot, &old)
	g := old.Game
	r := round3{Seats: g.Seats, Host: g.Host, Games: g.Round, key: "riddle", day: old.Day}
	players := g.Seats
	switch g.Phase {
	case playing2:
	case over2:
		// The seats may have changed since, so the winner is found by name.
		g.Turn = slices.IndexFunc(players, func(s seat3) bool { return s.Name == g.Winner || g.Winner == "" })
		if g.Turn < 0 {
			g.Turn, players = len(players), append(players, seat3{ID: "gone", Name: g.Winner})
		}
		r.Finishers = players
	default:
		return r, err
	}
	r.Game, _ = json.Marshal(struct {
		kept
		Seats int `json:"seats"`
		Asker int `json:"asker"`
	}{g.kept, len(players), g.Turn})
	return r, err
}
