package heap

import "time"

const (
	// crowd is the number of goroutines, some 3,000 connections' worth, from which a
	// collection lasts long enough for players to feel it.
	crowd = 27_000
	// spacing is the time that a crowd should have between collections.
	spacing   = 90 * time.Second
	readEvery = 2 * time.Second
)

// These are settings of GOGC: how much garbage may gather, in percent of what is live.
const (
	arriving = 40
	tight    = 75
	loosest  = 600
	step     = 25
)

// A reading is the state of the runtime at one moment. Its sizes are in bytes.
type reading struct {
	at         time.Time
	goroutines float64
	allocated  float64 // ever
	scanned    float64 // by the last collection, which is what GOGC is a percentage of
	kept       float64 // the live heap, and all stacks
}

// A pacer spends spare memory on making a crowd's collections rare.
type pacer struct {
	memory float64 // bytes that the process may use, or 0 if that is unknown
	last   reading
	rate   float64 // bytes of garbage a second, at their recent highest
}

// percent returns the setting of GOGC that suits the time since the last reading.
func (p *pacer) percent(now reading) int {
	last := p.last
	p.last = now
	switch {
	case now.goroutines < crowd:
		p.rate = 0
		return tight
	case now.goroutines > 1.01*last.goroutines:
		// Handshakes make much garbage, but not for long, and would set the server's peak size.
		p.rate = 0
		return arriving
	}
	// The rate falls slowly, so that a lull does not bring on a collection.
	p.rate = max(0.95*p.rate, (now.allocated-last.allocated)/now.at.Sub(last.at).Seconds())
	wanted := p.rate * spacing.Seconds()
	spare := p.memory/2 - now.kept
	percent := min(100*min(wanted, spare)/max(now.scanned, 1), loosest)
	return max(int(percent)/step*step, tight)
}
