package kb

import (
	"context"
	"database/sql"

	"sshgames/internal/store/sqlitedb"
)

// moveFromFormat2 fills the tables of format 3 from those of format 2, and drops
// the old ones. It writes with the package's own statements, so a later format that
// changes those must give this function a copy of them as they are now.
func moveFromFormat2(ctx context.Context, tx *sql.Tx) error {
	s, err := readFormat2(ctx, tx)
	if err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `DROP TABLE nodes_2; DROP TABLE lessons_2; DROP TABLE evidence_2; DROP TABLE animals_2`); err != nil {
		return err
	}
	if len(s.Tree) == 0 {
		return nil // a new file; in an old one, load finds the root missing
	}
	k, err := build(s)
	if err != nil {
		return damaged(err)
	}
	return k.writeFormat3(ctx, tx)
}

// readFormat2 cuts down counts beyond MaxCount, to which that format let them grow.
func readFormat2(ctx context.Context, tx *sql.Tx) (s Snapshot, err error) {
	nodes, err := sqlitedb.Select(ctx, tx, func(n *nodeRow) []any { return []any{&n.id, &n.spelling, &n.yes, &n.no} },
		`SELECT id, text, yes_id, no_id FROM nodes_2`)
	if err != nil || len(nodes) == 0 {
		return s, err
	}
	s.Tree, _, err = preorder(nodes, func(n nodeRow) Step {
		if n.isLeaf() {
			return Step{Animal: n.spelling}
		}
		return Step{Question: n.spelling}
	})
	if err != nil {
		return s, damaged(err)
	}
	s.Lessons, err = sqlitedb.Select(ctx, tx, func(l *Lesson) []any {
		return []any{&l.Animal, &l.Rival, &l.Question, &l.Yes, &l.Teacher.ID, &l.Teacher.Name, sqlitedb.UnixTime(&l.At), &l.NewAnimal, &l.NewQuestion}
	}, `SELECT animal, rival, question, yes, teacher_id, teacher_name, at, new_animal, new_question FROM lessons_2 ORDER BY id`)
	if err != nil {
		return s, err
	}
	s.Animals, err = sqlitedb.Select(ctx, tx, func(a *Animal) []any { return []any{&a.Name, &a.Games, &a.Guessed} },
		`SELECT name, min(guessed, ?1) + min(games - guessed, ?1), min(guessed, ?1) FROM animals_2`, MaxCount)
	if err != nil {
		return s, err
	}
	s.Evidence, err = sqlitedb.Select(ctx, tx, func(e *Evidence) []any { return []any{&e.Animal, &e.Question, &e.Yes, &e.No} },
		`SELECT animal, question, min(yes, ?1), min(no, ?1) FROM evidence_2`, MaxCount)
	if err != nil {
		return s, err
	}
	err = tx.QueryRowContext(ctx, `SELECT coalesce(sum(games), 0), coalesce(sum(won), 0) FROM totals`).Scan(&s.Games, &s.Won)
	return s, err
}
