package server_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sshgames/engine"
	"sshgames/internal/front"
	"sshgames/internal/front/plain"
	"sshgames/internal/wiring"
	"sshgames/tui"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
	"sshgames/tui/table"
)

// Pebbles is a whole game in one file, and the model for a new one: each seat grabs once
// from a bag, and the fullest hand wins. All else is the lobby's and the shells'.
var pebblesKind = &engine.Kind{
	Offer: engine.Offer{Key: "pebbles", Name: "Pebbles", About: "grab the most", Command: "pebbles", Rules: []string{"Grab once."}},
	Daily: &engine.Daily{
		Offer: engine.Offer{Key: "daily_pebbles", Name: "Daily pebbles", About: "one bag for all", Command: "pebbles daily"},
		Bands: []engine.Band{{Label: "many", Merit: 20}, {Label: "few"}},
	},
	MinSeats: 1, MaxSeats: 2, Opening: "The bag is open.", Stake: 10, Unit: "point",
	Set: engine.Seeded,
	New: func(_ engine.World, d engine.Deal) (engine.Game, error) {
		return pebbles{Handful: 10 + int(d.Puzzle[0]%20), Seats: d.Seats}, nil
	},
	Restore: func(_ engine.World, data []byte) (engine.Game, error) {
		var g pebbles
		err := json.Unmarshal(data, &g)
		return g, err
	},
}

type pebbles struct {
	Handful, Seats int
	Hands          []int
}

type grab struct{}

func (grab) IsMove() {}

func (g pebbles) Turn() engine.Turn {
	return engine.Turn{Seat: len(g.Hands) % g.Seats, Step: len(g.Hands), Over: len(g.Hands) == g.Seats}
}

func (g pebbles) Play(seats []engine.Seat, m engine.Move) (engine.Game, []string, error) {
	if m != (grab{}) {
		return g, nil, engine.ErrMove
	}
	next, news := g.Auto(seats)
	return next, news, nil
}

func (g pebbles) Auto(seats []engine.Seat) (engine.Game, []string) {
	seat := len(g.Hands)
	g.Hands = append(slices.Clip(g.Hands), g.Handful-seat)
	return g, []string{fmt.Sprintf("%s grabs %d.", seats[seat].Name, g.Hands[seat])}
}

func (g pebbles) Scores() []engine.Score {
	scores := make([]engine.Score, g.Seats)
	for i, hand := range g.Hands {
		scores[i].Points = hand
	}
	return scores
}

func (pebbles) Verdict(s []engine.Standing) engine.Verdict { return engine.MostPoints("Pebbles", s) }
func (g pebbles) Share(bool) []string                      { return []string{strings.Repeat("o", g.Hands[0])} }
func (pebbles) SoFar(engine.Game) engine.Sharer            { return nil }
func (pebbles) Recount(name string, _ engine.Game) []string {
	return []string{name + " grabbed once."}
}

type pebblesLines struct{ *plain.Stay }

func (pebblesLines) Help() []string { return []string{`Type "grab".`} }
func (pebblesLines) Welcome()       {}
func (pebblesLines) Describe()      {}
func (pebblesLines) Prompt() string { return "Grab?" }
func (pebblesLines) Leave()         {}

func (l pebblesLines) Order(verb, _ string) error {
	if verb != "grab" {
		return plain.ErrNoOrder
	}
	return l.Table.Play(grab{})
}

type pebblesBoard struct{ *table.Table }

func (pebblesBoard) Follow()              {}
func (pebblesBoard) Keys() shell.Keys     { return shell.Keys{{"g", "grab"}} }
func (pebblesBoard) View(room table.Pane) { room.Line(room.Plain, "A bag of pebbles.") }
func (pebblesBoard) Ending(*draw.Pane)    {}

func (b pebblesBoard) Press(key string) {
	if key == "g" {
		b.Try(b.At.Play(grab{}))
	}
}

var withPebbles = with(func(s *wiring.Settings) {
	s.Games = append(slices.Clone(front.Games), front.Game{
		Kind: pebblesKind,
		Lines: plain.Game{
			AtTable: func(s *plain.Stay) plain.Dialogue { return pebblesLines{s} }, Again: "Again?", TimeUp: "the timer grabs",
		},
		Screens: tui.Game{AtTable: func(t *table.Table) table.Board { return pebblesBoard{t} }},
	})
})

func TestANewGameNeedsOnlyItsOwnFile(t *testing.T) {
	t.Parallel()
	h := serve(t, trusted, noTimer, withPebbles)
	both := friendsAt(t, &h, "ada", "bob")
	ada, bob := both[0], both[1]
	ada.does("help", "", `pebbles \[daily`)
	ada.does("rules pebbles", "", "Grab once")

	score := ada.does("pebbles daily", "grab\n", `(?s)Final Score = (\d+).*Place 1 of 1.*oooooooooo`)[1]
	duel := ada.gets("challenge pebbles bob")
	ada.does("join "+duel, "grab\n", "Yet to play: bob")
	h = h.afterCrash()
	ada.does("pebbles daily", "", "Final Score = "+score)
	bob.does("pebbles daily", "grab\n", "Final Score = "+score)
	bob.does("join "+duel, "grab\n", "ada grabbed once")
	ada.does("top --json", "", `"daily_pebbles":\[\{"name":"ada","value":`+score)

	host := h.dial(ada.name, ada.key).Start("table pebbles")
	guest := h.dial(bob.name, bob.key).Open("join "+host.Expect(`join ([A-Z]{4})\b`)[1], 80, 24)
	host.Expect("bob")
	host.Send("start\n")
	host.Expect(`Grab\? `)
	host.Send("grab\n")
	host.Expect(`ada grabs`) // A key before the guest's turn would do nothing.
	guest.See(`(?s)A bag of pebbles.*g grab`)
	guest.Press("g", "ada wins")
	host.Expect(`ada wins with \d+ points`)
	ada.does("profile", "", `Pebbles`)
}
