package kb

import (
	"context"
	"database/sql"
	"fmt"

	"sshgames/internal/text"
	"sshgames/kb/dbfile"
	"sshgames/kb/graft"
	"sshgames/kb/knowledge"
)

// Add takes in another knowledge base, and returns how many animals were new. Every
// leaf, lesson and count that is here stays. An animal that both know, under whatever
// names, keeps its leaves and gains the other's facts, counts and names. No animal
// comes under an answer that nobody gave for it. It is all or nothing.
// Games go on meanwhile, and lessons wait.
//
// If more is built in, it brings back no name or wording that a moderator removed or
// changed. What it knows of a renamed animal or a reworded question goes to that one.
func (b *Base) Add(ctx context.Context, more Snapshot) (added int, err error) {
	if err := CheckAddition(b.subject, more); err != nil {
		return 0, err
	}
	b.saving.Lock()
	defer b.saving.Unlock()
	// Games recorded so far are in the snapshot. Later ones are recorded again afterwards.
	b.mu.Lock()
	s := b.k.Snapshot()
	b.rewriting = true
	b.mu.Unlock()

	var joined rooms
	if s, added, err = graft.Join(s.Sorted(), more); err == nil {
		joined, err = b.replaceFile(ctx, s)
	}

	b.mu.Lock()
	defer b.mu.Unlock()
	meanwhile := b.meanwhile
	b.rewriting, b.meanwhile = false, nil
	if err != nil {
		return 0, err
	}
	joined.judge.Succeed(b.judge)
	b.rooms = joined
	b.record(meanwhile)
	return added, nil
}

func (b *Base) replaceFile(ctx context.Context, s Snapshot) (rooms, error) {
	k, err := knowledge.Build(s)
	if err != nil {
		return rooms{}, err
	}
	return newRooms(k), b.db.Update(ctx, func(tx *sql.Tx) error { return dbfile.WriteAll(ctx, tx, k) })
}

// CheckAddition refuses the built-in animals, or a tree with a subject, for a tree about something else.
func CheckAddition(to text.Subject, more Snapshot) error {
	switch {
	case more.BuiltIn && !to.IsAnimals():
		return fmt.Errorf("the tree is about %s, and the starter has none", to.Many())
	case !more.Subject.IsAnimals() && !text.Same(more.Subject.Noun, to.Noun):
		return fmt.Errorf("the tree is about %s, so %s cannot be added to it", to.Many(), more.Subject.Many())
	}
	return nil
}
