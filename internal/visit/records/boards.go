package records

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"sshgames/engine"
	"sshgames/engine/scorecard"
	"sshgames/internal/store/players"
	"sshgames/internal/visit/internal/arcade"
	"sshgames/kb"
)

const (
	boardLength = 10
	// activeDays is how long a player stays on the boards of accuracy and rating without a game.
	activeDays = 30
)

// Top is every leaderboard. Guests are on none.
type Top struct {
	// Skill is those that luck and sheer number of games do least for. A daily game can be
	// seen in advance, so its board lists only the visitor and their clubs.
	Skill   Boards `json:"skill"`
	Week    Boards `json:"week"`
	AllTime Boards `json:"all_time"` // the same boards as Week
}

// Boards are in the order in which they are shown. As JSON they are an object of ranks, by key.
type Boards []Board

// A Board is one ranking.
type Board struct {
	Key, Title string
	About      string // what it covers, to follow the title
	Ranks      []Rank
	IfEmpty    string // to show in place of no ranks
}

// A Rank is one line of a board. Equal values share a place.
type Rank struct {
	Place   int     `json:"-"`
	Name    string  `json:"name"`
	Value   int     `json:"value"`
	Percent float64 `json:"percent,omitempty"` // of an accuracy, to a tenth
}

// Figure words the value.
func (r Rank) Figure() string {
	if r.Percent > 0 {
		return fmt.Sprintf("%.1f%%", r.Percent)
	}
	return strconv.Itoa(r.Value)
}

// MarshalJSON leaves out the words.
func (b Boards) MarshalJSON() ([]byte, error) {
	ranks := map[string][]Rank{}
	for _, board := range b {
		ranks[strings.ReplaceAll(board.Key, "-", "_")] = append([]Rank{}, board.Ranks...)
	}
	return json.Marshal(ranks)
}

// Top returns the leaderboards, with any game that the visitor has just ended. Their ranks
// are shared with other visits, and must not be changed.
func (r *Reader) Top() (Top, error) {
	v := r.visitor
	v.Lobby.Settle(v.Ctx, v.Player().ID)
	top, err := r.keeper.top.at(v.Ctx, v.Arcade, time.Now())
	if err != nil {
		return Top{}, v.Failed("read the leaderboards", err)
	}
	day := today()
	results, err := v.Players.ClubResults(v.Ctx, v.Player().ID, day, day)
	var dailies Boards
	for _, game := range v.Dailies {
		board := DailyBoard(game, results, day)
		// A place is among all of the day's results, as in the game's ending.
		if len(board.Ranks) > 0 && err == nil {
			err = r.placeInField(game, board.Ranks)
		}
		dailies = append(dailies, board)
	}
	top.Skill = append(dailies, top.Skill...)
	return top, v.Failed("read the leaderboards", err)
}

// DailyBoard ranks those of some results, which are in order, that count in a game's daily of a day.
func DailyBoard(game *engine.Kind, results []players.DayResult, day string) Board {
	board := Board{Key: game.Daily.Key, Title: game.Daily.Name, About: "today", IfEmpty: "No result of yours or your clubs'."}
	if game.Solvable {
		board.About = "fewest " + game.Unit + "s today"
	}
	for _, r := range results {
		if r.Game == game.Daily.Key && r.Puzzle == day && r.Merit != engine.Unsolved {
			board.Ranks = append(board.Ranks, Rank{Name: r.Name, Value: r.Points})
		}
	}
	Placed(board.Ranks)
	return board
}

func (r *Reader) placeInField(game *engine.Kind, ranks []Rank) error {
	v := r.visitor
	everybody, err := v.Players.Rivals(v.Ctx, dailySlot("", game, today()))
	for i := range ranks {
		own := players.Tally{Merit: game.Merit(engine.Score{Points: ranks[i].Value, Solved: true})}
		ranks[i].Place, _ = append(field{own}, everybody...).place()
	}
	return err
}

// Placed numbers ranks that are in order, and returns them.
func Placed(ranks []Rank) []Rank {
	for i := range ranks {
		if ranks[i].Place = i + 1; i > 0 && ranks[i].Value == ranks[i-1].Value {
			ranks[i].Place = ranks[i-1].Place
		}
	}
	return ranks
}

// gameBoards reads all public boards but the teachers'.
func gameBoards(ctx context.Context, a *arcade.Arcade, now time.Time) (top Top, err error) {
	read := func(ranks []players.Rank, failure error) []players.Rank {
		err = errors.Join(err, failure)
		return ranks
	}
	since := now.UTC().AddDate(0, 0, -activeDays)
	about := fmt.Sprintf("last %d to %d games of Yahtzee", players.MinAccuracyGames, players.AccuracyGames)
	accuracy := numbered(a, "accuracy", "Accuracy", about, read(a.Players.TopAccuracy(ctx, since, boardLength)))
	for i := range accuracy.Ranks {
		r := &accuracy.Ranks[i]
		r.Value, r.Percent = (r.Value+5)/10, float64(r.Value)/10
	}
	top.Skill = Boards{accuracy, numbered(a, "rating", "Rating", "from games against people", read(a.Players.TopRatings(ctx, since, boardLength)))}
	if !slices.Contains(a.Games, scorecard.Kind) {
		top.Skill = top.Skill[1:]
	}
	week, _ := players.Week(now)
	add := func(key players.Board, title string) {
		top.Week = append(top.Week, numbered(a, string(key), title, thisWeek, read(a.Players.Top(ctx, key, week, boardLength))))
		top.AllTime = append(top.AllTime, numbered(a, string(key), title, allTime, read(a.Players.Top(ctx, key, players.AllTime, boardLength))))
	}
	for _, game := range a.Games {
		if game.MaxSeats > 1 && !game.Solvable {
			add(players.Board(game.Key), "Best "+game.Name)
		}
	}
	add(players.Wins, "Most table wins")
	return top, err
}

const thisWeek, allTime = "this week", "all time"

// hiddenName stands for a name that was taken before the word filter blocked it.
const hiddenName = "(name hidden)"

// numbered makes a board of ranks that are in order.
func numbered(a *arcade.Arcade, key, title, about string, ranks []players.Rank) Board {
	b := Board{Key: key, Title: title, About: about, IfEmpty: "Nobody yet."}
	for _, r := range ranks {
		if a.Filter.BlocksName(r.Name) {
			r.Name = hiddenName
		}
		b.Ranks = append(b.Ranks, Rank{Name: r.Name, Value: r.Value})
	}
	Placed(b.Ranks)
	return b
}

func teachersBoard(a *arcade.Arcade, about string, since time.Time) Board {
	credits := slices.DeleteFunc(a.Animals.Credits(since), func(c kb.Credit) bool { return players.IsGuest(c.Teacher.ID) })
	slices.SortFunc(credits, func(x, y kb.Credit) int {
		return cmp.Or(y.Animals-x.Animals, y.Guessed-x.Guessed, cmp.Compare(x.Teacher.ID, y.Teacher.ID))
	})
	var ranks []players.Rank
	for _, c := range credits {
		if len(ranks) == boardLength {
			break
		}
		if !a.Banned(c.Teacher.ID) {
			ranks = append(ranks, players.Rank{Name: c.Teacher.Name, Value: c.Animals})
		}
	}
	return numbered(a, "teachers", a.Animals.Subject().Say("Most animals taught"), about, ranks)
}

// A topCache keeps the leaderboards in two parts, each until what it was made from changes.
type topCache struct {
	mu                      sync.Mutex // is held while a part is made, so that a crowd that asks at once has it made once
	games                   Top        // without the teachers
	week, allTime           Board      // the teachers
	gamesFrom, teachersFrom source
}

// A source is read before its part is made.
type source struct {
	minute       int64 // Boards change with the day and the week, and as players stay away.
	edition      uint64
	animals, won int // Moderators remove teachers' animals, and wins break their ties.
}

func (c *topCache) at(ctx context.Context, a *arcade.Arcade, now time.Time) (Top, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	minute, stats := now.Unix()/60, a.Animals.Stats()
	if from := (source{minute: minute, edition: a.Players.Edition()}); from != c.gamesFrom {
		games, err := gameBoards(ctx, a, now)
		if err != nil {
			return Top{}, err
		}
		c.games, c.gamesFrom = games, from
	}
	if from := (source{minute, a.TeachersEdition.Load(), stats.Animals, stats.Won}); from != c.teachersFrom {
		_, monday := players.Week(now)
		c.week, c.allTime, c.teachersFrom = teachersBoard(a, thisWeek, monday), teachersBoard(a, allTime, time.Time{}), from
	}
	return Top{c.games.Skill, append(slices.Clip(c.games.Week), c.week), append(slices.Clip(c.games.AllTime), c.allTime)}, nil
}
