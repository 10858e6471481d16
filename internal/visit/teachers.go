package visit

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync"
	"sync/atomic"

	"sshgames/internal/store/players"
	"sshgames/kb"
)

// teacherNames holds today's name of every player who has taught a lesson, so that
// the Animal game never reads players.db.
type teacherNames struct {
	mu   sync.RWMutex
	byID map[string]string
	// edition rises after a lesson, and after a change to a teacher's name or to the bans.
	edition atomic.Uint64
}

func (a *Arcade) loadTeachers(ctx context.Context) error {
	ids := map[string]bool{}
	for _, lesson := range a.animals.Lessons(math.MaxInt) {
		if id := lesson.Teacher.ID; id != "" && !players.IsGuest(id) {
			ids[id] = true
		}
	}
	a.teachers.byID = map[string]string{}
	for id := range ids {
		name, err := a.teacherName(ctx, id)
		if err != nil {
			return fmt.Errorf("cannot read the teachers' names: %w", err)
		}
		if name != "" {
			a.teachers.byID[id] = name
		}
	}
	return nil
}

// formerPlayer stands for the name of a deleted player. Nobody can take it, as it has spaces.
const formerPlayer = "a former player"

// teacherName is empty for a teacher whose lessons were imported from another server.
func (a *Arcade) teacherName(ctx context.Context, id string) (string, error) {
	p, err := a.players.ByID(ctx, id)
	if !errors.Is(err, players.ErrUnknown) {
		return p.Name, err
	}
	forgotten, err := a.players.Forgotten(ctx, id)
	if forgotten {
		return formerPlayer, nil
	}
	return "", err
}

func (n *teacherNames) has(id string) bool {
	n.mu.RLock()
	defer n.mu.RUnlock()
	_, teaches := n.byID[id]
	return teaches
}

// of returns a teacher's name as it is today.
func (n *teacherNames) of(t kb.Teacher) string {
	n.mu.RLock()
	defer n.mu.RUnlock()
	if name, ok := n.byID[t.ID]; ok {
		return name
	}
	return t.Name
}

// add notes a visitor who has taught. It reads their name under the lock, so that it
// cannot undo a rename.
func (n *teacherNames) add(v *Visit) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if p := v.Player(); !p.Guest && n.byID[p.ID] != formerPlayer {
		n.byID[p.ID] = p.Name
		n.edition.Add(1)
	}
}

func (n *teacherNames) rename(id, name string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if _, teaches := n.byID[id]; teaches {
		n.byID[id] = name
		n.edition.Add(1)
	}
}
