package kb

import (
	"context"
	"database/sql"
	"iter"
	"maps"
	"slices"

	"sshgames/internal/store/sqlitedb"
)

// writeAll fills an empty file with knowledge that has just been built. It makes one
// row at a time, so that a large tree is not in memory twice.
func (k *knowledge) writeAll(ctx context.Context, tx *sql.Tx) error {
	if err := k.writeFormat3(ctx, tx); err != nil {
		return err
	}
	return retiredTable.filler(rowsFor(slices.Sorted(maps.Keys(k.retired)), k.retiredRow))(ctx, tx)
}

// writeFormat3 fills the tables that format 3 has.
func (k *knowledge) writeFormat3(ctx context.Context, tx *sql.Tx) error {
	var nodes []*node
	k.root.each(func(n *node) { nodes = append(nodes, n) })
	for _, write := range []func(context.Context, *sql.Tx) error{
		animalsTable.filler(rowsFor(k.animals, k.animalRow)),
		questionsTable.filler(rowsFor(k.questions, func(q *question) questionRow { return questionRow{q.row, q.value()} })),
		namesTable.filler(rowsFor(k.otherNames(), func(o OtherName) nameRow { return nameRow{o.Name, k.exactly(o.Animal).row} })),
		nodesTable.filler(rowsFor(nodes, (*node).nodeRow)),
		lessonsTable.filler(rowsFor(k.lessons, (*lesson).lessonRow)),
		evidenceTable.filler(k.evidenceRows),
		gamesTable.filler(rowsFor(k.recent, k.gameRow)),
		totalsRow{k.games, k.won, k.lastRow}.write,
	} {
		if err := write(ctx, tx); err != nil {
			return err
		}
	}
	return nil
}

// replaceAll is writeAll for a file that has rows already.
func (k *knowledge) replaceAll(ctx context.Context, tx *sql.Tx) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM animals; DELETE FROM questions; DELETE FROM other_names; DELETE FROM nodes;
		DELETE FROM lessons; DELETE FROM evidence; DELETE FROM recent_games; DELETE FROM retired`)
	if err != nil {
		return err
	}
	return k.writeAll(ctx, tx)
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

func (k *knowledge) evidenceRows(yield func(evidenceRow) bool) {
	for _, a := range k.animals {
		for _, t := range a.tallies {
			if t.counts != (counts{}) && !yield(evidenceRow{a.row, k.questions[t.question].row, t.counts}) {
				return
			}
		}
	}
}
