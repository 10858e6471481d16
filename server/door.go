package server

import (
	"encoding/binary"
	"fmt"
	"io"
	"maps"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"sshgames/internal/guard"
)

// version is how the server names itself in the SSH handshake.
const version = "sshgames"

// The door counts connections, and decides on each before any cryptography is
// spent on it.
type door struct {
	limits   Limits
	trusted  []netip.Prefix
	arrivals *guard.Buckets[netip.Prefix]
	refusing chan struct{} // a slot for each client being told why

	mu         sync.Mutex
	clients    map[*client]struct{}
	perAddress map[netip.Prefix]int
	handshakes int
}

func (s *Server) openDoor() error {
	limits := s.config.Limits
	s.door = &door{
		limits:   limits,
		arrivals: guard.NewBuckets[netip.Prefix](limits.MaxConnsPerAddress, time.Second/time.Duration(limits.ConnRate)),
		refusing: make(chan struct{}, 256),
		clients:  map[*client]struct{}{}, perAddress: map[netip.Prefix]int{},
	}
	for _, cidr := range s.config.Trust {
		prefix, err := guard.ParseRange(strings.TrimSpace(cidr))
		if err != nil {
			return fmt.Errorf("--trust: %w", err)
		}
		s.door.trusted = append(s.door.trusted, prefix)
	}
	return nil
}

func (d *door) admit(conn net.Conn) (*client, *refusal) {
	remote, _ := netip.ParseAddrPort(conn.RemoteAddr().String())
	addr := remote.Addr().Unmap().WithZone("")
	network := guard.Network(addr)
	trusted := slices.ContainsFunc(d.trusted, func(p netip.Prefix) bool { return p.Contains(addr) })

	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case len(d.clients) >= d.limits.MaxConns:
		return nil, errFull
	case trusted:
	case d.handshakes >= d.limits.MaxHandshakes:
		return nil, errBusy
	case d.perAddress[network] >= d.limits.MaxConnsPerAddress:
		return nil, errAddressFull
	case !d.arrivals.Take(network, time.Now()):
		return nil, errTooOften
	}
	c := newClient(conn, addr, trusted, d.limits)
	d.clients[c] = struct{}{}
	d.perAddress[network]++
	d.handshakes++
	return c, nil
}

// loggedIn notes that c is past its handshake. Calling it again does nothing.
func (d *door) loggedIn(c *client) {
	c.loginOnce.Do(func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.handshakes--
	})
}

func (d *door) leave(c *client) {
	d.loggedIn(c)
	network := guard.Network(c.addr)
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.clients, c)
	if d.perAddress[network]--; d.perAddress[network] == 0 {
		delete(d.perAddress, network)
	}
}

func (d *door) count() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.clients)
}

func (d *door) each(do func(*client)) {
	d.mu.Lock()
	clients := slices.Collect(maps.Keys(d.clients))
	d.mu.Unlock()
	for _, c := range clients {
		do(c)
	}
}

// turnAway tells a client why it is refused, unless too many are being told.
// SSH allows a disconnect message before the key exchange, and clients show it.
func (s *Server) turnAway(conn net.Conn, why *refusal) {
	s.refused(why, conn.RemoteAddr())
	select {
	case s.door.refusing <- struct{}{}:
	default:
		_ = conn.Close()
		return
	}
	s.running.Go(func() {
		defer func() { <-s.door.refusing }()
		_ = conn.SetDeadline(time.Now().Add(time.Second))
		_, _ = conn.Write(append([]byte("SSH-2.0-"+version+"\r\n"), disconnectPacket(why.message)...))
		// Closing with input unread would reset the connection and lose the message.
		_, _ = io.CopyN(io.Discard, conn, 1<<16)
		_ = conn.Close()
	})
}

// disconnectPacket is an unencrypted SSH_MSG_DISCONNECT (RFC 4253, 6 and 11.1).
func disconnectPacket(message string) []byte {
	const tooManyConnections = 12
	payload := gossh.Marshal(struct {
		Reason            uint32 `sshtype:"1"`
		Message, Language string
	}{Reason: tooManyConnections, Message: message})
	padding := 4 + (8-(5+len(payload)+4)%8)%8
	packet := binary.BigEndian.AppendUint32(nil, uint32(1+len(payload)+padding))
	return slices.Concat(packet, []byte{byte(padding)}, payload, make([]byte, padding))
}
