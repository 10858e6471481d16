package arcade

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"sshgames/engine"
	"sshgames/internal/guard"
	"sshgames/internal/live/lobby"
	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/internal/visit/internal/rates"
)

// A Caller is what the server knows of a connection.
type Caller struct {
	Fingerprint string // of a proven key, or empty
	User        string // as the client sent it
	Addr        netip.Addr
	Trusted     bool // exempt from rate and count limits
	InClass     bool // of a server that has a class word
	Moderator   bool
	Server      string // what follows "ssh" to reach the server: "-p 2222 host"
	// Dismiss ends the connection with a message. It must not block.
	Dismiss func(message string)
}

// A Visitor is who is at one SSH channel, and where they are. Other goroutines than its
// front end's may use only its Caller, Preferences, Player and SetName.
type Visitor struct {
	*Arcade
	Caller
	Ctx         context.Context // is done when the visit is over
	InLobby     *lobby.Visitor
	Preferences atomic.Pointer[players.Preferences]

	Table   *lobby.Attendee // nil away from a table
	Arrived bool
	NoRoom  bool // the key has no player, because the server is full

	signing sync.Mutex
}

// maxUser is how many bytes of a user name are looked at.
const maxUser = 256

// userPrefix begins what stands for the fingerprint of a pupil who has no key. No key's begins so.
const userPrefix = "user:"

// IsUserName reports whether a fingerprint stands for a pupil's user name, which proves nothing.
func IsUserName(fingerprint string) bool { return strings.HasPrefix(fingerprint, userPrefix) }

// Keyless reports whether the caller has proven no key. In a class, such a one still has a record.
func (c Caller) Keyless() bool { return c.Fingerprint == "" || IsUserName(c.Fingerprint) }

// Enter returns a guest, who must Exit.
func (a *Arcade) Enter(ctx context.Context, caller Caller) *Visitor {
	caller.User = caller.User[:min(len(caller.User), maxUser)]
	if caller.InClass && caller.Fingerprint == "" {
		caller.Fingerprint = userPrefix + text.Key(text.Clean(caller.User))
	}
	var network netip.Prefix
	if !caller.Trusted {
		network = guard.Network(caller.Addr)
	}
	v := &Visitor{Arcade: a, Caller: caller, Ctx: ctx, InLobby: lobby.NewVisitor(round.Player(players.NewGuest()), network)}
	v.Preferences.Store(&players.Preferences{})
	a.mu.Lock()
	defer a.mu.Unlock()
	a.visitors[v] = struct{}{}
	return v
}

// Exit ends the visit. A seat that the player has not left is kept for them.
func (v *Visitor) Exit() {
	if v.Table != nil {
		v.Table.Drop()
	}
	if v.Arrived {
		v.Lobby.Depart(v.InLobby)
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	delete(v.visitors, v)
}

// Player returns who the visitor is.
func (v *Visitor) Player() round.Player { return v.InLobby.Player() }

// LookUp makes the visitor their key's player, or fails with [players.ErrUnknown].
func (v *Visitor) LookUp() error {
	v.lookingUp.RLock()
	defer v.lookingUp.RUnlock()
	player, err := v.Players.ByKey(v.Ctx, v.Fingerprint)
	if err == nil {
		v.Become(player)
	}
	return err
}

// Become makes the visitor another player, at no table.
func (v *Visitor) Become(p players.Player) {
	v.LeaveTable()
	if v.Arrived {
		v.Lobby.Depart(v.InLobby)
		defer v.Arrive()
	}
	v.signing.Lock()
	v.InLobby.Become(round.Player(p))
	v.signing.Unlock()
	if !p.Guest {
		stored, err := v.Players.Preferences(v.Ctx, p.ID)
		_ = v.Failed("read a player's preferences", err) // the defaults will do
		v.Preferences.Store(&stored)
	}
}

// Arrive shows the player as online.
func (v *Visitor) Arrive() {
	v.Arrived = true
	v.Lobby.Arrive(v.InLobby)
	v.Lobby.RefuseInvitations(v.Player().ID, v.Preferences.Load().NoInvitations)
}

// LeaveTable gets up from the table, if the visitor is at one.
func (v *Visitor) LeaveTable() {
	if v.Table != nil {
		v.Table.Leave()
		v.Table = nil
	}
}

// Holder returns the visitor as the owner of their key, or says why they have no record.
func (v *Visitor) Holder() (players.Holder, error) {
	switch player := v.Player(); {
	case !player.Guest:
		return players.Holder{PlayerID: player.ID, Fingerprint: v.Fingerprint}, nil
	case v.NoRoom:
		return players.Holder{}, errors.New("you are a guest, because this server has no room for more players' records")
	case v.Fingerprint != "":
		return players.Holder{}, errors.New("you are a guest for now, and a guest has no record; connect again later")
	}
	return players.Holder{}, errors.New("you are a guest, and a record belongs to an SSH key: run ssh-keygen and come back")
}

// Owner is Holder for whatever deletes any of a record, or hands it over. That takes a proven key.
func (v *Visitor) Owner() (players.Holder, error) {
	if IsUserName(v.Fingerprint) {
		return players.Holder{}, errors.New("you go by your SSH user name, which anybody can type. Only SSH keys can be " +
			"linked, and only your teacher can rename you, delete your record or take anybody out of a club")
	}
	return v.Holder()
}

// Sign calls write, which puts the player's name or ID into animal.db. SetName waits for
// it, so no outdated one arrives there late. A former player can sign nothing.
func (v *Visitor) Sign(write func(round.Player) error) error {
	v.signing.Lock()
	defer v.signing.Unlock()
	if v.Player().Name == players.FormerPlayer {
		return players.ErrNotTheirs
	}
	return write(v.Player())
}

// SetName renames the visitor, unless they are a former player.
func (v *Visitor) SetName(name string) {
	_ = v.Sign(func(round.Player) error {
		v.InLobby.SetName(name)
		return nil
	})
}

// May returns nil if one more act is within a limit, and otherwise the limit.
func (v *Visitor) May(l *rates.Limit) error { return v.judge(l, l.Has, "") }

// Spend is May, and counts the act.
func (v *Visitor) Spend(l *rates.Limit, subject string) error { return v.judge(l, l.Take, subject) }

func (v *Visitor) judge(l *rates.Limit, allows func(rates.Actor, string) bool, subject string) error {
	p := v.Player()
	actor := rates.Actor{
		Player: p.ID, Key: v.Fingerprint, Network: v.InLobby.Network,
		Guest: p.Guest, Pupil: v.InClass, Young: v.Rates.IsYoung(v.Fingerprint),
	}
	if allows(actor, subject) {
		return nil
	}
	if l.Reason != "" {
		v.Metrics.Refused(l.Reason)
	}
	return l
}

// FindPlayer returns the player with a name. One who is banned is found only by a moderator.
func (v *Visitor) FindPlayer(name string) (players.Player, error) {
	p, err := v.Players.ByName(v.Ctx, name)
	if errors.Is(err, players.ErrUnknown) || v.Banned(p.ID) && !v.Moderator {
		return p, fmt.Errorf("there is no player called %.40q", name)
	}
	return p, v.Failed("find that player", err)
}

// SSHCommand returns what somebody types to run a command on this server.
func (v *Visitor) SSHCommand(command string) string { return "ssh -t " + v.Server + " " + command }

// DailyPuzzle returns a game's puzzle of a day.
func (v *Visitor) DailyPuzzle(game *engine.Kind, day string) (engine.Puzzle, error) {
	key := game.Daily.Key
	puzzle, err := v.Players.Puzzle(v.Ctx, key, day, func() ([]byte, error) {
		if date, err := time.Parse(time.DateOnly, day); game.Daily.Set != nil && err == nil {
			return game.Daily.Set(v.World(), players.DailySeed(v.secret, key, ""), int(date.Unix()/(24*60*60)))
		}
		return game.Set(v.World(), players.DailySeed(v.secret, key, day))
	})
	if errors.As(err, new(engine.Unplayable)) {
		return nil, err
	}
	return puzzle, v.Failed("set that day's game", err)
}

// ChallengePuzzle returns the puzzle of the challenge with a code.
func (v *Visitor) ChallengePuzzle(game *engine.Kind, code string) (engine.Puzzle, error) {
	closed := func() ([]byte, error) { return nil, players.Refusal("that challenge has closed") }
	puzzle, err := v.Players.Puzzle(v.Ctx, game.Key, code, closed)
	return puzzle, v.Failed("open that challenge", err)
}

// Utter returns a line for other players to read, if it passes the filter and is within a limit.
func (v *Visitor) Utter(typed string, limit *rates.Limit) (string, error) {
	said, err := text.Chat(typed)
	switch {
	case v.NoChat:
		return "", errors.New("chat is turned off on this server")
	case err != nil:
		return "", err
	case v.Filter.Blocks(said):
		return "", v.Blocked()
	}
	return said, v.Spend(limit, "")
}

// Report stores a complaint for the moderators.
func (v *Visitor) Report(r players.Report) error {
	if err := v.Spend(v.Rates.Reports, ""); err != nil {
		return err
	}
	r.At = time.Now()
	return v.Failed("save the report", v.Players.AddReport(v.Ctx, v.Player().ID, r))
}
