package visit

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync"

	"sshgames/internal/store/players"
	"sshgames/kb"
)

// teacherNames holds today's name of every player who has taught a lesson, so that
// the Animal game never reads players.db.
type teacherNames struct {
	mu   sync.RWMutex
	byID map[string]string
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
		p, err := a.players.ByID(ctx, id)
		switch {
		case errors.Is(err, players.ErrUnknown): // the lesson was imported from another server
		case err != nil:
			return fmt.Errorf("cannot read the teachers' names: %w", err)
		default:
			a.teachers.byID[id] = p.Name
		}
	}
	return nil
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
	if p := v.Player(); !p.Guest {
		n.byID[p.ID] = p.Name
	}
}

func (n *teacherNames) rename(id, name string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if _, teaches := n.byID[id]; teaches {
		n.byID[id] = name
	}
}
