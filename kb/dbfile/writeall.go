package dbfile

import (
	"context"
	"database/sql"
	"iter"
	"maps"
	"slices"

	"sshgames/internal/store/sqlitedb"
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// WriteAll fills an empty file with knowledge that has just been built. It makes one
// row at a time, so that a large tree is not in memory twice.
func WriteAll(ctx context.Context, tx *sql.Tx, k *knowledge.Knowledge) error {
	if err := writeFormat3(ctx, tx, k); err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `UPDATE totals SET subject = ?, proper_names = ?`, k.Subject.Noun, k.Subject.Proper); err != nil {
		return err
	}
	if err := removalsTable.filler(rowsFor(k.Removals, removalRowOf))(ctx, tx); err != nil {
		return err
	}
	return retiredTable.filler(rowsFor(slices.Sorted(maps.Keys(k.Retired)), func(digest string) retiredRow { return retiredRowOf(k, digest) }))(ctx, tx)
}

// writeFormat3 fills the tables that format 3 has.
func writeFormat3(ctx context.Context, tx *sql.Tx, k *knowledge.Knowledge) error {
	nodes := slices.Collect(k.Root.Each)
	for _, write := range []func(context.Context, *sql.Tx) error{
		animalsTable.filler(rowsFor(k.Animals, func(a *knowledge.Animal) animalRow { return animalRowOf(k, a) })),
		questionsTable.filler(rowsFor(k.Questions, func(q *knowledge.Question) questionRow { return questionRow{q.Row, q.Value()} })),
		namesTable.filler(rowsFor(k.OtherNames(), func(o terms.OtherName) nameRow { return nameRow{o.Name, k.Exactly(o.Animal).Row} })),
		nodesTable.filler(rowsFor(nodes, nodeRowOf)),
		lessonsTable.filler(rowsFor(k.Lessons, lessonRowOf)),
		evidenceTable.filler(evidenceRows(k)),
		gamesTable.filler(rowsFor(k.Recent, func(g *knowledge.Game) gameRow { return gameRowOf(k, g) })),
		totalsRow{k.Games, k.Won, k.LastRow}.write,
	} {
		if err := write(ctx, tx); err != nil {
			return err
		}
	}
	return nil
}

// ReplaceAll is [WriteAll] for a file that has rows already.
func ReplaceAll(ctx context.Context, tx *sql.Tx, k *knowledge.Knowledge) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM animals; DELETE FROM questions; DELETE FROM other_names; DELETE FROM nodes;
		DELETE FROM lessons; DELETE FROM evidence; DELETE FROM recent_games; DELETE FROM retired; DELETE FROM removals`)
	if err != nil {
		return err
	}
	return WriteAll(ctx, tx, k)
}

func (t table[R]) filler(rows iter.Seq[R]) func(context.Context, *sql.Tx) error {
	return func(ctx context.Context, tx *sql.Tx) error {
		return sqlitedb.EachOf(ctx, tx, t.putStatement(), rows, t.values)
	}
}

func rowsFor[T, R any](items []T, row func(T) R) iter.Seq[R] {
	return func(yield func(R) bool) {
		for _, item := range items {
			if !yield(row(item)) {
				return
			}
		}
	}
}

func evidenceRows(k *knowledge.Knowledge) iter.Seq[evidenceRow] {
	return func(yield func(evidenceRow) bool) {
		for _, a := range k.Animals {
			for _, t := range a.Tallies {
				if t.Counts != (knowledge.Counts{}) && !yield(evidenceRow{a.Row, k.Questions[t.Question].Row, t.Counts}) {
					return
				}
			}
		}
	}
}
