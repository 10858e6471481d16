package server

import (
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"time"

	"github.com/alecthomas/kong"

	"sshgames/engine/dice"
)

// Config is how a server is set up. Begin with [DefaultConfig]. The tags make
// each field a flag of the sshgames command, and are its documentation.
type Config struct {
	Listen  string   `default:":2222" help:"Address to listen on."`
	Starter bool     `help:"Where there is no animal.db, begin with the built-in animals instead of one dog."`
	Guesses int      `default:"3" help:"Guesses a game; 1 is the classic walk down the tree."`
	Trust   []string `placeholder:"CIDR" help:"Addresses exempt from every per-address and per-player rate or count limit."`

	Limits `group:"Limits"`

	// Data is the data folder.
	Data string `kong:"-"`
	// Log receives the server's log. The default is slog's.
	Log *slog.Logger `kong:"-"`
	// NewDice returns the randomness for one visit or table. The default is unpredictable.
	NewDice func() dice.Source `kong:"-"`
}

// Limits keep one client from hurting the others. An IPv6 address counts as its /64.
type Limits struct {
	MaxConns           int           `default:"12000" help:"Connections in all."`
	MaxConnsPerAddress int           `default:"100" help:"Connections from one address."`
	ConnRate           int           `default:"10" help:"New connections a second from one address, after a burst of as many as it may hold."`
	MaxHandshakes      int           `default:"2000" help:"Connections that have not logged in yet."`
	HandshakeTimeout   time.Duration `default:"60s" help:"Time to log in, and again to start a session."`
	MaxChannels        int           `default:"8" help:"Sessions at once on one connection."`
	IdleTimeout        time.Duration `default:"30m" help:"Time without a key before a session ends."`
	WriteTimeout       time.Duration `default:"30s" help:"Time that a client may leave output unread."`
	MaxWidth           int           `default:"500" help:"Columns drawn of a wider window."`
	MaxHeight          int           `default:"200" help:"Rows drawn of a taller window."`
	InputRate          int           `default:"2048" help:"Bytes of input a second on one connection, after a burst of 32 seconds' worth."`
	MaxLine            int           `default:"4096" help:"Bytes in a line of line mode, or in a command."`
}

// DefaultConfig returns the settings that the sshgames command has without flags.
func DefaultConfig() Config {
	c := Config{Data: "./data"}
	if err := kong.ApplyDefaults(&c); err != nil {
		panic(err) // the tags above are malformed
	}
	return c
}

func (c Config) check() error {
	var errs []error
	for _, setting := range []struct {
		flag  string
		value int64
	}{
		{"guesses", int64(c.Guesses)}, {"max-conns", int64(c.MaxConns)}, {"max-conns-per-address", int64(c.MaxConnsPerAddress)},
		{"conn-rate", int64(c.ConnRate)}, {"max-handshakes", int64(c.MaxHandshakes)}, {"handshake-timeout", int64(c.HandshakeTimeout)},
		{"max-channels", int64(c.MaxChannels)}, {"idle-timeout", int64(c.IdleTimeout)}, {"write-timeout", int64(c.WriteTimeout)},
		{"max-width", int64(c.MaxWidth)}, {"max-height", int64(c.MaxHeight)}, {"input-rate", int64(c.InputRate)}, {"max-line", int64(c.MaxLine)},
	} {
		if setting.value < 1 {
			errs = append(errs, fmt.Errorf("--%s must be more than zero", setting.flag))
		}
	}
	return errors.Join(errs...)
}

// parseRange reads a CIDR, or one address.
func parseRange(s string) (netip.Prefix, error) {
	if addr, err := netip.ParseAddr(s); err == nil {
		return addr.Unmap().Prefix(addr.Unmap().BitLen())
	}
	prefix, err := netip.ParsePrefix(s)
	if err != nil {
		return prefix, fmt.Errorf("%q is not an address or a CIDR such as 192.0.2.0/24", s)
	}
	return prefix.Masked(), nil
}
