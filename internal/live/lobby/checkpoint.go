package lobby

import (
	"bytes"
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

// A checkpoint is a table at one moment, on its way to the disk.
type checkpoint struct {
	place
	round     *round.Round // nil if what is stored is to be deleted
	private   bool
	log       []Line
	mentions  []string
	keptUntil time.Time // of an attempt
	urgent    bool      // set by the saver
}

// stored is the checkpoint of a table that has a code. It has no chat and no address.
// That of an attempt is only its round.
type stored[R json.RawMessage | *round.Round] struct {
	Private  bool     `json:"private,omitempty"`
	News     []string `json:"news"`
	Mentions []string `json:"mentions"`
	Round    R        `json:"round"`
}

// save hands the table to the saver, with any ending. If that is urgent, it returns a
// channel that is closed after the next try, or nil if there will be none.
func (t *table) save(e *ending, urgent bool) <-chan struct{} {
	// Nobody could come back to a table that has only ever had guests.
	if t.onDisk = t.onDisk || slices.ContainsFunc(t.round.Seats, round.Seat.HasKey); !t.onDisk {
		return nil
	}
	var waiting []string
	for _, s := range t.round.Players() {
		if urgent && s.HasKey() {
			waiting = append(waiting, s.ID)
		}
	}
	return t.lobby.saver.put(t.checkpoint(), e, waiting)
}

func (t *table) checkpoint() *checkpoint {
	c := &checkpoint{place: t.place, round: t.round}
	switch going := t.round.Phase == round.Playing && !t.left; {
	case t.closed, t.slot.Own() && !going:
		c.round = nil
	case t.privacy != Solo:
		c.private, c.log, c.mentions = t.privacy == Private, t.log, t.mentions
	case t.slot.Own():
		c.keptUntil = time.Now().Add(ownGameKept)
	case going:
		c.keptUntil = time.Now().Add(attemptKept)
	}
	return c
}

// encode fills in a row, whose data it adds to a buffer. If it fails, the row has none.
func (c *checkpoint) encode(row *players.Checkpoint, buffer *bytes.Buffer) (err error) {
	defer survive(&err)
	*row = players.Checkpoint{Code: c.code, Slot: c.slot, KeptUntil: c.keptUntil}
	start, out := buffer.Len(), json.NewEncoder(buffer)
	switch {
	case c.round == nil:
		return nil
	case c.code == "":
		err = out.Encode(c.round.For(round.Player{}))
	default:
		row.Game = c.round.Kind.Key
		err = out.Encode(stored[*round.Round]{c.private, latestNews(c.log), c.mentions, c.round})
	}
	if err == nil {
		row.Data = buffer.Bytes()[start:]
	}
	return err
}

func latestNews(log []Line) []string {
	news := make([]string, 0, keptNews)
	for i := len(log) - 1; i >= 0 && len(news) < keptNews; i-- {
		if log[i].From == "" && log[i].Text != restartNews {
			news = append(news, log[i].Text)
		}
	}
	slices.Reverse(news)
	return news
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
			l.saver.put(&checkpoint{place: place{code: row.Code}}, nil, nil)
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
	var s stored[json.RawMessage]
	if err := json.Unmarshal(row.Data, &s); err != nil {
		return err
	}
	r, err := round.Restore(l.config.Games[i], l.config.World, s.Round)
	if err != nil {
		return err
	}
	t := &table{lobby: l, place: place{code: row.Code}, round: r, restored: true, onDisk: true, mentions: s.Mentions}
	if s.Private {
		t.privacy = Private
	}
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
