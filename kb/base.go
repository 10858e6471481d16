package kb

import (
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
)

const (
	// countDelay is how long counts wait in memory, so that many share a commit.
	countDelay = time.Second
	// maxUnsaved bounds the games held back while the disk refuses them.
	maxUnsaved = 50_000
)

// Base is the shared tree and its evidence.
type Base struct {
	log *slog.Logger

	// saving admits one writer to the file at a time, and is taken before mu.
	// The shape of the tree changes only under both.
	saving sync.Mutex
	store  store

	mu      sync.RWMutex // never held during I/O
	k       *knowledge
	unsaved []Outcome
	timer   *time.Timer // pending while unsaved is not empty
	closed  bool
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
}

// Open loads the file at path. If there is none, it warns and creates one. A
// damaged file is moved aside first, with a warning that says where. A file of a
// newer format, or one that cannot be opened, is an error and stays untouched.
func Open(path string, opts Options) (*Base, error) {
	b := &Base{log: opts.Log}
	if b.log == nil {
		b.log = slog.Default()
	}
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
	case errors.Is(err, sqlitedb.ErrDamaged):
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
	if err := Write(path, seed); err != nil {
		return nil, err
	}
	if err := b.load(path, opts); err != nil {
		return nil, err
	}
	return b, nil
}

func (b *Base) load(path string, opts Options) (err error) {
	ctx := context.Background()
	b.store.db, err = format.Open(ctx, path, sqlitedb.Options{
		Backup: opts.BeforeUpgrade,
		Load: func(tx *sql.Tx) (err error) {
			b.k, err = load(ctx, tx)
			return err
		},
	})
	return err
}

// Record counts a finished game, and adds its answers to its animal's evidence.
//
// Pre: none; unknown animals and questions are passed over. Post: every game sees
// the counts at once, and the file gets them about a second later.
func (b *Base) Record(o Outcome) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.queue(b.k.addOutcome(o))
}

// queue holds outcomes for the next save. The caller holds mu.
func (b *Base) queue(outcomes ...Outcome) {
	b.unsaved = append(b.unsaved, outcomes[:min(len(outcomes), maxUnsaved-len(b.unsaved))]...)
	if b.timer != nil || b.closed || len(b.unsaved) == 0 {
		return
	}
	b.timer = time.AfterFunc(countDelay, func() {
		if err := b.saveCounts(); err != nil {
			b.log.Error("cannot save the counts of games; will try again", "error", err)
		}
	})
}

// takeUnsaved empties the queue. The caller holds mu.
func (b *Base) takeUnsaved() []Outcome {
	if b.timer != nil {
		b.timer.Stop()
	}
	outcomes := b.unsaved
	b.unsaved, b.timer = nil, nil
	return outcomes
}

func (b *Base) saveCounts() error {
	b.saving.Lock()
	defer b.saving.Unlock()
	b.mu.Lock()
	outcomes := b.takeUnsaved()
	b.mu.Unlock()
	if len(outcomes) == 0 {
		return nil
	}
	err := b.store.count(outcomes)
	if err != nil {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.queue(outcomes...)
	}
	return err
}

// Close saves what is waiting and closes the file.
//
// Pre: none. Post: the one file holds everything. Reading still works; Teach
// fails, and Record no longer reaches the disk.
func (b *Base) Close() error {
	b.mu.Lock()
	b.closed = true
	b.mu.Unlock()
	return errors.Join(b.saveCounts(), b.store.db.Close())
}
