package dbfile

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"sshgames/internal/store/sqlitedb"
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// A loader turns the file's rows into knowledge, through the same checks as a snapshot.
type loader struct {
	knowledge.Builder
	animalAt   map[int64]*knowledge.Animal // by row
	questionAt map[int64]*knowledge.Question
}

func damaged(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", sqlitedb.ErrDamaged, err)
}

// read passes on a table's rows. An error from use means that the file is damaged.
func read[R any](ctx context.Context, tx *sql.Tx, t table[R], use func(R) error) func() error {
	return func() error { return t.scan(ctx, tx, func(row R) error { return damaged(use(row)) }) }
}

// Load reads the whole file, and checks every invariant.
func Load(ctx context.Context, tx *sql.Tx) (*knowledge.Knowledge, error) {
	l := &loader{knowledge.NewBuilder(), map[int64]*knowledge.Animal{}, map[int64]*knowledge.Question{}}
	var animals []animalRow
	var nodes []nodeRow
	var totals totalsRow
	err := inTurn(
		read(ctx, tx, questionsTable, l.loadQuestion),
		read(ctx, tx, animalsTable, func(row animalRow) error { animals = append(animals, row); return nil }),
		read(ctx, tx, nodesTable, func(row nodeRow) error { nodes = append(nodes, row); return nil }),
		func() error { return damaged(l.loadTree(animals, nodes)) },
		read(ctx, tx, namesTable, func(row nameRow) error { return l.AddName(terms.OtherName{Name: row.name, Animal: l.name(row.animal)}) }),
		read(ctx, tx, evidenceTable, l.loadEvidence),
		read(ctx, tx, lessonsTable, l.loadLesson),
		read(ctx, tx, gamesTable, l.loadGame),
		read(ctx, tx, removalsTable, l.loadRemoval),
		read(ctx, tx, retiredTable, func(row retiredRow) error {
			return l.RetiredText(terms.Retired{Digest: row.digest, Animal: l.name(row.animal), Question: l.wording(row.question)})
		}),
		func() error {
			return tx.QueryRowContext(ctx, `SELECT coalesce(sum(games), 0), coalesce(sum(won), 0), coalesce(max(last_id), 0),
				coalesce(max(subject), ''), coalesce(max(proper_names), 0) != 0 FROM totals`).
				Scan(&totals.games, &totals.won, &totals.lastID, &l.Subject.Noun, &l.Subject.Proper)
		},
		func() error { return damaged(cmp.Or(l.About(l.Subject), l.Totals(totals.games, totals.won))) },
	)
	if err != nil {
		return nil, err
	}
	l.LastRow = max(l.LastRow, totals.lastID)
	l.Measure()
	return l.Knowledge, nil
}

// name and wording return "" for a row that is not there.
func (l *loader) name(row int64) string {
	if a := l.animalAt[row]; a != nil {
		return a.Name
	}
	return ""
}

func (l *loader) wording(row int64) string {
	if q := l.questionAt[row]; q != nil {
		return q.Text
	}
	return ""
}

func (l *loader) loadQuestion(row questionRow) error {
	if l.Question(row.Text) != nil {
		return fmt.Errorf("the question %q stands twice", row.Text)
	}
	q, err := l.QuestionNotes(row.Question)
	if err == nil {
		q.Row, l.questionAt[row.id] = row.id, q
	}
	return err
}

func (l *loader) loadTree(animals []animalRow, nodes []nodeRow) error {
	for _, row := range animals {
		a, err := l.Intern(row.name)
		if err != nil {
			return err
		}
		a.Row, l.animalAt[row.id] = row.id, a
	}
	if len(l.Animals) != len(animals) {
		return errors.New("an animal stands twice")
	}
	steps, rows, err := preorder(nodes, func(n nodeRow) terms.Step {
		if n.isLeaf() {
			return terms.Step{Animal: cmp.Or(n.spelling, l.name(n.text))}
		}
		return terms.Step{Question: cmp.Or(n.spelling, l.wording(n.text))}
	})
	if err != nil {
		return err
	}
	questions := len(l.Questions)
	if err := l.Tree(steps, rows); err != nil {
		return err
	}
	if len(l.Animals) != len(animals) || len(l.Questions) != questions {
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
		if q == nil || !terms.Fact(fact).Valid() {
			return errors.New("a fact cannot be read")
		}
		l.Amend(a, q, func(t *knowledge.Tally) { t.Fact = terms.Fact(fact) })
	}
	return l.AnimalNotes(terms.Animal{
		Name: a.Name, Games: row.games, Guessed: row.guessed, Confirmed: row.confirmed, KindOf: l.name(row.kindOf), Popularity: row.popularity,
	})
}

func (l *loader) loadEvidence(row evidenceRow) error {
	a, q := l.animalAt[row.animal], l.questionAt[row.question]
	if a == nil || q == nil {
		return errors.New("some evidence belongs to no animal or question")
	}
	if err := knowledge.CheckCounts(int(row.Yes), int(row.No), int(row.Probably), int(row.ProbablyNot)); err != nil {
		return err
	}
	l.AddCounts(a, q, row.Counts)
	return nil
}

func (l *loader) loadLesson(row lessonRow) error {
	address, err := parseAddress(row.address)
	if err != nil {
		return err
	}
	return l.Lesson(row.id, terms.Lesson{
		Animal: cmp.Or(row.spelling.Animal, l.name(row.animal)), Rival: cmp.Or(row.spelling.Rival, l.name(row.rival)),
		Question: cmp.Or(row.spelling.Question, l.wording(row.question)), Yes: row.yes,
		Teacher: row.teacher, Address: address, At: time.Unix(row.at, 0), NewAnimal: row.newAnimal, NewQuestion: row.newQuestion,
	})
}

func (l *loader) loadRemoval(row removalRow) error {
	var r terms.Removal
	if err := json.Unmarshal([]byte(row.record), &r); err != nil {
		return fmt.Errorf("a removal cannot be read: %w", err)
	}
	return l.Removal(row.id, r)
}

// loadGame passes over animals and questions that were removed since the game.
func (l *loader) loadGame(row gameRow) error {
	address, err := parseAddress(row.address)
	g := &knowledge.Game{Row: row.id, At: row.at, Owner: terms.Owner{ID: row.owner, Guest: row.guest, Address: address}, Animal: l.animalAt[row.animal], Won: row.won, Confirms: row.confirms}
	for question, r := range row.answers.all() {
		if q := l.questionAt[question]; q != nil && terms.Reply(r).IsAnswer() {
			g.Answers = append(g.Answers, knowledge.Answer{Question: q.Index, Reply: terms.Reply(r)})
		}
	}
	l.Keep(g)
	return err
}

func (n nodeRow) isLeaf() bool { return n.yes == 0 && n.no == 0 }

// preorder lists the nodes from the root down, with their rows. It fails unless
// they form exactly one tree.
func preorder(nodes []nodeRow, step func(nodeRow) terms.Step) (steps []terms.Step, rows []int64, err error) {
	unseen := make(map[int64]int, len(nodes))
	for i, n := range nodes {
		unseen[n.id] = i
	}
	for stack := []int64{knowledge.RootRow}; len(stack) > 0; {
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
