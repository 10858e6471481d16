package kb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"sshgames/internal/store/sqlitedb"
)

var format = sqlitedb.Format{
	ApplicationID: 0x414e494d, // "ANIM"
	Migrations: []sqlitedb.Migration{
		{SQL: `CREATE TABLE nodes (
			id     INTEGER PRIMARY KEY, -- the root is 1
			text   TEXT NOT NULL,
			yes_id INTEGER NOT NULL,    -- both 0 in a leaf
			no_id  INTEGER NOT NULL
		) STRICT;
		CREATE TABLE lessons (
			id           INTEGER PRIMARY KEY,
			animal       TEXT NOT NULL,
			rival        TEXT NOT NULL,
			question     TEXT NOT NULL,
			yes          INTEGER NOT NULL,
			teacher_id   TEXT NOT NULL,
			teacher_name TEXT NOT NULL,
			at           INTEGER NOT NULL, -- Unix seconds
			new_animal   INTEGER NOT NULL,
			new_question INTEGER NOT NULL
		) STRICT;`},

		{SQL: `CREATE TABLE evidence (
			animal   TEXT NOT NULL,
			question TEXT NOT NULL,
			yes      INTEGER NOT NULL,
			no       INTEGER NOT NULL,
			PRIMARY KEY (animal, question)
		) STRICT, WITHOUT ROWID;
		CREATE TABLE animals (
			name    TEXT PRIMARY KEY,
			games   INTEGER NOT NULL,
			guessed INTEGER NOT NULL
		) STRICT, WITHOUT ROWID;
		CREATE TABLE totals (games INTEGER NOT NULL, won INTEGER NOT NULL) STRICT;
		INSERT INTO totals VALUES (0, 0);`},
	},
}

// Read returns the content of the file at path, after checking the file and
// every invariant of the tree. It changes nothing, and a server may be running.
func Read(path string) (s Snapshot, err error) {
	err = format.Inspect(context.Background(), path, func(tx *sql.Tx) error {
		k, err := load(context.Background(), tx)
		if err == nil {
			s = k.snapshot()
		}
		return err
	})
	return s, err
}

// Write checks s, and makes it the file at path, all at once or not at all. No
// Base may have that file open.
func Write(path string, s Snapshot) error {
	k, err := build(s, nil)
	if err != nil {
		return err
	}
	return format.Create(context.Background(), path, func(tx *sql.Tx) error { return insertAll(tx, k) })
}

// Copy writes a consistent copy of the file at from, which may be in use.
func Copy(from, to string) error { return format.Copy(context.Background(), from, to) }

// store holds all the package's SQL.
type store struct{ db *sqlitedb.DB }

type nodeRow struct {
	id      int64
	text    string
	yes, no int64
}

func load(ctx context.Context, tx *sql.Tx) (*knowledge, error) {
	var s Snapshot
	nodes, err := sqlitedb.Select(ctx, tx, func(n *nodeRow) []any { return []any{&n.id, &n.text, &n.yes, &n.no} },
		`SELECT id, text, yes_id, no_id FROM nodes`)
	if err != nil {
		return nil, err
	}
	s.Lessons, err = sqlitedb.Select(ctx, tx, func(l *Lesson) []any {
		return []any{&l.Animal, &l.Rival, &l.Question, &l.Yes, &l.Teacher.ID, &l.Teacher.Name, sqlitedb.UnixTime(&l.At), &l.NewAnimal, &l.NewQuestion}
	}, `SELECT animal, rival, question, yes, teacher_id, teacher_name, at, new_animal, new_question FROM lessons ORDER BY id`)
	if err != nil {
		return nil, err
	}
	if s.Animals, err = sqlitedb.Select(ctx, tx, func(a *Animal) []any { return []any{&a.Name, &a.Games, &a.Guessed} },
		`SELECT name, games, guessed FROM animals`); err != nil {
		return nil, err
	}
	if s.Evidence, err = sqlitedb.Select(ctx, tx, func(e *Evidence) []any { return []any{&e.Animal, &e.Question, &e.Yes, &e.No} },
		`SELECT animal, question, yes, no FROM evidence`); err != nil {
		return nil, err
	}
	if err := tx.QueryRowContext(ctx, `SELECT coalesce(sum(games), 0), coalesce(sum(won), 0) FROM totals`).Scan(&s.Games, &s.Won); err != nil {
		return nil, err
	}

	var rows []int64
	var k *knowledge
	if s.Tree, rows, err = preorder(nodes); err == nil {
		k, err = build(s, rows)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", sqlitedb.ErrDamaged, err)
	}
	return k, nil
}

// preorder lists the nodes from the root down, with their rows. It fails unless
// they form exactly one tree.
func preorder(nodes []nodeRow) (steps []Step, rows []int64, err error) {
	unseen := make(map[int64]nodeRow, len(nodes))
	for _, n := range nodes {
		unseen[n.id] = n
	}
	for stack := []int64{1}; len(stack) > 0; {
		id := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		n, ok := unseen[id]
		if !ok {
			return nil, nil, fmt.Errorf("node %d is missing, or has two parents", id)
		}
		delete(unseen, id)
		rows = append(rows, id)
		if n.yes == 0 && n.no == 0 {
			steps = append(steps, Step{Animal: n.text})
		} else {
			steps = append(steps, Step{Question: n.text})
			stack = append(stack, n.no, n.yes)
		}
	}
	if len(unseen) > 0 {
		return nil, nil, errors.New("some nodes cannot be reached from the root")
	}
	return steps, rows, nil
}

func (st store) teach(l Lesson, s split) error {
	return st.db.Update(context.Background(), func(tx *sql.Tx) error {
		if l.NewAnimal {
			fork := nodeRow{s.leaf.row, l.Question, s.animalRow, s.leafRow}
			if !l.Yes {
				fork.yes, fork.no = fork.no, fork.yes
			}
			if err := putNodes(tx, []nodeRow{fork, {id: s.animalRow, text: l.Animal}, {id: s.leafRow, text: s.leaf.text}}); err != nil {
				return err
			}
		}
		return addLessons(tx, []Lesson{l})
	})
}

func (st store) count(outcomes []Outcome) error {
	var more Snapshot
	for _, o := range outcomes {
		more.Games++
		more.Won += count(o.Won)
		if o.Animal != "" {
			more.Animals = append(more.Animals, Animal{Name: o.Animal, Games: 1, Guessed: count(o.Won)})
		}
		for _, a := range o.Answers {
			more.Evidence = append(more.Evidence, Evidence{o.Animal, a.Question, count(a.Reply == Yes), count(a.Reply == No)})
		}
	}
	return st.db.Update(context.Background(), func(tx *sql.Tx) error { return addCounts(tx, more) })
}

func (st store) replace(k *knowledge) error {
	return st.db.Update(context.Background(), func(tx *sql.Tx) error {
		if _, err := tx.Exec(`DELETE FROM nodes; DELETE FROM lessons; DELETE FROM evidence; DELETE FROM animals;
			UPDATE totals SET games = 0, won = 0`); err != nil {
			return err
		}
		return insertAll(tx, k)
	})
}

func insertAll(tx *sql.Tx, k *knowledge) error {
	nodes := make([]nodeRow, 0, 2*k.root.leaves)
	k.each(func(n *node, _ []turn) {
		row := nodeRow{id: n.row, text: n.text}
		if !n.isLeaf() {
			row.yes, row.no = n.yes.row, n.no.row
		}
		nodes = append(nodes, row)
	})
	if err := putNodes(tx, nodes); err != nil {
		return err
	}
	if err := addLessons(tx, k.lessons); err != nil {
		return err
	}
	return addCounts(tx, k.counts())
}

func putNodes(tx *sql.Tx, nodes []nodeRow) error {
	return sqlitedb.Each(context.Background(), tx, `REPLACE INTO nodes VALUES (?, ?, ?, ?)`, nodes,
		func(n nodeRow) []any { return []any{n.id, n.text, n.yes, n.no} })
}

func addLessons(tx *sql.Tx, lessons []Lesson) error {
	return sqlitedb.Each(context.Background(), tx, `INSERT INTO lessons VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)`, lessons, func(l Lesson) []any {
		return []any{l.Animal, l.Rival, l.Question, l.Yes, l.Teacher.ID, l.Teacher.Name, l.At.Unix(), l.NewAnimal, l.NewQuestion}
	})
}

func addCounts(tx *sql.Tx, more Snapshot) error {
	if err := sqlitedb.Each(context.Background(), tx, `INSERT INTO animals VALUES (?, ?, ?)
		ON CONFLICT DO UPDATE SET games = games + excluded.games, guessed = guessed + excluded.guessed`,
		more.Animals, func(a Animal) []any { return []any{a.Name, a.Games, a.Guessed} }); err != nil {
		return err
	}
	if err := sqlitedb.Each(context.Background(), tx, `INSERT INTO evidence VALUES (?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET yes = yes + excluded.yes, no = no + excluded.no`,
		more.Evidence, func(e Evidence) []any { return []any{e.Animal, e.Question, e.Yes, e.No} }); err != nil {
		return err
	}
	_, err := tx.Exec(`UPDATE totals SET games = games + ?, won = won + ?`, more.Games, more.Won)
	return err
}
