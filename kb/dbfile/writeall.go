package dbfile

import (
	"context"
	"database/sql"

	"sshgames/kb/knowledge"
)

// WriteAll makes the file hold knowledge that has just been built, and nothing else but its wishes and its edition.
func WriteAll(ctx context.Context, tx *sql.Tx, k *knowledge.Knowledge) error {
	_, err := tx.ExecContext(ctx, `DELETE FROM animals; DELETE FROM questions; DELETE FROM other_names; DELETE FROM nodes;
		DELETE FROM lessons; DELETE FROM evidence; DELETE FROM recent_games; DELETE FROM retired; DELETE FROM removals`)
	if err != nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `UPDATE totals SET subject = ?, proper_names = ?`, k.Subject.Noun, k.Subject.Proper); err != nil {
		return err
	}
	return allRows(k).Write(ctx, tx)
}

func allRows(k *knowledge.Knowledge) *Rows {
	r := &Rows{totals: totalsRow{k.Games, k.Won, k.LastRow}}
	for _, a := range k.Animals {
		r.animals.add(animalRowOf(k, a), false)
		for _, other := range a.OtherNames {
			r.names.add(nameRow{other.Name, a.Row}, false)
		}
		for _, t := range a.Tallies {
			if t.Counts != (knowledge.Counts{}) {
				r.evidence.add(evidenceRow{a.Row, k.Questions[t.Question].Row, t.Counts}, false)
			}
		}
	}
	for _, q := range k.Questions {
		r.questions.add(questionRow{q.Row, q.Value()}, false)
	}
	for n := range k.Root.Each {
		r.nodes.add(nodeRowOf(n), false)
	}
	for _, l := range k.Lessons {
		r.lessons.add(lessonRowOf(l), false)
	}
	for _, g := range k.Recent {
		r.games.add(gameRowOf(k, g), false)
	}
	for digest := range k.Retired {
		r.retired.add(retiredRowOf(k, digest), false)
	}
	for _, removal := range k.Removals {
		r.removals.add(removalRowOf(removal), false)
	}
	return r
}

// Edition returns the edition of the built-in facts to which the file was last brought.
func Edition(ctx context.Context, tx *sql.Tx) (edition int, err error) {
	err = tx.QueryRowContext(ctx, `SELECT coalesce(max(edition), 0) FROM totals`).Scan(&edition)
	return edition, err
}

// SetEdition stores what [Edition] returns. No other write changes it.
func SetEdition(ctx context.Context, tx *sql.Tx, edition int) error {
	_, err := tx.ExecContext(ctx, `UPDATE totals SET edition = ?`, edition)
	return err
}
