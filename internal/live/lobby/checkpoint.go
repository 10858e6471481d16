package lobby

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"time"
)

// A Checkpoint is a table as it is stored. Its Kind and Version are those of the
// match's snapshot. Its Data is a header as one line of JSON, and then the snapshot's.
type Checkpoint struct {
	Code string
	Snapshot
}

// A header is what a checkpoint holds beside the match. It has no chat and no address.
type header struct {
	Privacy  string          `json:"privacy"`
	News     []string        `json:"news"`
	Mentions map[string]bool `json:"mentions"`
}

// keptNews is how many lines of news a checkpoint holds.
const keptNews = 6

var privacyNames = map[Privacy]string{Listed: "listed", Private: "private", Solo: "solo"}

// restartNews is the news at a table that has been restored.
const restartNews = "The server has restarted."

// checkpoint returns the table as it is now, or nil if nobody could come back to it.
func (t *table) checkpoint() (_ *Checkpoint, err error) {
	defer survive(&err)
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.closed || !slices.ContainsFunc(t.match.Summary().Players, func(o Occupant) bool { return !o.Guest }) {
		return nil, nil
	}
	snapshot, err := t.match.Snapshot()
	if err != nil {
		return nil, err
	}
	head, err := json.Marshal(header{privacyNames[t.privacy], t.recentNews(), t.mentions})
	if err != nil {
		return nil, err
	}
	snapshot.Data = slices.Concat(head, []byte("\n"), snapshot.Data)
	return &Checkpoint{t.code, snapshot}, nil
}

func (t *table) recentNews() []string {
	news := make([]string, 0, keptNews)
	for _, line := range slices.Backward(t.log) {
		if len(news) == keptNews {
			break
		}
		if line.From == "" && line.Text != restartNews {
			news = append(news, line.Text)
		}
	}
	slices.Reverse(news)
	return news
}

// survive turns a panic into an error, so that a broken match costs only its own table.
func survive(err *error) {
	if r := recover(); r != nil {
		*err = fmt.Errorf("panic: %v", r)
	}
}

// restore brings back every table that it can, even beyond the limit on tables, which
// then only keeps new ones from opening.
func (l *Lobby) restore(checkpoints []Checkpoint) {
	for _, c := range checkpoints {
		if err := l.restoreTable(c); err != nil {
			l.config.Log.Warn("cannot restore a game, so it is lost", "code", c.Code, "kind", c.Kind, "version", c.Version, "error", err)
			l.config.Metrics.Lost("checkpoint", 1)
			l.saver.mark(c.Code)
		}
	}
	if _, tables := l.Counts(); tables > 0 {
		l.config.Log.Info("restored games", "tables", tables)
	}
}

func (l *Lobby) restoreTable(c Checkpoint) (err error) {
	defer survive(&err)
	t, err := l.decode(c)
	if err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	dropEveryone(t.match)
	t.say("", restartNews)
	t.clock.patience = time.Now().Add(restartPatience)
	t.publish(nil)
	if !t.closed {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.tables[t.code] = t
	}
	return nil
}

func (l *Lobby) decode(c Checkpoint) (*table, error) {
	restore, known := l.config.Kinds[c.Kind]
	if !known {
		return nil, fmt.Errorf("there is no kind of match called %q", c.Kind)
	}
	line, data, _ := bytes.Cut(c.Data, []byte("\n"))
	var head header
	if err := json.Unmarshal(line, &head); err != nil {
		return nil, err
	}
	privacy, err := parsePrivacy(head.Privacy)
	if err != nil {
		return nil, err
	}
	match, err := restore(Snapshot{c.Kind, c.Version, data}, privacy)
	if err != nil {
		return nil, err
	}
	t := l.newTable(match, privacy)
	t.code, t.restored = c.Code, true
	t.say("", head.News...)
	maps.Copy(t.mentions, head.Mentions)
	for _, p := range match.Summary().Players {
		t.mentions[p.ID] = true
	}
	return t, nil
}

func parsePrivacy(name string) (Privacy, error) {
	for privacy, known := range privacyNames {
		if name == known {
			return privacy, nil
		}
	}
	return 0, fmt.Errorf("there is no privacy called %q", name)
}

// dropEveryone drops the host last, so that nobody is left to take their place.
func dropEveryone(match Match) {
	summary := match.Summary()
	hostIsHere := false
	for _, p := range summary.Players {
		switch {
		case p.Here && p.ID == summary.Host.ID:
			hostIsHere = true
		case p.Here:
			match.Drop(p.ID)
		}
	}
	if hostIsHere {
		match.Drop(summary.Host.ID)
	}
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
