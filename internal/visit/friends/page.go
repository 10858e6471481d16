package friends

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"sshgames/engine"
	"sshgames/internal/store/players"
	"sshgames/internal/visit/records"
)

// A Club is a club's page, as one member sees it.
type Club struct {
	Name    string   `json:"name"`
	Code    string   `json:"code"`
	Members []string `json:"members"` // the owner first
	Owned   bool     `json:"-"`
	Room    bool     `json:"-"` // it is the whole class, and has no owner

	Today []Today `json:"-"` // one for each daily game
	// Week has a point for each daily game that a member finished or solved, and one more
	// for each member who did worse at it.
	Week     []records.Rank    `json:"week"`
	LastWeek []string          `json:"last_week"` // who won it
	Wall     []players.Message `json:"wall"`
}

// Today is how a club's members have done at one of today's games.
type Today struct {
	records.Board
	Missed, Waiting []string // who failed to solve it, and who has yet to finish
}

// MarshalJSON gives each of today's boards the key that it has in the leaderboards.
func (c Club) MarshalJSON() ([]byte, error) {
	type plain Club
	var boards records.Boards
	for _, today := range c.Today {
		boards = append(boards, today.Board)
	}
	fields := map[string]json.RawMessage{}
	own, _ := json.Marshal(plain(c)) // neither holds anything that JSON refuses
	daily, _ := json.Marshal(boards)
	if err := cmp.Or(json.Unmarshal(own, &fields), json.Unmarshal(daily, &fields)); err != nil {
		return nil, err
	}
	return json.Marshal(fields)
}

// Clubs returns the page of the visitor's club of some name, or with none those of all their clubs.
func (c *Circle) Clubs(name string) ([]Club, error) {
	v, pages := c.visitor, []Club{}
	clubs, err := c.memberships(name)
	if len(clubs) == 0 || err != nil {
		return pages, err
	}
	_, monday := players.Week(time.Now())
	results, err := v.Players.ClubResults(v.Ctx, v.Player().ID, players.Day(monday.AddDate(0, 0, -7)), players.Day(time.Now()))
	for i := 0; i < len(clubs) && err == nil; i++ {
		page := c.page(clubs[i], results)
		page.Wall, err = c.wall(clubs[i], page.Today)
		pages = append(pages, page)
	}
	return pages, v.Failed("read your clubs", err)
}

// Lately words what the others in the visitor's clubs have done today, a line for each of them.
func (c *Circle) Lately() (lines []string, _ error) {
	v, day := c.visitor, players.Day(time.Now())
	if v.Player().Guest {
		return nil, nil
	}
	results, err := v.Players.ClubResults(v.Ctx, v.Player().ID, day, day)
	lineOf := map[string]int{}
	for _, game := range c.visitor.Dailies {
		for _, r := range results {
			if r.Game != game.Daily.Key || r.PlayerID == v.Player().ID || v.Preferences.Load().Blocks(r.PlayerID) {
				continue
			}
			did := fmt.Sprintf("%s %d", game.Name, r.Points)
			if r.Merit == engine.Unsolved {
				did = game.Name + " missed"
			} else if game.Solvable {
				did = fmt.Sprintf("%s in %d", game.Name, r.Points)
			}
			if i, listed := lineOf[r.PlayerID]; listed {
				lines[i] += ", " + did
			} else {
				lineOf[r.PlayerID], lines = len(lines), append(lines, r.Name+": "+did)
			}
		}
	}
	return lines, v.Failed("read your clubs", err)
}

// ReadWall notes that the visitor has been shown a club's wall.
func (c *Circle) ReadWall(club string) {
	if m, err := c.membership(club); err == nil && m.NewMessages > 0 {
		c.mark(players.Seen{Walls: []int64{m.ID}})
	}
}

func (c *Circle) page(m membership, results []players.DayResult) Club {
	now := time.Now()
	_, monday := players.Week(now)
	page := Club{Name: m.Name, Code: m.Code, Owned: m.owned(), Room: m.ID == players.Room, LastWeek: []string{}}
	for _, p := range m.members {
		page.Members = append(page.Members, p.Name)
	}
	results = slices.DeleteFunc(slices.Clone(results), func(r players.DayResult) bool { return !slices.Contains(page.Members, r.Name) })
	for _, game := range c.visitor.Dailies {
		today := Today{Board: records.DailyBoard(game, results, players.Day(now)), Waiting: slices.Clone(page.Members)}
		for _, r := range results {
			if r.Game != game.Daily.Key || r.Puzzle != players.Day(now) {
				continue
			}
			today.Waiting = slices.DeleteFunc(today.Waiting, func(name string) bool { return name == r.Name })
			if game.Solvable && !r.Won {
				today.Missed = append(today.Missed, r.Name)
			}
		}
		page.Today = append(page.Today, today)
	}
	page.Week = week(results, monday)
	for _, r := range week(results, monday.AddDate(0, 0, -7)) {
		if r.Place == 1 {
			page.LastWeek = append(page.LastWeek, r.Name)
		}
	}
	return page
}

// week ranks the members by their points in the week from a Monday.
func week(results []players.DayResult, monday time.Time) []records.Rank {
	from, to := players.Day(monday), players.Day(monday.AddDate(0, 0, 6))
	games := map[[2]string][]players.DayResult{}
	for _, r := range results {
		if key := [2]string{r.Game, r.Puzzle}; r.Puzzle >= from && r.Puzzle <= to {
			games[key] = append(games[key], r)
		}
	}
	points := map[string]int{}
	for _, field := range games {
		for _, r := range field {
			if r.Merit == engine.Unsolved {
				continue
			}
			points[r.Name]++
			if worse := slices.IndexFunc(field, func(other players.DayResult) bool { return other.Merit < r.Merit }); worse >= 0 {
				points[r.Name] += len(field) - worse
			}
		}
	}
	ranks := []records.Rank{}
	for name, value := range points {
		ranks = append(ranks, records.Rank{Name: name, Value: value})
	}
	slices.SortFunc(ranks, func(a, b records.Rank) int { return cmp.Or(b.Value-a.Value, strings.Compare(a.Name, b.Name)) })
	return records.Placed(ranks)
}

// wall hides what others have written that would give away one of today's games, until the visitor has played it.
func (c *Circle) wall(m membership, todays []Today) ([]players.Message, error) {
	v, day := c.visitor, players.Day(time.Now())
	if v.NoChat {
		return []players.Message{}, nil
	}
	wall, err := v.Players.Wall(v.Ctx, m.ID, m.me)
	for i, game := range c.visitor.Dailies {
		// Until a member has finished, there is nothing for one to give away.
		if waiting := todays[i].Waiting; game.Spoils == nil || !slices.Contains(waiting, v.Player().Name) || len(waiting) == len(m.members) {
			continue
		}
		puzzle, failure := v.DailyPuzzle(game, day)
		err = cmp.Or(err, failure)
		for j := range wall {
			if message := &wall[j]; message.AuthorID != m.me && players.Day(message.At) == day && game.Spoils(puzzle, message.Text) {
				message.Text = "(hidden until you have played the " + game.Daily.Name + ")"
			}
		}
	}
	return append([]players.Message{}, wall...), err
}
