// Package settings declares all that an operator can set, in groups that are handed whole
// to the package that uses them. The tags make each field a flag of the sshgames command,
// and hold its only default. A number must be more than zero, unless it has the tag zero.
package settings

import (
	"cmp"
	"fmt"
	"time"

	"sshgames/internal/text"

	"github.com/alecthomas/kong"
)

// Flags are all the settings.
type Flags struct {
	SSH
	Play
	Stores
	Filter `group:"Moderation"`

	Motd    string `placeholder:"FILE" help:"A message of the day, for the menu."`
	Metrics string `placeholder:"ADDR" help:"Address on which to serve /metrics and /healthz."`
}

// SSH is for the server.
type SSH struct {
	Listen        string        `default:":2222" help:"Address to listen on."`
	Trust         []string      `placeholder:"CIDR" help:"Addresses exempt from every per-address and per-player rate or count limit."`
	ProxyFrom     []string      `placeholder:"CIDR" help:"Addresses of proxies, which must begin each connection with a PROXY protocol header."`
	PublicAddress string        `placeholder:"HOST[:PORT]" help:"How others reach this server, for invitations. The default is the address that the player connected to."`
	KeepAlive     time.Duration `default:"30s" zero:"" help:"Silence after which a client is sent a keep-alive; 0 turns them off."`
	Admins        string        `placeholder:"FILE" group:"Moderation" help:"An authorized_keys file of moderators."`
	ClassWord     string        `placeholder:"WORD" group:"Moderation" help:"A word that all but moderators must type to log in. Pupils without a key are then known by their user name."`

	Limits `group:"Limits"`
	Budget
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

// Budget is the share of the server that each address gets.
type Budget struct {
	MaxUnread             int           `default:"256" group:"Limits" help:"MiB of input from all addresses that may wait to be read."`
	WorkPerAddress        time.Duration `default:"250ms" zero:"" group:"Budget of each address" help:"Time a second that the server works for one address, after a burst of 8 seconds' worth."`
	MaxSessionsPerAddress int           `placeholder:"N" zero:"" group:"Budget of each address" help:"Sessions at once from one address. The default is twice --max-conns-per-address."`
	MaxUnreadPerAddress   int           `default:"32" zero:"" group:"Budget of each address" help:"MiB of input from one address that may wait to be read."`
}

// Play is for the visit.
type Play struct {
	Guesses  int      `default:"3" help:"Guesses a game; 1 is the classic walk down the tree."`
	Teachers string   `default:"everyone" enum:"everyone,keys,moderators" group:"Moderation" help:"Who may teach: everyone, keys or moderators."`
	NoChat   bool     `group:"Moderation" help:"Turn off chat at tables, and the clubs' walls."`
	Offered  []string `name:"games" placeholder:"GAME" help:"The games to offer, of animal, riddle, scorecard and quick. The default is all."`

	Tables
}

// Tables are for the lobby.
type Tables struct {
	TurnTime time.Duration `default:"30s" help:"Time for a move at a table, before the timer plays."`
	BotPause time.Duration `default:"600ms" help:"Pause before each move of a bot's."`

	MaxTables           int `default:"10000" group:"Limits" help:"Tables in all, solo five-dice games among them."`
	MaxTablesPerAddress int `default:"100" group:"Limits" help:"Tables opened from one address."`
	MaxSpectators       int `default:"500" group:"Limits" help:"Spectators at one table."`
}

// Stores are for the data folder.
type Stores struct {
	Topic
	First       string        `placeholder:"NAME" help:"The first leaf of a new tree, such as rose. The default is a dog."`
	Starter     bool          `help:"Where there is no animal.db, begin with the built-in animals instead of one dog."`
	BackupEvery time.Duration `default:"6h" zero:"" help:"Time between scheduled backups; 0 turns them off."`
	BackupKeep  int           `default:"28" help:"Scheduled backups to keep."`
	MaxPlayers  int           `default:"1000000" zero:"" group:"Limits" help:"Players ever registered, deleted ones included; past it, a new key plays as a guest. 0 means the default."`
}

// Filter is for the word filter.
type Filter struct {
	BlockWords string `placeholder:"FILE" help:"Words or phrases for the filter to block as well, one on each line."`
	AllowWords string `placeholder:"FILE" help:"Words or phrases for the filter to let through, one on each line."`
	NoFilter   bool   `help:"Turn the word filter off."`
}

// Defaults returns the settings that the sshgames command has without flags.
func Defaults() (f Flags) {
	if err := kong.ApplyDefaults(&f); err != nil {
		panic(err) // the tags above are malformed
	}
	return f
}

// Check names a flag whose number is out of range.
func (f Flags) Check() error {
	for _, flag := range kong.Must(&f).Model.Flags {
		switch number := flag.Target; {
		case !number.CanInt() || number.Int() > 0:
		case !flag.Tag.Has("zero"):
			return fmt.Errorf("--%s must be more than zero", flag.Name)
		case number.Int() < 0:
			return fmt.Errorf("--%s must not be negative", flag.Name)
		}
	}
	return nil
}

// Topic says what a new or imported tree is about.
type Topic struct {
	Subject     string `placeholder:"NOUN" help:"What a new tree is about, in the singular, such as plant. The tree remembers it."`
	ProperNames *bool  `negatable:"" help:"Whether its names go without \"a\" and \"the\". The default is yes if --first, or most of an import's names, begin with a capital."`
}

// Of returns a subject with what the flags say in place of its own.
func (t Topic) Of(s text.Subject) (text.Subject, error) {
	if t.ProperNames != nil {
		s.Proper = *t.ProperNames
	}
	return text.NewSubject(cmp.Or(t.Subject, s.One()), s.Proper)
}

// Fits refuses flags that contradict the subject of a tree.
func (t Topic) Fits(have text.Subject) error {
	const remedy = "leave the flag out, or begin another tree in another --data folder"
	want, err := t.Of(have)
	switch {
	case err != nil:
		return err
	case !text.Same(want.Noun, have.Noun):
		return fmt.Errorf("the tree is about %s, and --subject says %s; %s", have.Many(), want.One(), remedy)
	case want.Proper != have.Proper:
		return fmt.Errorf("the tree says %q, which --proper-names or --no-proper-names contradicts; %s", "Is it "+have.A("NAME")+"?", remedy)
	}
	return nil
}
