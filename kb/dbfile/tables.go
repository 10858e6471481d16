package dbfile

import (
	"context"
	"database/sql"
	"strings"

	"sshgames/internal/store/sqlitedb"
)

// A table ties a type of row to its columns, for reading and for writing. The first
// so many columns are its key.
type table[R any] struct {
	name, columns string
	keyColumns    int
	fields        func(*R) []any // as for sql.Rows.Scan
}

var (
	animalsTable = table[animalRow]{"animals", "id, name, kind_of, popularity, games, guessed, confirmed, facts", 1, func(r *animalRow) []any {
		return []any{&r.id, &r.name, &r.kindOf, &r.popularity, &r.games, &r.guessed, &r.confirmed, (*[]byte)(&r.facts)}
	}}
	questionsTable = table[questionRow]{"questions", "id, text, false_yes, false_no, doubt, not_sure", 1, func(r *questionRow) []any {
		return []any{&r.id, &r.Text, &r.FalseYes, &r.FalseNo, &r.Doubt, &r.NotSure}
	}}
	namesTable = table[nameRow]{"other_names", "name, animal_id", 1, func(r *nameRow) []any {
		return []any{&r.name, &r.animal}
	}}
	nodesTable = table[nodeRow]{"nodes", "id, text_id, spelling, yes_id, no_id", 1, func(r *nodeRow) []any {
		return []any{&r.id, &r.text, &r.spelling, &r.yes, &r.no}
	}}
	lessonsTable = table[lessonRow]{"lessons", "id, animal_id, animal_spelling, rival_id, rival_spelling, question_id, question_spelling, " +
		"yes, teacher_id, teacher_name, address, at, new_animal, new_question", 1, func(r *lessonRow) []any {
		return []any{&r.id, &r.animal, &r.spelling.Animal, &r.rival, &r.spelling.Rival, &r.question, &r.spelling.Question,
			&r.yes, &r.teacher.ID, &r.teacher.Name, &r.address, &r.at, &r.newAnimal, &r.newQuestion}
	}}
	evidenceTable = table[evidenceRow]{"evidence", "animal_id, question_id, yes, no, probably, probably_not", 2, func(r *evidenceRow) []any {
		return []any{&r.animal, &r.question, &r.Yes, &r.No, &r.Probably, &r.ProbablyNot}
	}}
	retiredTable = table[retiredRow]{"retired", "digest, animal_id, question_id", 1, func(r *retiredRow) []any {
		return []any{&r.digest, &r.animal, &r.question}
	}}
	removalsTable = table[removalRow]{"removals", "id, record", 1, func(r *removalRow) []any { return []any{&r.id, &r.record} }}
	gamesTable    = table[gameRow]{"recent_games", "id, at, owner_id, guest, address, animal_id, won, confirms, answers", 1, func(r *gameRow) []any {
		return []any{&r.id, &r.at, &r.owner, &r.guest, &r.address, &r.animal, &r.won, &r.confirms, (*[]byte)(&r.answers)}
	}}
)

func (t table[R]) key() string {
	return strings.Join(strings.Split(t.columns, ", ")[:t.keyColumns], ", ")
}

func placeholders(n int) string { return "(?" + strings.Repeat(", ?", n-1) + ")" }

// scan reads the rows in the order of their key.
func (t table[R]) scan(ctx context.Context, tx *sql.Tx, use func(R) error) error {
	return sqlitedb.Scan(ctx, tx, t.fields, use, "SELECT "+t.columns+" FROM "+t.name+" ORDER BY "+t.key())
}

// write returns the step that stores some changes.
func (t table[R]) write(ctx context.Context, tx *sql.Tx, c changes[R]) func() error {
	return func() error {
		remove := "DELETE FROM " + t.name + " WHERE (" + t.key() + ") = " + placeholders(t.keyColumns)
		if err := sqlitedb.Each(ctx, tx, remove, c.gone, func(r R) []any { return t.fields(&r)[:t.keyColumns] }); err != nil {
			return err
		}
		put := "REPLACE INTO " + t.name + " (" + t.columns + ") VALUES " + placeholders(strings.Count(t.columns, ",")+1)
		return sqlitedb.Each(ctx, tx, put, c.put, func(r R) []any { return t.fields(&r) })
	}
}

// Write stores the rows.
func (r *Rows) Write(ctx context.Context, tx *sql.Tx) error {
	return inTurn(
		animalsTable.write(ctx, tx, r.animals), questionsTable.write(ctx, tx, r.questions), namesTable.write(ctx, tx, r.names),
		nodesTable.write(ctx, tx, r.nodes), lessonsTable.write(ctx, tx, r.lessons), evidenceTable.write(ctx, tx, r.evidence),
		gamesTable.write(ctx, tx, r.games), retiredTable.write(ctx, tx, r.retired), removalsTable.write(ctx, tx, r.removals),
		func() error {
			_, err := tx.ExecContext(ctx, `UPDATE totals SET games = ?, won = ?, last_id = ?`, r.totals.games, r.totals.won, r.totals.lastID)
			return err
		})
}

// inTurn takes steps until one fails.
func inTurn(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}
