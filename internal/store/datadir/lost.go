package datadir

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"sshgames/internal/store/durable"
	"sshgames/internal/store/players"
	"sshgames/internal/store/sqlitedb"
	"sshgames/kb"
)

// An empty file beside a database in a backup, with one of these added to its name,
// keeps that backup from being pruned.
const (
	lostMark     = ".lost"     // it is the last good copy of a database that was lost
	restoredMark = ".restored" // it was that, and has been put back
)

// KeepLastGood marks the newest good backup of a database that is damaged or missing,
// if there is one. It must succeed before an empty database takes the place of the lost
// one, whose backups would otherwise be pruned in favour of empty ones.
func (d Dir) KeepLastGood(ctx context.Context, db Database) error {
	paths, err := d.backupsOf(db)
	if err != nil {
		return fmt.Errorf("cannot look for the last good backup of %s: %w", db.Path(d), err)
	}
	hopeful, _, _ := db.sift(ctx, paths)
	if err := ctx.Err(); err != nil {
		return err
	}
	for _, path := range hopeful {
		if err := mark(path + lostMark); err != nil {
			return fmt.Errorf("cannot keep the last good backup of %s: %w", db.Path(d), err)
		}
	}
	return nil
}

// sift checks copies of a database until one is good. It returns that one, after any that
// could not be checked and so may be good too, and why the first of those could not be.
func (db Database) sift(ctx context.Context, paths []string) (hopeful []string, good bool, unchecked error) {
	for _, path := range paths {
		if _, err := db.Check(ctx, path); err == nil {
			return append(hopeful, path), true, unchecked
		} else if !errors.Is(err, sqlitedb.ErrDamaged) {
			hopeful, unchecked = append(hopeful, path), cmp.Or(unchecked, err)
		}
	}
	return hopeful, false, unchecked
}

// mark creates an empty file, unless it is there.
func mark(path string) error {
	if !isMissing(path) {
		return nil
	}
	return durable.Create(path, func(string) error { return nil })
}

// Losses has a message for each backup that [Dir.KeepLastGood] has marked, until
// somebody restores or deletes it.
func (d Dir) Losses() (losses []string) {
	for _, db := range databases {
		paths, _ := d.backupsOf(db)
		for _, path := range paths {
			if !isMissing(path + lostMark) {
				losses = append(losses, fmt.Sprintf(
					"%s was lost and begun afresh. To go back to its last good backup, stop the server and run: %s\n"+
						"To do without that backup, and end this warning, delete %s", db.Path(d), d.command("restore", path), path+lostMark))
			}
		}
	}
	return losses
}

// noteRestored ends the warning about a backup of this folder that has been put back.
func (d Dir) noteRestored(s source) error {
	restored, err := os.Stat(s.from)
	if err != nil {
		return err
	}
	paths, _ := d.backupsOf(s.Database)
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && os.SameFile(info, restored) && !isMissing(path+lostMark) {
			return durable.Rename(path+lostMark, path+restoredMark)
		}
	}
	return nil
}

func (d Dir) isMarked() bool {
	return slices.ContainsFunc(databases, func(db Database) bool {
		return !isMissing(db.Path(d)+lostMark) || !isMissing(db.Path(d)+restoredMark)
	})
}

func (d Dir) playersMarker() string { return filepath.Join(string(d), ".had-players") }

// MarkPlayers notes that the folder has a players.db, so that its loss is noticed.
func (d Dir) MarkPlayers() error { return mark(d.playersMarker()) }

// MissingPlayers returns an error, with advice, if players.db is not there although
// the folder has had one. A new folder, or one that only import has written, has not.
func (d Dir) MissingPlayers(ctx context.Context) error {
	if !isMissing(d.Players()) {
		return nil
	}
	sign := d.signOfPlayers(ctx)
	if sign == "" {
		return nil
	}
	return fmt.Errorf("%s is missing, though %s; %s", d.Players(), sign, d.Advice(ctx, Players))
}

// MissingAnimals returns an error, with advice, if animal.db is not there although
// backups of it are.
func (d Dir) MissingAnimals(ctx context.Context) error {
	if backups, _ := d.backupsOf(Animals); len(backups) == 0 || !isMissing(d.Animals()) {
		return nil
	}
	return fmt.Errorf("%s is missing; %s", d.Animals(), d.Advice(ctx, Animals))
}

// signOfPlayers says what shows that the folder has had a players.db, or returns "".
// Earlier releases left no marker.
func (d Dir) signOfPlayers(ctx context.Context) string {
	entries, _ := os.ReadDir(string(d))
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, Players.Path("")) {
			return name + " is there"
		}
	}
	backups, _ := d.backupsOf(Players)
	switch {
	case !isMissing(d.playersMarker()):
		return "a server has kept players here"
	case len(backups) > 0:
		return "there are backups of it"
	case !isMissing(d.HostKeys()) && d.hasKeyedTeachers(ctx): // An import brings teachers too, but no host key.
		return "animal.db has lessons from players with keys"
	default:
		return ""
	}
}

func (d Dir) hasKeyedTeachers(ctx context.Context) bool {
	s, _ := kb.Read(ctx, d.Animals())
	return slices.ContainsFunc(s.Lessons, func(l kb.Lesson) bool { return l.Teacher.ID != "" && !players.IsGuest(l.Teacher.ID) })
}

// Advice says what can be done about a lost or damaged database.
func (d Dir) Advice(ctx context.Context, db Database) string {
	paths, unlisted := d.backupsOf(db)
	hopeful, good, unchecked := db.sift(ctx, paths)
	var advice string
	switch unchecked = cmp.Or(unlisted, unchecked); {
	case good && unchecked != nil:
		advice = fmt.Sprintf("a newer backup could not be checked (%v); ", unchecked)
		fallthrough
	case good:
		advice += "to go back to the newest good backup, stop the server and run: " + d.command("restore", hopeful[len(hopeful)-1])
	case unchecked != nil:
		advice = fmt.Sprintf("the backups could not be checked: %v", unchecked)
	default:
		advice = fmt.Sprintf("there is no good backup in %s; to go back to one from elsewhere, run: %s", d.backups(), d.command("restore", "BACKUP"))
	}
	if db.Path(d) == d.Players() {
		advice += "; to start afresh with no names, scores or bans, run: " + d.command("new-players")
	}
	return advice
}

// command returns what to type in a shell to run a subcommand on this folder.
func (d Dir) command(name string, args ...string) string {
	line := "sshgames " + name
	for _, word := range append([]string{"--data", string(d)}, args...) {
		line += " " + quoted(word)
	}
	return line
}

var plainWord = regexp.MustCompile(`^[\w./:-]+$`)

func quoted(word string) string {
	switch {
	case plainWord.MatchString(word):
		return word
	case runtime.GOOS == "windows":
		return `"` + word + `"`
	default:
		return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
	}
}
