package server

import (
	"cmp"
	"maps"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"sshgames/internal/guard"
	"sshgames/internal/settings"
	"sshgames/internal/transport/budget"
)

// admission counts connections, and decides on each before any cryptography is
// spent on it.
type admission struct {
	config   *settings.SSH
	trusted  []netip.Prefix
	arrivals *guard.Buckets[netip.Prefix]
	ledger   *budget.Ledger
	class    bool // there is a class word, so one address may be a whole room

	mu         sync.Mutex
	clients    map[*client]bool // whether each counts against its address
	handshakes map[*client]bool // those that have not logged in
	perAddress map[netip.Prefix]int
}

func newAdmission(config settings.SSH) (*admission, error) {
	// Without its flag, an address's limit on sessions follows that on its connections.
	conns := config.MaxConnsPerAddress
	config.MaxSessionsPerAddress = cmp.Or(config.MaxSessionsPerAddress, conns+max(conns, config.MaxChannels))
	trusted, err := parseRanges("--trust", config.Trust)
	return &admission{
		config: &config, trusted: trusted, class: config.ClassWord != "",
		arrivals: guard.NewBuckets[netip.Prefix](conns, time.Second/time.Duration(config.ConnRate)),
		ledger:   budget.NewLedger(config.Budget),
		clients:  map[*client]bool{}, handshakes: map[*client]bool{}, perAddress: map[netip.Prefix]int{},
	}, err
}

func (a *admission) admit(conn net.Conn) (*client, *refusal) {
	addr := addressOf(conn)
	network := guard.Network(addr)
	trusted := within(a.trusted, addr)

	a.mu.Lock()
	defer a.mu.Unlock()
	switch {
	case len(a.clients) >= a.config.MaxConns:
		return nil, errFull
	case trusted:
	case len(a.handshakes) >= a.config.MaxHandshakes:
		return nil, errBusy
	case a.perAddress[network] >= a.config.MaxConnsPerAddress:
		return nil, errAddressFull
	case a.class && !a.arrivals.Has(network, time.Now()), !a.class && !a.arrivals.Take(network, time.Now()):
		return nil, errTooOften
	}
	var account *budget.Account
	switch {
	case trusted:
	case a.class:
		account = a.ledger.JoinAlone()
	default:
		account = a.ledger.Join(network)
	}
	account.Charge(loginPrice)
	c := newClient(conn, addr, account, a.config)
	a.clients[c], a.handshakes[c] = true, true
	a.perAddress[network]++
	return c, nil
}

// seat takes a client who has been let into a class off its address's count.
func (a *admission) seat(c *client) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.uncount(c)
}

func (a *admission) uncount(c *client) {
	if !a.clients[c] {
		return
	}
	a.clients[c] = false
	network := guard.Network(c.addr)
	if a.perAddress[network]--; a.perAddress[network] == 0 {
		delete(a.perAddress, network)
	}
}

// loggedIn notes that c is past its handshake.
func (a *admission) loggedIn(c *client) {
	a.mu.Lock()
	defer a.mu.Unlock()
	delete(a.handshakes, c)
}

func (a *admission) leave(c *client) {
	a.ledger.Leave(c.account)
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.class && a.clients[c] { // Only those who did not get in use up a class's rate.
		a.arrivals.Take(guard.Network(c.addr), time.Now())
	}
	a.uncount(c)
	delete(a.clients, c)
	delete(a.handshakes, c)
}

func (a *admission) count() int {
	a.mu.Lock()
	defer a.mu.Unlock()
	return len(a.clients)
}

func (a *admission) all() []*client {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.AppendSeq(make([]*client, 0, len(a.clients)), maps.Keys(a.clients))
}
