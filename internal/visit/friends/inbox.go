package friends

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

// An Inbox is what has happened while a player was away, and the challenges that wait for them.
type Inbox struct {
	Unread int    `json:"unread"`
	Items  []Item `json:"items"` // the unread ones first

	seen players.Seen // of what there is no item for
}

// An Item is one thing to tell a player.
type Item struct {
	Kind   string `json:"kind"` // challenge, question, result, week, wall or guessed
	Text   string `json:"text"`
	Unread bool   `json:"unread"`
	// It may be about the challenge with a Code, or about a Club.
	Code string `json:"code,omitempty"`
	Club string `json:"club,omitempty"`

	seen players.Seen
}

// SameSubject reports whether two items tell of the same thing, perhaps at different times.
func (i Item) SameSubject(other Item) bool {
	return i.Kind == other.Kind && i.Code == other.Code && i.Club == other.Club
}

// Waits reports whether the item is something for the player to do.
func (i Item) Waits() bool { return i.Kind == "challenge" || i.Kind == "question" }

// Command returns what to type to learn more, if anything.
func (i Item) Command() string {
	switch {
	case i.Kind == "challenge":
		return "join " + i.Code
	case i.Kind == "question":
		return "answer " + i.Code
	case i.Code != "":
		return "challenges " + i.Code
	case i.Club != "":
		return "club " + i.Club
	}
	return ""
}

// Inbox marks nothing as read. A guest's is empty.
func (c *Circle) Inbox() (Inbox, error) {
	in := Inbox{Items: []Item{}, seen: players.Seen{Results: map[string]int{}}}
	if c.visitor.Player().Guest {
		return in, nil
	}
	err := cmp.Or(c.addChallenges(&in), c.addClubs(&in), c.addGuessed(&in))
	return in, err
}

// add puts an item after the other unread ones, or else last.
func (in *Inbox) add(item Item) {
	at := len(in.Items)
	if item.Unread {
		at = in.Unread
		in.Unread++
	}
	in.Items = slices.Insert(in.Items, at, item)
}

// MarkRead notes that the player has been shown an inbox's items. Any that were taken out
// of it stay unread, and so does what has come since.
func (c *Circle) MarkRead(in Inbox) {
	all := players.Seen{Results: map[string]int{}}
	for _, item := range append([]Item{{seen: in.seen}}, in.Items...) {
		maps.Copy(all.Results, item.seen.Results)
		all.Walls, all.Weeks = append(all.Walls, item.seen.Walls...), append(all.Weeks, item.seen.Weeks...)
		all.Guessed = max(all.Guessed, item.seen.Guessed)
	}
	c.mark(all)
}

// mark may fail, and the player is then told again.
func (c *Circle) mark(seen players.Seen) {
	v := c.visitor
	_ = v.Failed("note what a player has read", v.Players.MarkSeen(v.Ctx, v.Player().ID, seen))
}

// seen returns the mark for a challenge as it is now shown, unless that is its mark already.
func (ch *Challenge) seen() players.Seen {
	if results := len(ch.Results) + len(ch.Missed); results > ch.stored.Seen {
		return players.Seen{Results: map[string]int{ch.Code: results}}
	}
	return players.Seen{}
}

func (c *Circle) addChallenges(in *Inbox) error {
	all, err := c.Challenges()
	for _, ch := range all {
		if ch.chosen && !ch.Closed {
			if _, open, _ := c.openQuestions(ch); len(open) > 0 {
				news := ch.Title + ": " + text.Count(len(open), "question") + " that only you can answer."
				in.Items = slices.Insert(in.Items, in.Unread, Item{Kind: "question", Text: news, Code: ch.Code})
			}
		}
		seen := ch.seen()
		item := Item{Kind: "result", Text: ch.Title + ": " + ch.State() + ".", Unread: len(seen.Results) > 0, Code: ch.Code, seen: seen}
		othersFinished := func(e players.Entrant) bool { return e.Finished && e.ID != ch.mine.ID }
		switch {
		case ch.YourTurn:
			item.Kind = "challenge"
		case !slices.ContainsFunc(ch.stored.Entrants, othersFinished), ch.Closed && !item.Unread:
			maps.Copy(in.seen.Results, seen.Results)
			continue
		}
		in.add(item)
	}
	return err
}

func (c *Circle) addClubs(in *Inbox) error {
	v := c.visitor
	clubs, err := v.Players.Clubs(v.Ctx, v.Player().ID)
	week, _ := players.Week(time.Now())
	for _, club := range clubs {
		if club.NewMessages > 0 {
			news := club.Name + ": " + text.Count(club.NewMessages, "new message") + "."
			in.add(Item{Kind: "wall", Text: news, Unread: true, Club: club.Name, seen: players.Seen{Walls: []int64{club.ID}}})
		}
		if club.SeenWeek == week {
			continue
		}
		pages, err := c.Clubs(club.Name)
		if err != nil {
			return err
		}
		if winners := pages[0].LastWeek; len(winners) > 0 {
			news := club.Name + ": " + text.Few(winners) + " won last week."
			in.add(Item{Kind: "week", Text: news, Unread: true, Club: club.Name, seen: players.Seen{Weeks: []int64{club.ID}}})
		} else {
			in.seen.Weeks = append(in.seen.Weeks, club.ID)
		}
	}
	return v.Failed("read your clubs", err)
}

func (c *Circle) addGuessed(in *Inbox) error {
	v := c.visitor
	if v.Animals.Credit(v.Player().ID).Animals == 0 {
		return nil
	}
	mark, err := v.Players.SeenGuessed(v.Ctx, v.Player().ID)
	if games, next := v.Animals.GuessedForOthers(v.Player().ID, mark); err == nil && games > 0 {
		news := fmt.Sprintf(v.Animals.Subject().Say("I have guessed your animals for others %s."), text.Count(games, "time"))
		in.add(Item{Kind: "guessed", Text: news, Unread: true, seen: players.Seen{Guessed: next}})
	}
	return v.Failed("read your inbox", err)
}
