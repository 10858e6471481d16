package kb

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

// A loader turns the file's rows into knowledge, through the same checks as a snapshot.
type loader struct {
	builder
	animalAt   map[int64]*animal // by row
	questionAt map[int64]*question
}

func damaged(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", ErrDamaged, err)
}

// read passes on a table's rows. An error from use means that the file is damaged.
func read[R any](ctx context.Context, tx *sql.Tx, t table[R], use func(R) error) func() error {
	return func() error { return t.scan(ctx, tx, func(row R) error { return damaged(use(row)) }) }
}

func load(ctx context.Context, tx *sql.Tx) (*knowledge, error) {
	l := &loader{newBuilder(), map[int64]*animal{}, map[int64]*question{}}
	var animals []animalRow
	var nodes []nodeRow
	var totals totalsRow
	for _, step := range []func() error{
		read(ctx, tx, questionsTable, l.loadQuestion),
		read(ctx, tx, animalsTable, func(row animalRow) error { animals = append(animals, row); return nil }),
		read(ctx, tx, nodesTable, func(row nodeRow) error { nodes = append(nodes, row); return nil }),
		func() error { return damaged(l.loadTree(animals, nodes)) },
		read(ctx, tx, namesTable, func(row nameRow) error { return l.otherName(OtherName{row.name, l.name(row.animal)}) }),
		read(ctx, tx, evidenceTable, l.loadEvidence),
		read(ctx, tx, lessonsTable, l.loadLesson),
		read(ctx, tx, gamesTable, l.loadGame),
		read(ctx, tx, retiredTable, func(row retiredRow) error {
			return l.retiredText(Retired{row.digest, l.name(row.animal), l.wording(row.question)})
		}),
		func() error {
			return tx.QueryRowContext(ctx, `SELECT coalesce(sum(games), 0), coalesce(sum(won), 0), coalesce(max(last_id), 0) FROM totals`).
				Scan(&totals.games, &totals.won, &totals.lastID)
		},
		func() error { return damaged(l.totals(totals.games, totals.won)) },
	} {
		if err := step(); err != nil {
			return nil, err
		}
	}
	l.lastRow = max(l.lastRow, totals.lastID)
	return l.knowledge, nil
}

// name and wording return "" for a row that is not there.
func (l *loader) name(row int64) string {
	if a := l.animalAt[row]; a != nil {
		return a.name
	}
	return ""
}

func (l *loader) wording(row int64) string {
	if q := l.questionAt[row]; q != nil {
		return q.text
	}
	return ""
}

func (l *loader) loadQuestion(row questionRow) error {
	if l.question(row.Text) != nil {
		return fmt.Errorf("the question %q stands twice", row.Text)
	}
	q, err := l.questionNotes(row.Question)
	if err == nil {
		q.row, l.questionAt[row.id] = row.id, q
	}
	return err
}

func (l *loader) loadTree(animals []animalRow, nodes []nodeRow) error {
	for _, row := range animals {
		a, err := l.intern(row.name)
		if err != nil {
			return err
		}
		a.row, l.animalAt[row.id] = row.id, a
	}
	if len(l.animals) != len(animals) {
		return errors.New("an animal stands twice")
	}
	steps, rows, err := preorder(nodes, func(n nodeRow) Step {
		if n.isLeaf() {
			return Step{Animal: cmp.Or(n.spelling, l.name(n.text))}
		}
		return Step{Question: cmp.Or(n.spelling, l.wording(n.text))}
	})
	if err != nil {
		return err
	}
	questions := len(l.questions)
	if err := l.tree(steps, rows); err != nil {
		return err
	}
	if len(l.animals) != len(animals) || len(l.questions) != questions {
		return errors.New("a node's spelling is not that of its text")
	}
	for _, row := range animals {
		if err := l.loadAnimal(row); err != nil {
			return fmt.Errorf("the animal %q: %w", row.name, err)
		}
	}
	return nil
}

func (l *loader) loadAnimal(row animalRow) error {
	a := l.animalAt[row.id]
	for question, fact := range row.facts.all() {
		q := l.questionAt[question]
		if q == nil || !Fact(fact).valid() {
			return errors.New("a fact cannot be read")
		}
		l.amend(a, q, func(t *tally) { t.fact = Fact(fact) })
	}
	return l.animalNotes(Animal{
		Name: a.name, Games: row.games, Guessed: row.guessed, Confirmed: row.confirmed, KindOf: l.name(row.kindOf), Popularity: row.popularity,
	})
}

func (l *loader) loadEvidence(row evidenceRow) error {
	a, q := l.animalAt[row.animal], l.questionAt[row.question]
	if a == nil || q == nil {
		return errors.New("some evidence belongs to no animal or question")
	}
	if err := checkCounts(int(row.yes), int(row.no), int(row.probably), int(row.probablyNot)); err != nil {
		return err
	}
	l.addCounts(a, q, row.counts)
	return nil
}

func (l *loader) loadLesson(row lessonRow) error {
	address, err := parseAddress(row.address)
	if err != nil {
		return err
	}
	return l.lesson(row.id, Lesson{
		Animal: cmp.Or(row.spelling.animal, l.name(row.animal)), Rival: cmp.Or(row.spelling.rival, l.name(row.rival)),
		Question: cmp.Or(row.spelling.question, l.wording(row.question)), Yes: row.yes,
		Teacher: row.teacher, Address: address, At: time.Unix(row.at, 0), NewAnimal: row.newAnimal, NewQuestion: row.newQuestion,
	})
}

// loadGame passes over animals and questions that were removed since the game.
func (l *loader) loadGame(row gameRow) error {
	address, err := parseAddress(row.address)
	g := &game{row: row.id, at: row.at, owner: Owner{row.owner, row.guest, address}, animal: l.animalAt[row.animal], won: row.won, confirms: row.confirms}
	for question, r := range row.answers.all() {
		if q := l.questionAt[question]; q != nil && Reply(r).answers() {
			g.answers = append(g.answers, reply{q.index, Reply(r)})
		}
	}
	l.recent, l.lastGameRow = append(l.recent, g), row.id
	return err
}

func (n nodeRow) isLeaf() bool { return n.yes == 0 && n.no == 0 }

// preorder lists the nodes from the root down, with their rows. It fails unless
// they form exactly one tree.
func preorder(nodes []nodeRow, step func(nodeRow) Step) (steps []Step, rows []int64, err error) {
	unseen := make(map[int64]int, len(nodes))
	for i, n := range nodes {
		unseen[n.id] = i
	}
	for stack := []int64{rootRow}; len(stack) > 0; {
		id := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		i, ok := unseen[id]
		if !ok {
			return nil, nil, fmt.Errorf("node %d is missing, or has two parents", id)
		}
		delete(unseen, id)
		n := nodes[i]
		steps, rows = append(steps, step(n)), append(rows, id)
		if !n.isLeaf() {
			stack = append(stack, n.no, n.yes)
		}
	}
	if len(unseen) > 0 {
		return nil, nil, errors.New("some nodes cannot be reached from the root")
	}
	return steps, rows, nil
}
