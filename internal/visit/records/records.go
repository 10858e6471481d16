// Package records shows what players have done: profiles, boards and daily results. It
// also keeps their collections of animals.
package records

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/internal/visit/internal/arcade"
)

const (
	// maxWaitingFinds is how many finds wait for a slow or failing disk, before further ones are lost.
	maxWaitingFinds = 50_000
	// findDelay is how long finds wait, so that many share a commit.
	findDelay = time.Second
)

// A Keeper is what all readers share. It is safe for concurrent use.
type Keeper struct {
	arcade     *arcade.Arcade
	top        topCache
	collecting *arcade.Chore

	mu      sync.Mutex
	waiting []players.Find // until they are stored
	lost    int            // since the last try
}

// NewKeeper returns a keeper, which the caller must Close.
func NewKeeper(a *arcade.Arcade) *Keeper {
	k := &Keeper{arcade: a}
	k.collecting = a.NewChore("add animals to players' collections", findDelay, k.storeFinds)
	return k
}

// A Reader is the records as one visitor may see them.
type Reader struct {
	keeper  *Keeper
	visitor *arcade.Visitor
}

// Reader returns a visitor's.
func (k *Keeper) Reader(v *arcade.Visitor) *Reader { return &Reader{k, v} }

// Collect adds an animal to a player's collection, and does not wait for the disk.
func (k *Keeper) Collect(p round.Player, animal string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	switch {
	case p.Guest:
	case len(k.waiting) == maxWaitingFinds:
		k.lost++
	default:
		k.waiting = append(k.waiting, players.Find{PlayerID: p.ID, Animal: animal, At: time.Now()})
		k.collecting.Soon()
	}
}

func (k *Keeper) storeFinds(ctx context.Context) error {
	k.mu.Lock()
	batch, lost := k.waiting, k.lost
	k.lost = 0
	k.mu.Unlock()
	if lost > 0 {
		k.arcade.Log.Error("too many animals are waiting for players' collections", "lost", lost)
	}
	if len(batch) == 0 {
		return nil
	}
	if err := k.arcade.Players.Collect(ctx, batch); err != nil {
		return fmt.Errorf("cannot add %s to players' collections: %w", text.Count(len(batch), "animal"), err)
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	k.waiting = slices.Clone(k.waiting[len(batch):])
	return nil
}

// Settle waits, though not for long, until the store has all that a player has just done.
func (k *Keeper) Settle(ctx context.Context, playerID string) {
	k.arcade.Lobby.Settle(ctx, playerID)
	ctx, stop := context.WithTimeout(ctx, time.Second)
	defer stop()
	_ = k.collecting.Now(ctx)
}

// Close tries once more to store what is waiting.
func (k *Keeper) Close() error {
	defer k.collecting.Stop()
	return k.collecting.Now(context.Background())
}
