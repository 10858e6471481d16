package server

import (
	"fmt"
	"log/slog"
	"time"

	"github.com/alecthomas/kong"

	"sshgames/engine/dice"
	"sshgames/internal/front"
)

// Config is how a server is set up. Begin with [DefaultConfig]. The tags make
// each field a flag of the sshgames command, and are its documentation.
type Config struct {
	Listen        string   `default:":2222" help:"Address to listen on."`
	Starter       bool     `help:"Where there is no animal.db, begin with the built-in animals instead of one dog."`
	Guesses       int      `default:"3" help:"Guesses a game; 1 is the classic walk down the tree."`
	Trust         []string `placeholder:"CIDR" help:"Addresses exempt from every per-address and per-player rate or count limit."`
	Metrics       string   `placeholder:"ADDR" help:"Address on which to serve /metrics and /healthz."`
	PublicAddress string   `placeholder:"HOST[:PORT]" help:"How others reach this server, for invitations. The default is the address that the player connected to."`

	KeepAlive time.Duration `default:"30s" help:"Silence after which a client is sent a keep-alive; 0 turns them off."`

	TurnTime time.Duration `default:"30s" help:"Time for a move at a table, before the timer plays."`
	BotPause time.Duration `default:"600ms" help:"Pause before each move of a bot's."`

	BackupEvery time.Duration `default:"6h" help:"Time between scheduled backups; 0 turns them off."`
	BackupKeep  int           `default:"28" help:"Scheduled backups to keep."`

	MaxPlayers int `default:"1000000" group:"Limits" help:"Players ever registered, deleted ones included; past it, a new key plays as a guest. 0 means the default."`

	Moderation `group:"Moderation"`
	Limits     `group:"Limits"`
	Budget     `group:"Budget of each address"`

	// Data is the data folder.
	Data string `kong:"-"`
	// Log receives the server's log. The default is slog's.
	Log *slog.Logger `kong:"-"`
	// Games are those that are offered, and Luck gives them their dice.
	Games []front.Game `kong:"-"`
	Luck  dice.Luck    `kong:"-"`
}

// Moderation keeps a public server clean. An empty Teachers means everyone.
type Moderation struct {
	Admins     string `placeholder:"FILE" help:"An authorized_keys file of moderators."`
	Teachers   string `default:"everyone" enum:"everyone,keys,moderators" help:"Who may teach: everyone, keys or moderators."`
	BlockWords string `placeholder:"FILE" help:"Words or phrases for the filter to block as well, one on each line."`
	AllowWords string `placeholder:"FILE" help:"Words or phrases for the filter to let through, one on each line."`
	NoFilter   bool   `help:"Turn the word filter off."`
}

// Limits keep one client from hurting the others. An IPv6 address counts as its /64.
type Limits struct {
	MaxConns            int           `default:"12000" help:"Connections in all."`
	MaxConnsPerAddress  int           `default:"100" help:"Connections from one address."`
	ConnRate            int           `default:"10" help:"New connections a second from one address, after a burst of as many as it may hold."`
	MaxHandshakes       int           `default:"2000" help:"Connections that have not logged in yet."`
	HandshakeTimeout    time.Duration `default:"60s" help:"Time to log in, and again to start a session."`
	MaxChannels         int           `default:"8" help:"Sessions at once on one connection."`
	IdleTimeout         time.Duration `default:"30m" help:"Time without a key before a session ends."`
	WriteTimeout        time.Duration `default:"30s" help:"Time that a client may leave output unread."`
	MaxWidth            int           `default:"500" help:"Columns drawn of a wider window."`
	MaxHeight           int           `default:"200" help:"Rows drawn of a taller window."`
	InputRate           int           `default:"2048" help:"Bytes of input a second on one connection, after a burst of 32 seconds' worth."`
	MaxLine             int           `default:"4096" help:"Bytes in a line of line mode, or in a command."`
	MaxUnread           int           `default:"256" help:"MiB of input from all addresses that may wait to be read."`
	MaxTables           int           `default:"10000" help:"Tables in all, solo five-dice games among them."`
	MaxTablesPerAddress int           `default:"100" help:"Tables opened from one address."`
	MaxSpectators       int           `default:"500" help:"Spectators at one table."`
}

// Budget is the share of the server that each address gets. A zero means the default.
type Budget struct {
	WorkPerAddress        time.Duration `default:"250ms" help:"Time a second that the server works for one address, after a burst of 8 seconds' worth."`
	MaxSessionsPerAddress int           `placeholder:"N" help:"Sessions at once from one address. The default is twice --max-conns-per-address."`
	MaxUnreadPerAddress   int           `default:"32" help:"MiB of input from one address that may wait to be read."`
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
	for _, setting := range []struct {
		flag  string
		value int64
	}{
		{"guesses", int64(c.Guesses)}, {"max-conns", int64(c.MaxConns)}, {"max-conns-per-address", int64(c.MaxConnsPerAddress)},
		{"conn-rate", int64(c.ConnRate)}, {"max-handshakes", int64(c.MaxHandshakes)}, {"handshake-timeout", int64(c.HandshakeTimeout)},
		{"max-channels", int64(c.MaxChannels)}, {"idle-timeout", int64(c.IdleTimeout)}, {"write-timeout", int64(c.WriteTimeout)},
		{"max-width", int64(c.MaxWidth)}, {"max-height", int64(c.MaxHeight)}, {"input-rate", int64(c.InputRate)}, {"max-line", int64(c.MaxLine)},
		{"max-tables", int64(c.MaxTables)}, {"max-tables-per-address", int64(c.MaxTablesPerAddress)}, {"max-spectators", int64(c.MaxSpectators)},
		{"max-unread", int64(c.MaxUnread)}, {"backup-keep", int64(c.BackupKeep)}, {"turn-time", int64(c.TurnTime)}, {"bot-pause", int64(c.BotPause)},
	} {
		if setting.value < 1 {
			return fmt.Errorf("--%s must be more than zero", setting.flag)
		}
	}
	for flag, value := range map[string]int64{
		"keep-alive": int64(c.KeepAlive), "max-players": int64(c.MaxPlayers), "work-per-address": int64(c.WorkPerAddress),
		"max-sessions-per-address": int64(c.MaxSessionsPerAddress), "max-unread-per-address": int64(c.MaxUnreadPerAddress),
	} {
		if value < 0 {
			return fmt.Errorf("--%s must not be negative", flag)
		}
	}
	switch c.Teachers {
	case "", "everyone", "keys", "moderators":
		return nil
	}
	return fmt.Errorf("--teachers must be everyone, keys or moderators, not %q", c.Teachers)
}
