package admin

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/kb"
)

func reports(c call) error {
	return list(c, func(limit int) ([]players.Report, error) { return c.Players.Reports(context.Background(), limit) }, func(r players.Report) string {
		return fmt.Sprintf("%d  %s  %s reported the %s %q", r.ID, stamp(r.At), r.Reporter, r.Kind, r.Text)
	})
}

func dismiss(c call) error {
	id, err := strconv.ParseInt(c.args, 10, 64)
	if err != nil {
		return errUsage
	}
	switch n, err := c.Players.Dismiss(context.Background(), id); {
	case err != nil:
		return err
	case n == 0:
		return fmt.Errorf("there is no report %d", id)
	}
	return c.done(fmt.Sprintf("dismissed report %d", id))
}

func lessons(c call) error {
	return list(c, func(limit int) ([]kb.Lesson, error) { return c.Lessons(limit), nil }, func(l kb.Lesson) string {
		return fmt.Sprintf("%s  %s: %q against %q by %q, %v", stamp(l.At), l.Teacher.Name, l.Animal, l.Rival, l.Question, kb.ReplyOf(l.Yes))
	})
}

func (c call) rewrite(edit func(*kb.Snapshot) error) error {
	err := c.Animals.Rewrite(edit)
	if err == nil {
		c.Lobby.ClearFeed()
	}
	return err
}

// change applies an edit that takes two texts, each tidied as a player's would be.
func (c call) change(format string, tidy func(string) (string, error), edit func(s *kb.Snapshot, first, second string) error) error {
	first, second, err := c.pair()
	if err != nil {
		return err
	}
	first, _ = tidy(first) // an imported one may break the rules for new ones
	if second, err = tidy(second); err != nil {
		return err
	}
	if err := c.rewrite(func(s *kb.Snapshot) error { return edit(s, first, second) }); err != nil {
		return err
	}
	return c.done(fmt.Sprintf(format, first, second))
}

func rename(c call) error { return c.change("renamed %q to %q", text.Animal, renameAnimal) }

func reword(c call) error { return c.change("reworded %q as %q", text.StoredQuestion, rewordQuestion) }

func merge(c call) error {
	if name, err := c.one(); err == nil {
		if _, known := c.Animals.Find(name); known {
			c.args = name + " = " + name
		}
	}
	return c.change("merged %q into %q", text.Animal, mergeAnimals)
}

func remove(c call) error {
	name, err := c.one()
	if err != nil {
		return err
	}
	name, _ = text.Animal(name)
	if err := c.rewrite(func(s *kb.Snapshot) error { return removeAnimal(s, name) }); err != nil {
		return err
	}
	return c.done(fmt.Sprintf("removed %q", name))
}

func undo(c call) error {
	name, err := c.one()
	if err != nil {
		return err
	}
	var u undoing
	edit := func(s *kb.Snapshot) (err error) {
		if u, err = undoTeacher(s, c.teacherID(s, name)); err == nil && u.lessons == 0 {
			return fmt.Errorf("there are no lessons by %q", name)
		}
		return err
	}
	if c.yes {
		err = c.rewrite(edit)
	} else {
		err = edit(new(c.Animals.Snapshot()))
	}
	if err != nil {
		return err
	}

	lines := []string{text.Count(u.lessons, "lesson") + " by " + name + "."}
	note := func(format string, texts []string) {
		for _, t := range texts {
			lines = append(lines, fmt.Sprintf(format, t))
		}
	}
	note("  goes: %q", u.animals)
	note("  stays, since others taught about it too: %q", u.shared)
	note("  stays, since others' lessons need it (reword it if you must): %q", u.needed)
	if !c.yes {
		return c.print(append(lines, "Nothing has changed. To go ahead, add --yes.")...)
	}
	return cmp.Or(c.print(lines...), c.done("undid "+text.Count(u.lessons, "lesson")+" by "+name))
}

// teacherID finds a teacher by their name today, or else by the ID or name on a
// lesson, which is all that a guest or an imported teacher has.
func (c call) teacherID(s *kb.Snapshot, name string) string {
	if p, err := c.Players.ByName(context.Background(), name); err == nil {
		return p.ID
	}
	for _, l := range s.Lessons {
		if text.Same(l.Teacher.Name, name) {
			return l.Teacher.ID
		}
	}
	return name
}
