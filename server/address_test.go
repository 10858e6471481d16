package server

import (
	"net"
	"strings"
	"testing"
)

func TestPublicAddressBecomesArgumentsOfSSH(t *testing.T) {
	local := &net.TCPAddr{IP: net.IPv4(192, 0, 2, 1), Port: 2222}
	for given, want := range map[string]string{
		"": "-p 2222 192.0.2.1", ":22": "192.0.2.1", "[::]": "-p 2222 localhost",
		"example.org": "-p 2222 example.org", "example.org:": "-p 2222 example.org", "example.org:022": "example.org",
		"[::1]": "-p 2222 ::1", "::1": "-p 2222 ::1", "[::1]:22": "::1", "[2001:db8::1]:23": "-p 23 2001:db8::1",
	} {
		public, err := parsePublicAddress(given)
		if got := (&Server{public: public}).sshArguments(local); err != nil || got != want {
			t.Errorf("%q gave %q and %v", given, got, err)
		}
	}
	for _, given := range []string{"[::1", "::1]", "ssh://example.org", "example.org:ssh", "example.org:0", "example.org:65536", "a b", "-v", "a:1:2"} {
		if _, err := parsePublicAddress(given); err == nil || !strings.Contains(err.Error(), given) {
			t.Errorf("%q gave %v", given, err)
		}
	}
}
