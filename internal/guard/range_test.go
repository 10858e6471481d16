package guard

import "testing"

// A ban is found again by its text, so one range must have one spelling.
func TestRangeHasOneSpelling(t *testing.T) {
	for typed, want := range map[string]string{
		"192.0.2.77/24":    "192.0.2.0/24",
		"192.0.2.77":       "192.0.2.77/32",
		"::ffff:192.0.2.7": "192.0.2.7/32",
		"2001:DB8::1/64":   "2001:db8::/64",
	} {
		if got, err := ParseRange(typed); err != nil || got.String() != want {
			t.Errorf("%s gave %v, %v", typed, got, err)
		}
	}
}
