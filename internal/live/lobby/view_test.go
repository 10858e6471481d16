package lobby

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
)

func TestTheShownTablesFollowEveryChangeOfAListing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, rng := newLobby(t, newDisk()), rand.New(rand.NewPCG(1, 1))
		for change := range 3000 {
			code := fmt.Sprint(rng.IntN(3 * shownTables))
			listing := Listing{Code: code, Seats: 1 + rng.IntN(password.MaxSeats), Game: password, Playing: rng.IntN(2) == 0}
			if rng.IntN(3) == 0 {
				listing = Listing{}
			}
			l.mu.Lock()
			l.setListing(code, listing)
			want := l.list()
			l.mu.Unlock()
			if got := l.View().Tables; !slices.Equal(got, want) {
				t.Fatalf("after change %d the lobby shows %v, want %v", change, got, want)
			}
		}
	})
}
