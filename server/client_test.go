package server

import (
	"errors"
	"io"
	"net"
	"net/netip"
	"testing"

	"sshgames/internal/settings"
)

func TestClientIsCutOffWhenRefusalsOfChannelsPileUp(t *testing.T) {
	ours, theirs := net.Pipe()
	limits := settings.Defaults().SSH
	c := newClient(ours, netip.IPv6Loopback(), nil, &limits)
	defer c.end()
	granted := 0
	for range limits.MaxChannels + maxRefusals + 1 {
		if c.openChannel() {
			granted++
		}
	}
	if _, err := theirs.Read(make([]byte, 1)); granted != limits.MaxChannels || !errors.Is(err, io.EOF) {
		t.Errorf("%d granted; reading gave %v", granted, err)
	}
}
