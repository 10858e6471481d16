package server_test

import (
	"net"
	"testing"

	"github.com/pires/go-proxyproto"
	"golang.org/x/crypto/ssh"

	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
)

// viaProxy logs in after a PROXY header of some version, or none for 0, that names a client's address.
func (h *host) viaProxy(version byte, client string) error {
	conn, err := net.Dial("tcp", h.addr)
	must(h.tb, err)
	h.tb.Cleanup(func() { _ = conn.Close() })
	if version > 0 {
		from := &net.TCPAddr{IP: net.ParseIP(client), Port: 4000}
		_, err = proxyproto.HeaderProxyFromAddrs(version, from, &net.TCPAddr{IP: from.IP, Port: 22}).WriteTo(conn)
		must(h.tb, err)
	}
	_, _, _, err = ssh.NewClientConn(conn, h.addr, sshtest.Config("ada"))
	return err
}

func TestPlayersBehindAProxyKeepTheirOwnAddresses(t *testing.T) {
	t.Parallel()
	h := serve(t, with(func(c *wiring.Settings) { c.ProxyFrom, c.MaxConnsPerAddress = []string{"127.0.0.1"}, 1 }))
	must(t, h.viaProxy(1, "192.0.2.1"))
	must(t, h.viaProxy(2, "192.0.2.2"))
	must(t, h.viaProxy(2, "2001:db8::1"))
	if h.viaProxy(2, "192.0.2.1") == nil {
		t.Error("one address got two connections")
	}
	if h.viaProxy(0, "") == nil {
		t.Error("a connection without a header passed for the proxy")
	}
}

func TestAHeaderFromAnUnnamedAddressIsRefused(t *testing.T) {
	t.Parallel()
	h := serve(t)
	for version := range byte(3) {
		if err := h.viaProxy(version, "192.0.2.1"); (err == nil) != (version == 0) {
			t.Errorf("version %d: %v", version, err)
		}
	}
}
