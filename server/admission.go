package server

import (
	"cmp"
	"encoding/binary"
	"io"
	"maps"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"sshgames/internal/guard"
	"sshgames/internal/settings"
	"sshgames/internal/transport/budget"
)

// admission counts connections, and decides on each before any cryptography is
// spent on it.
type admission struct {
	limits   settings.Limits
	trusted  []netip.Prefix
	arrivals *guard.Buckets[netip.Prefix]
	ledger   *budget.Ledger
	class    bool          // there is a class word, so one address may be a whole room
	refusing chan struct{} // a slot for each client being told why

	mu         sync.Mutex
	clients    map[*client]struct{}
	perAddress map[netip.Prefix]int
	handshakes int
	lastDesk   netip.Addr // numbers the accounts of a class
}

func newAdmission(config settings.SSH) (*admission, error) {
	limits := config.Limits
	// Without its flag, an address's limit on sessions follows that on its connections.
	config.MaxSessionsPerAddress = cmp.Or(config.MaxSessionsPerAddress, limits.MaxConnsPerAddress+max(limits.MaxConnsPerAddress, limits.MaxChannels))
	a := &admission{
		limits:   limits,
		arrivals: guard.NewBuckets[netip.Prefix](limits.MaxConnsPerAddress, time.Second/time.Duration(limits.ConnRate)),
		ledger:   budget.NewLedger(config.Budget),
		class:    config.ClassWord != "", lastDesk: netip.IPv6Unspecified(),
		refusing: make(chan struct{}, 256),
		clients:  map[*client]struct{}{}, perAddress: map[netip.Prefix]int{},
	}
	var err error
	a.trusted, err = parseRanges("--trust", config.Trust)
	return a, err
}

func (a *admission) admit(conn net.Conn) (*client, *refusal) {
	addr := addressOf(conn)
	network := guard.Network(addr)
	trusted := within(a.trusted, addr)

	a.mu.Lock()
	defer a.mu.Unlock()
	switch {
	case len(a.clients) >= a.limits.MaxConns:
		return nil, errFull
	case trusted:
	case a.handshakes >= a.limits.MaxHandshakes:
		return nil, errBusy
	case a.perAddress[network] >= a.limits.MaxConnsPerAddress:
		return nil, errAddressFull
	case a.class && !a.arrivals.Has(network, time.Now()), !a.class && !a.arrivals.Take(network, time.Now()):
		return nil, errTooOften
	}
	var account *budget.Account
	if !trusted {
		account = a.ledger.Join(a.payer(network))
		account.Charge(loginPrice)
	}
	c := newClient(conn, addr, account, a.limits)
	a.clients[c] = struct{}{}
	a.perAddress[network]++
	a.handshakes++
	return c, nil
}

// payer returns whose budget a new connection draws on. In a class each has its own.
func (a *admission) payer(network netip.Prefix) netip.Prefix {
	if !a.class {
		return network
	}
	a.lastDesk = a.lastDesk.Next()
	return netip.PrefixFrom(a.lastDesk, a.lastDesk.BitLen())
}

// seat takes a client who has been let into a class off its address's count.
func (a *admission) seat(c *client) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.uncount(c)
}

func (a *admission) uncount(c *client) {
	if c.seated {
		return
	}
	c.seated = true
	network := guard.Network(c.addr)
	if a.perAddress[network]--; a.perAddress[network] == 0 {
		delete(a.perAddress, network)
	}
}

// loggedIn notes that c is past its handshake. Calling it again does nothing.
func (a *admission) loggedIn(c *client) {
	c.loginOnce.Do(func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.handshakes--
	})
}

func (a *admission) leave(c *client) {
	a.loggedIn(c)
	a.ledger.Leave(c.account)
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.clients, c)
	if a.class && !c.seated { // Only those who did not get in use up a class's rate.
		a.arrivals.Take(guard.Network(c.addr), time.Now())
	}
	a.uncount(c)
}

func (a *admission) count() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.clients)
}

func (a *admission) each(do func(*client)) {
	a.mu.Lock()
	clients := slices.Collect(maps.Keys(a.clients))
	a.mu.Unlock()
	for _, c := range clients {
		do(c)
	}
}

// turnAway tells a client why it is refused, unless too many are being told.
// SSH allows a disconnect message before the key exchange, and clients show it.
func (s *Server) turnAway(conn net.Conn, why *refusal) {
	s.refused(why, conn.RemoteAddr())
	select {
	case s.admission.refusing <- struct{}{}:
	default:
		_ = conn.Close()
		return
	}
	s.running.Go(func() {
		defer func() { <-s.admission.refusing }()
		_ = conn.SetDeadline(time.Now().Add(time.Second))
		_, _ = conn.Write(append([]byte(greeting), disconnectPacket(why.Message)...))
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
