package heap

import (
	"math"
	"time"
)

const (
	// crowd is the number of goroutines, some 3,000 connections' worth, from which a
	// collection lasts long enough for players to feel it.
	crowd = 27_000
	// spacing is the time between a crowd's collections, if there is room for the garbage.
	spacing   = 150 * time.Second
	readEvery = 2 * time.Second
	// maxGarbage is the most bytes that may gather, however large the machine is.
	maxGarbage = 2560 << 20
)

// These are settings of GOGC: how much garbage may gather, in percent of what is live.
const (
	arriving = 40
	tight    = 75
	// off leaves it to the pacer to begin a collection. At any other setting, the
	// runtime begins one every two minutes, however little garbage there is.
	off = -1
)

// A reading is the state of the runtime at one moment. Its sizes are in bytes.
type reading struct {
	at          time.Time
	goroutines  float64
	collections float64 // ever
	garbage     float64 // what the heap has gained since the last collection
	scanned     float64 // by the last collection, which is what GOGC is a percentage of
	kept        float64 // the live heap, and all stacks
}

// A pacer spends spare memory on making a crowd's collections rare.
type pacer struct {
	memory    float64 // bytes that the process may use, or 0 if that is unknown
	last      reading
	growing   bool
	collected time.Time // about when the last collection ended
}

// advise returns the setting of GOGC that suits the time since the last reading, and
// whether to collect now.
func (p *pacer) advise(now reading) (percent int, collect bool) {
	last, wasGrowing := p.last, p.growing
	p.last, p.growing = now, now.goroutines > 1.02*last.goroutines
	if now.collections > last.collections || p.collected.IsZero() {
		p.collected = now.at
	}
	spare := min(p.memory/2-now.kept, maxGarbage)
	switch {
	case now.goroutines < crowd:
		return tight, false
	case p.growing:
		// Handshakes make much garbage, but not for long, and would set the server's peak size.
		return arriving, false
	case spare < now.scanned*tight/100:
		return tight, false
	}
	// Once a crowd has arrived, the room that its handshakes took can serve for its keys.
	return off, wasGrowing || now.garbage > spare || now.at.Sub(p.collected) >= spacing
}

// backstop returns the memory limit that goes with a setting of GOGC. With the collector
// off, the runtime must hold the line itself: a pacer on an overloaded server runs late.
// It lies well beyond the pacer's own line, since the runtime works hard as it nears a limit.
func (p *pacer) backstop(percent int) int64 {
	if percent != off {
		return math.MaxInt64
	}
	return int64(p.last.kept + 2*maxGarbage)
}
