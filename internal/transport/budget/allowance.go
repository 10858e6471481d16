package budget

import (
	"time"

	"golang.org/x/time/rate"
)

// An allowance is a rate of work, whose tokens are microseconds. It is safe for concurrent use.
type allowance struct{ *rate.Limiter }

func newAllowance(perSecond, burst time.Duration) allowance {
	return allowance{rate.NewLimiter(rate.Limit(perSecond.Seconds()*1e6), int(max(burst.Microseconds(), 1)))}
}

// take counts work only if there is enough left for it, and reports whether there was.
func (a allowance) take(now time.Time, work time.Duration) bool {
	return a.AllowN(now, int(work.Microseconds()))
}

// charge counts work, even if that makes a debt.
func (a allowance) charge(now time.Time, work time.Duration) {
	// A limiter ignores a reservation that is larger than its burst.
	for left, burst := int(work.Microseconds()), a.Burst(); left > 0; left -= burst {
		a.ReserveN(now, min(left, burst))
	}
}

// debt returns how long it takes until more work is allowed.
func (a allowance) debt() time.Duration {
	return time.Duration(max(-a.Tokens(), 0) / float64(a.Limit()) * float64(time.Second))
}
