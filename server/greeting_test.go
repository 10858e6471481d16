package server

import (
	"io"
	"net"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

func TestGreetingReadsAnOfferHoweverItIsSplitAndReplaysAll(t *testing.T) {
	payload := gossh.Marshal(offer{KeyExchanges: slices.Repeat([]string{"a long list"}, 300), HostKeys: []string{"ssh-rsa"}})
	packet := gossh.Marshal(struct{ Packet string }{"\x00" + string(payload)})
	for _, c := range []struct {
		name, sent string
		lacks      bool
		waits      time.Duration
	}{
		{"an offer", "SSH-2.0-old\r\n" + string(packet), true, 0},
		{"half of one", "SSH-2.0-old\r\n" + string(packet[:100]), false, offerTime},
		{"an empty packet", "SSH-2.0-old\r\n\x00\x00\x00\x00\x00", false, 0},
		{"no SSH", "GET / HTTP/1.0\r\n", false, 0},
	} {
		for _, size := range []int{1, 1000, maxPacket} {
			synctest.Test(t, func(t *testing.T) {
				ours, theirs := net.Pipe()
				go func() {
					_, _ = io.CopyN(io.Discard, theirs, int64(len(greeting)))
					for part := range slices.Chunk([]byte(c.sent), size) {
						_, _ = theirs.Write(part)
					}
				}()
				began := time.Now()
				conn, o := greet(ours, offerTime)
				orFatal(t, theirs.Close())
				replayed, _ := io.ReadAll(conn)
				if o.lacks(gossh.KeyAlgoED25519) != c.lacks || time.Since(began) != c.waits || string(replayed) != c.sent {
					t.Errorf("%s in parts of %d: %q after %v, and %d bytes replayed", c.name, size, o.HostKeys, time.Since(began), len(replayed))
				}
			})
		}
	}
}
