//go:build unix

package server

import (
	"log/slog"
	"net"
	"syscall"
	"testing"

	"sshgames/internal/metrics"
	"sshgames/internal/settings"
)

func TestNoTCPProbesAreSent(t *testing.T) {
	config := settings.Defaults().SSH
	config.Listen, config.KeepAlive = "127.0.0.1:0", 0
	s, err := Listen(config, slog.Default(), metrics.New())
	orFatal(t, err)
	defer s.StopListening()
	theirs, err := net.Dial("tcp", s.listener.Addr().String())
	orFatal(t, err)
	defer func() { _ = theirs.Close() }()
	ours, err := s.listener.(*net.TCPListener).AcceptTCP()
	orFatal(t, err)
	defer func() { _ = ours.Close() }()
	socket, err := ours.SyscallConn()
	orFatal(t, err)
	orFatal(t, socket.Control(func(fd uintptr) {
		if on, err := syscall.GetsockoptInt(int(fd), syscall.SOL_SOCKET, syscall.SO_KEEPALIVE); on != 0 || err != nil {
			t.Errorf("SO_KEEPALIVE is %d: %v", on, err)
		}
	}))
}
