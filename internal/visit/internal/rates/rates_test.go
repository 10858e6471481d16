package rates

import (
	"fmt"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"sshgames/internal/guard"
)

func TestASiteRegistersASchoolInADayButFewKeysInAWeek(t *testing.T) {
	for name, address := range map[string]func(n int) string{
		"IPv4":                    func(int) string { return "192.0.2.1" },
		"a new /64 for every key": func(n int) string { return fmt.Sprintf("2001:db8:0:%x::1", n) },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r, tried := New().NewKeys, 0
				takeFrom := func(address string) bool {
					tried++
					return r.Take(Actor{Key: fmt.Sprint("key", tried), Network: guard.Network(netip.MustParseAddr(address))}, "")
				}
				take := func(int) bool { return takeFrom(address(tried)) }
				for class := range 20 {
					for pupil := range 40 {
						if !take(pupil) {
							t.Fatalf("pupil %d of class %d is refused", pupil, class)
						}
					}
					time.Sleep(15 * time.Minute)
				}
				registered := tried
				for range 7*24 - 5 {
					time.Sleep(time.Hour)
					for take(0) {
						registered++
					}
				}
				if want := 1000 + 7*24*12; registered != want {
					t.Errorf("%d keys were registered in a week, want %d", registered, want)
				}
				if !takeFrom("192.0.2.2") || !takeFrom("2001:db8:1::1") || !r.Take(Actor{Key: "trusted"}, "") {
					t.Error("the limit reaches another site, or a trusted one")
				}
			})
		})
	}
}
