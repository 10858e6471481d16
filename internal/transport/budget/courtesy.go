package budget

import "time"

// A budget bounds each address, but enough addresses within theirs still fill the
// processors. Go then serves everybody in one line, so all would wait alike. To prevent
// that, a heavy address goes to the back of the line several times before each piece.
const (
	// An address is heavy once it has begun pieces more often than calmPace, by calmBurst
	// of them. It stays so for heavyFor at most after it has calmed down.
	calmPace  = 200 * time.Millisecond
	calmBurst = 20
	heavyFor  = 2 * time.Second

	maxYields = 12
	// emptyLine is the most that a yield takes if nothing else is waiting for a processor.
	emptyLine = 200 * time.Microsecond
)

// ask counts a piece, and reports whether the address is heavy: it asks more often than a
// person does, or for much work. It needs the account's lock.
func (a *Account) ask(now time.Time) (heavy bool) {
	const allowed = calmBurst * calmPace
	early := min(max(a.calmAt.Sub(now), 0)+calmPace, allowed+heavyFor)
	a.calmAt = now.Add(early)
	return early > allowed || a.ahead(now) > lightUse
}

// giveWay lets those who are waiting for a processor go first.
func (l *Ledger) giveWay() {
	for range maxYields {
		began := time.Now()
		l.yield()
		if time.Since(began) < emptyLine {
			return
		}
	}
}
