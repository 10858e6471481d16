package dbfile

import (
	"context"
	"database/sql"

	"sshgames/internal/store/sqlitedb"
	"sshgames/internal/text"
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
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
	k, err := knowledge.Build(s)
	if err != nil {
		return damaged(err)
	}
	return allRows(k).Write(ctx, tx)
}

// readFormat2 cuts down counts beyond MaxCount, to which that format let them grow.
func readFormat2(ctx context.Context, tx *sql.Tx) (s terms.Snapshot, err error) {
	nodes, err := sqlitedb.Select(ctx, tx, func(n *nodeRow) []any { return []any{&n.id, &n.spelling, &n.yes, &n.no} },
		`SELECT id, text, yes_id, no_id FROM nodes_2`)
	if err != nil || len(nodes) == 0 {
		return s, err
	}
	s.Tree, _, err = preorder(nodes, func(n nodeRow) terms.Step {
		if n.isLeaf() {
			return terms.Step{Animal: n.spelling}
		}
		return terms.Step{Question: n.spelling}
	})
	if err != nil {
		return s, damaged(err)
	}
	s.Lessons, err = sqlitedb.Select(ctx, tx, func(l *terms.Lesson) []any {
		return []any{&l.Animal, &l.Rival, &l.Question, &l.Yes, &l.Teacher.ID, &l.Teacher.Name, sqlitedb.UnixTime(&l.At), &l.NewAnimal, &l.NewQuestion}
	}, `SELECT animal, rival, question, yes, teacher_id, teacher_name, at, new_animal, new_question FROM lessons_2 ORDER BY id`)
	if err != nil {
		return s, err
	}
	s.Animals, err = sqlitedb.Select(ctx, tx, func(a *terms.Animal) []any { return []any{&a.Name, &a.Games, &a.Guessed} },
		`SELECT name, min(guessed, ?1) + min(games - guessed, ?1), min(guessed, ?1) FROM animals_2`, terms.MaxCount)
	if err != nil {
		return s, err
	}
	s.Evidence, err = sqlitedb.Select(ctx, tx, func(e *terms.Evidence) []any { return []any{&e.Animal, &e.Question, &e.Yes, &e.No} },
		`SELECT animal, question, min(yes, ?1), min(no, ?1) FROM evidence_2`, terms.MaxCount)
	if err != nil {
		return s, err
	}
	err = tx.QueryRowContext(ctx, `SELECT coalesce(sum(games), 0), coalesce(sum(won), 0) FROM totals`).Scan(&s.Games, &s.Won)
	return s, err
}

// wordQuestions replaces the questions without words that an import into format 3 or
// earlier let through. Like moveFromFormat2, it uses the package's own statements.
func wordQuestions(ctx context.Context, tx *sql.Tx) error {
	wordless := false
	err := questionsTable.scan(ctx, tx, func(q questionRow) error {
		wordless = wordless || text.Wordless(q.Text)
		return nil
	})
	if err != nil || !wordless {
		return err
	}
	k, err := Load(ctx, tx)
	if err != nil {
		return err
	}
	s := k.Snapshot()
	s.StandIn()
	if k, err = knowledge.Build(s); err != nil {
		return damaged(err)
	}
	return WriteAll(ctx, tx, k)
}
