package kb

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"sync"
	"time"

	"sshgames/internal/store/sqlitedb"
	"sshgames/internal/text"
	"sshgames/kb/dbfile"
	"sshgames/kb/guesser"
	"sshgames/kb/knowledge"
	"sshgames/kb/oracle"
	"sshgames/kb/trust"
	"sshgames/kb/wish"
)

// Errors about a file, to be matched with [errors.Is].
var (
	// ErrDamaged means that the file is corrupt, or is no knowledge base at all.
	ErrDamaged = sqlitedb.ErrDamaged
	// ErrNewer means that a later release wrote the file.
	ErrNewer = sqlitedb.ErrNewer
)

// Base is the shared tree and its evidence.
type Base struct {
	log     *slog.Logger
	db      *sqlitedb.DB
	subject text.Subject

	// saving admits one writer to the file at a time, and is taken before mu. Only
	// counts change without it: the tree, the names and the lessons need both.
	saving sync.Mutex

	sweeper *time.Timer // guarded by saving

	finished gameQueue

	mu sync.RWMutex // never held during I/O
	rooms
	wishes wish.List

	saver     *time.Timer        // pending while counts wait for the disk
	inFlight  knowledge.Outcomes // recorded games in the commit that is under way
	closed    bool               // set under saving too
	rewriting bool
	meanwhile []Outcome // recorded during a rewrite
}

// rooms are the knowledge, and all that is derived from it. None of them locks.
type rooms struct {
	k      *knowledge.Knowledge
	model  *guesser.Model
	judge  *trust.Judge
	oracle *oracle.Oracle
}

func newRooms(k *knowledge.Knowledge) rooms {
	k.Unsaved = knowledge.NewUnsaved()
	m := guesser.New(k)
	return rooms{k, m, trust.NewJudge(k, m), oracle.New(k, m)}
}

// Options adjust [Open]. The zero value is usable.
type Options struct {
	// Seed gives the content of a new file. The default is one dog.
	Seed func() (Snapshot, error)
	// Log receives warnings. The default is slog's.
	Log *slog.Logger
	// OnDamage returns advice for the warning about a damaged file.
	OnDamage func() string
	// BeforeUpgrade takes a backup, with [Copy], of a file in an older format that
	// is about to be upgraded. If it fails, so does Open, and the file stays as it
	// was. The default puts a copy beside the file.
	BeforeUpgrade func(context.Context) error
	// BuiltIn gives the built-in animals, whose facts are of this Edition. A file that has
	// an earlier one gets the mended facts. That needs BeforeUpgrade, which is called first.
	BuiltIn func() (Snapshot, error)
	Edition int
}

// Open loads the file at path. If there is none, it warns and creates one. A
// damaged file is moved aside first, with a warning that says where. A file of a
// newer format ([ErrNewer]), or one that cannot be opened, is an error and stays untouched.
func Open(path string, opts Options) (*Base, error) {
	b := &Base{log: cmp.Or(opts.Log, slog.Default())}
	err := b.load(path, opts)
	switch {
	case err == nil:
		return b, nil
	case errors.Is(err, fs.ErrNotExist):
		// A link into a volume that is not mounted must not be replaced.
		if _, statErr := os.Lstat(path); statErr == nil {
			return nil, err
		}
		b.log.Warn("no existing database is available; starting a new tree", "path", path)
	case errors.Is(err, ErrDamaged):
		aside, moveErr := sqlitedb.SetAside(path, "damaged")
		if moveErr != nil {
			return nil, fmt.Errorf("%w, and cannot be moved aside: %w", err, moveErr)
		}
		log := b.log.With("moved_to", aside, "cause", err)
		if opts.OnDamage != nil {
			log = log.With("advice", opts.OnDamage())
		}
		log.Warn("the database is unreadable and was moved aside; starting a new tree")
	default:
		return nil, err
	}

	seed := Snapshot{Tree: []Step{{Animal: "dog"}}}
	if opts.Seed != nil {
		if seed, err = opts.Seed(); err != nil {
			return nil, err
		}
	}
	if err := Write(context.Background(), path, seed); err != nil {
		return nil, err
	}
	if err := b.load(path, opts); err != nil {
		return nil, err
	}
	return b, nil
}

func (b *Base) load(path string, opts Options) (err error) {
	ctx := context.Background()
	var k *knowledge.Knowledge
	var edition int
	backup := opts.BeforeUpgrade
	b.db, err = dbfile.Format.Open(ctx, path, sqlitedb.Options{
		Backup: opts.BeforeUpgrade,
		OnUpgrade: func(from int) {
			b.log.Info("the database has an older format; converting a large one takes a while", "path", path, "format", from)
			backup = func(context.Context) error { return nil } // The upgrade takes one.
		},
		Load: func(tx *sql.Tx) (err error) {
			if k, err = dbfile.Load(ctx, tx); err == nil {
				edition, err = dbfile.Edition(ctx, tx)
			}
			if err == nil {
				b.wishes, err = dbfile.LoadWishes(ctx, tx)
			}
			return err
		},
	})
	if err != nil {
		return err
	}
	if edition < opts.Edition {
		if err := b.revise(ctx, k, opts, backup); err != nil {
			// The cause is not wrapped: whatever it is, Open must not begin a new tree.
			return errors.Join(errors.New(err.Error()), b.db.Close())
		}
	}
	b.rooms, b.subject = newRooms(k), k.Subject
	b.saving.Lock()
	b.sweeper = time.AfterFunc(sweepEvery, b.sweepWhenDue)
	b.saving.Unlock()
	b.sweepWhenDue()
	return nil
}

// Close saves what is waiting and closes the file, which then holds everything.
// Reading still works afterwards; lessons and edits fail, and Record no longer
// reaches the disk.
func (b *Base) Close() error {
	b.saving.Lock()
	defer b.saving.Unlock()
	b.mu.Lock()
	wasClosed := b.closed
	b.closed = true
	b.sweeper.Stop()
	b.mu.Unlock()
	if wasClosed {
		return b.db.Close()
	}
	err := b.saveWaiting(context.Background())
	if err != nil {
		err = fmt.Errorf("lost the counts of %s: %w", text.Count(b.Unsaved(), "game"), err)
	}
	return errors.Join(err, b.db.Close())
}
