package arcade

import (
	"context"
	"errors"
	"fmt"
	"time"

	"sshgames/engine/table"
	"sshgames/internal/live/lobby"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

// GoToTable follows a route to a table: it opens, joins or watches one. A solo
// game that the player dropped out of is taken up again.
func (v *Visit) GoToTable(route Route) (place *lobby.Place, err error) {
	v.LeaveTable()
	if kept, ok := v.Lobby.KeptSeat(v.Player().ID); ok && route == SoloScorecard && kept.Privacy == lobby.Solo {
		route = Route{To: Join, Code: kept.Code}
	}
	switch {
	case route.To == NewTable:
		place, err = v.Lobby.Open(v.Visitor, route.Game, route.Privacy)
	case !v.rates.wrongCodes.has(v.Player().ID, v.Network, ""):
		v.Metrics.Refused("code_rate")
		err = errors.New("that is too many wrong codes; wait a moment")
	case route.To == Join:
		place, err = v.Lobby.Join(v.Visitor, route.Code)
	default:
		place, err = v.Lobby.Watch(v.Visitor, route.Code)
	}
	switch {
	case errors.Is(err, lobby.ErrNoTable):
		v.rates.wrongCodes.take(v.Player().ID, v.Network, "")
	case errors.Is(err, lobby.ErrTooManyTables):
		v.Metrics.Refused("tables")
	}
	v.place = place
	return place, err
}

// CanWatchInstead reports whether a failure to join leaves a table to watch.
func CanWatchInstead(err error) bool {
	return errors.Is(err, table.ErrFull) || errors.Is(err, table.ErrBegun)
}

// LeaveTable gets up from the table, if the visitor is at one.
func (v *Visit) LeaveTable() {
	if v.place != nil {
		v.place.Leave()
		v.place = nil
	}
}

// Invitation is what a friend types to take a seat at a table.
func (v *Visit) Invitation(code string) string {
	return "ssh -t " + v.Server + " join " + code
}

// Say chats at the visitor's table.
func (v *Visit) Say(typed string) error {
	said, err := text.Chat(typed)
	switch {
	case err != nil:
		return err
	case v.Filter.Blocks(said):
		v.Metrics.Refused("word_filter")
		return errWords
	case !v.allow(v.rates.chat, "chat_rate"):
		return errors.New("you are chatting too fast; wait a moment")
	}
	return v.place.Say(said)
}

// finished stores a game, and tells the lobby of a win or a record.
func (a *Arcade) finished(t *table.Table) (news []string) {
	a.Metrics.Game(t.Game.String())
	standings := t.Standings()
	var results []players.Result
	var leader *table.Seat // the best of those who are ranked
	for _, s := range standings {
		if s.Bot != 0 || s.Guest {
			continue
		}
		results = append(results, players.Result{PlayerID: s.ID, Score: s.Score(), Won: s.Place == 1 && len(standings) > 1, Ranked: !s.Unranked})
		if leader == nil && !s.Unranked {
			leader = s.Seat
		}
	}
	if winner := standings[0]; winner.Bot == 0 && len(standings) > 1 {
		a.Lobby.Announce(t.Verdict())
	}
	if len(results) == 0 {
		return nil
	}
	best, err := a.Players.SaveGame(context.Background(), players.Board(t.Game.String()), results, time.Now())
	if err != nil {
		return []string{text.Sentence(a.failed("save this game", err))}
	}
	if leader != nil && leader.Score() > best {
		news = append(news, fmt.Sprintf("%s sets the %v record: %d!", leader.Name, t.Game, leader.Score()))
		a.Lobby.Announce(news[0])
	}
	return news
}
