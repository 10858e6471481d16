package lobby

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"sshgames/engine"
	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
)

const (
	// keptNews is how many lines of news a checkpoint holds.
	keptNews    = 6
	restartNews = "The server has restarted."
)

// A checkpoint is a table at one moment, on its way to the disk. It is never changed.
type checkpoint struct {
	round     *round.Round // nil if what is stored is to be deleted
	private   bool
	log       []Line
	mentions  []string
	keptUntil time.Time // of an attempt
}

// stored is the checkpoint of a table that has a code. It has no chat and no address.
// That of an attempt is only its round.
type stored struct {
	Private  bool            `json:"private,omitempty"`
	News     []string        `json:"news"`
	Mentions []string        `json:"mentions"`
	Round    json.RawMessage `json:"round"`
}

// save hands the table to the saver, with the result of a game that has just ended. If that
// is urgent, it returns a channel that is closed after the next try, or nil if there will be none.
func (t *table) save(result *players.Game, urgent bool) <-chan struct{} {
	c := t.checkpoint(false)
	if c == nil {
		return nil
	}
	var waiting []string
	for _, s := range t.round.Players() {
		if urgent && s.Bot == 0 && !s.Guest {
			waiting = append(waiting, s.ID)
		}
	}
	var e *ending
	if result != nil && len(result.Results) > 0 {
		e = &ending{game: *result, round: t.round, table: t}
	}
	return t.lobby.saver.put(t.place, c, e, waiting)
}

// checkpoint returns nil if nobody could come back to the table, and it has never been stored.
func (t *table) checkpoint(left bool) *checkpoint {
	r := t.round
	t.onDisk = t.onDisk || slices.ContainsFunc(r.Seats, func(s round.Seat) bool { return s.Bot == 0 && !s.Guest })
	switch going := r.Phase == round.Playing && !left; {
	case !t.onDisk:
		return nil
	case t.closed, t.slot.Own() && !going:
		return &checkpoint{}
	case t.privacy != Solo:
		return &checkpoint{round: r, private: t.privacy == Private, log: t.log, mentions: t.mentions}
	case t.slot.Own():
		return &checkpoint{round: r, keptUntil: time.Now().Add(ownGameKept)}
	case going:
		return &checkpoint{round: r, keptUntil: time.Now().Add(attemptKept)}
	}
	return &checkpoint{round: r}
}

func (c *checkpoint) encode(at place) (row players.Checkpoint, err error) {
	defer survive(&err)
	row = players.Checkpoint{Code: at.code, Slot: at.slot, KeptUntil: c.keptUntil}
	switch {
	case c.round == nil:
		return row, nil
	case at.code == "":
		row.Data, err = json.Marshal(c.round.For(round.Player{}))
		return row, err
	}
	s := stored{Private: c.private, Mentions: c.mentions}
	for _, line := range slices.Backward(c.log) {
		if line.From == "" && line.Text != restartNews && len(s.News) < keptNews {
			s.News = append(s.News, line.Text)
		}
	}
	slices.Reverse(s.News)
	if s.Round, err = json.Marshal(c.round); err != nil {
		return row, err
	}
	row.Game = c.round.Kind.Key
	row.Data, err = json.Marshal(s)
	return row, err
}

// survive turns a panic into an error, so that a broken game costs only its own table.
func survive(err *error) {
	if r := recover(); r != nil {
		*err = fmt.Errorf("panic: %v", r)
	}
}

// restore brings back every table that it can, even beyond the limit on tables, which
// then only keeps new ones from opening.
func (l *Lobby) restore(rows []players.Checkpoint) {
	for _, row := range rows {
		if err := l.restoreTable(row); err != nil {
			l.config.Log.Warn("cannot restore a game, so it is lost", "code", row.Code, "game", row.Game, "error", err)
			l.config.Metrics.Lost("checkpoint", 1)
			l.saver.put(place{code: row.Code}, &checkpoint{}, nil, nil)
		}
	}
	if _, tables := l.Counts(); tables > 0 {
		l.config.Log.Info("restored games", "tables", tables)
	}
}

func (l *Lobby) restoreTable(row players.Checkpoint) (err error) {
	defer survive(&err)
	i := slices.IndexFunc(l.config.Games, func(k *engine.Kind) bool { return k.Key == row.Game })
	if i < 0 {
		return fmt.Errorf("there is no game called %q", row.Game)
	}
	var s stored
	if err := json.Unmarshal(row.Data, &s); err != nil {
		return err
	}
	r, err := round.Restore(l.config.Games[i], l.config.World, s.Round)
	if err != nil {
		return err
	}
	t := l.newTable(r, Listed)
	if s.Private {
		t.privacy = Private
	}
	t.code, t.restored, t.onDisk, t.mentions = row.Code, true, true, s.Mentions
	t.clock.patience = time.Now().Add(idlePatience)
	l.mu.Lock()
	l.tables[t.place] = t
	l.mu.Unlock()
	t.tell(append(s.News, restartNews)...)
	return nil
}

// adopt counts a restored table against the first player to sit at it, since the
// address that opened it is not stored.
func (t *table) adopt(network netip.Prefix) {
	if !t.restored {
		return
	}
	t.restored, t.network = false, network
	t.lobby.mu.Lock()
	defer t.lobby.mu.Unlock()
	t.lobby.count(network, +1)
}
