package server

import (
	"bytes"
	"context"
	"net"

	"github.com/pires/go-proxyproto"
)

// enterByProxy admits a client under the address in its proxy's header. A connection
// without one is closed, or it would pass for the proxy itself.
func (s *Server) enterByProxy(ctx context.Context, conn net.Conn) {
	stop := context.AfterFunc(ctx, func() { _ = conn.Close() })
	proxied := proxyproto.NewConn(conn, proxyproto.WithPolicy(proxyproto.REQUIRE))
	if header := proxied.ProxyHeader(); stop() && header != nil {
		s.enter(proxied)
		return
	}
	s.log.Debug("no PROXY header", "address", conn.RemoteAddr().String())
	_ = conn.Close()
}

// noticeProxy closes a connection that began with a PROXY header although its address is
// not named. SSH would skip that line, and give every player the proxy's address.
func (s *Server) noticeProxy(conn *rewound) {
	if bytes.HasPrefix(conn.heard, proxyproto.SIGV1) || bytes.HasPrefix(conn.heard, proxyproto.SIGV2) {
		s.unnamedProxy.Do(func() {
			s.log.Warn("refused a PROXY header; if this is your proxy, name it in --proxy-from", "address", addressOf(conn))
		})
		_ = conn.Close()
	}
}
