package lobby

import (
	"slices"
	"time"
)

// A TableView is a table at one moment, as one viewer sees it. What it points to is
// shared, and must not be changed.
type TableView struct {
	Match      MatchView
	Code       string
	Privacy    Privacy
	Spectators int
	Wait       Wait
	Deadline   time.Time // zero if no clock is running
	Log        []Line    // the latest lines
	Said       int       // lines ever, of which Log is the end
}

// Since returns the lines that follow the first so many.
func (v *TableView) Since(said int) []Line { return v.Log[max(len(v.Log)-(v.Said-said), 0):] }

// A Line is news of the game, or chat if it is From somebody.
type Line struct{ From, Text string }

// String marks chat in a way that news never begins.
func (l Line) String() string {
	if l.From == "" {
		return l.Text
	}
	return "<" + l.From + "> " + l.Text
}

// A publication is a table at one moment for all its viewers. It is never changed.
type publication struct {
	public  TableView // for spectators
	summary Summary
	private []MatchView // for each of the summary's players
}

func (t *table) render() *publication {
	p := &publication{summary: t.match.Summary(), public: TableView{
		Match: t.match.View(""), Code: t.code, Privacy: t.privacy, Spectators: t.spectators,
		Wait: t.clock.wait(), Deadline: t.clock.deadline, Log: slices.Clip(t.log), Said: t.said,
	}}
	p.private = make([]MatchView, len(p.summary.Players))
	for i, player := range p.summary.Players {
		p.private[i] = t.match.View(player.ID)
	}
	return p
}

// find returns the index of a player among those with a seat, or -1.
func (p *publication) find(playerID string) int {
	return slices.IndexFunc(p.players(), func(o Occupant) bool { return o.ID == playerID })
}

func (p *publication) isHere(playerID string) bool {
	i := p.find(playerID)
	return i >= 0 && p.summary.Players[i].Here
}

// players is empty for a table that has not been published yet.
func (p *publication) players() []Occupant {
	if p == nil {
		return nil
	}
	return p.summary.Players
}

func (p *publication) viewFor(playerID string) TableView {
	view := p.public
	if i := p.find(playerID); i >= 0 {
		view.Match = p.private[i]
	}
	return view
}
