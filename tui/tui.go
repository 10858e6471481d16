// Package tui is the full-screen front end. This folder has the menu and the screens
// that belong to no game. Under it, shell shows one screen at a time, draw has the means
// of drawing, table is what all games at a table share, friends has clubs and
// challenges, and each game has a folder.
package tui

import (
	"slices"
	"sync"

	"sshgames/engine"
	"sshgames/internal/live/lobby"
	"sshgames/internal/text"
	"sshgames/internal/transport/terminal"
	"sshgames/internal/visit"
	"sshgames/internal/visit/records"
	"sshgames/tui/friends"
	"sshgames/tui/shell"
	"sshgames/tui/table"
)

// A Game is one game's screens.
type Game struct {
	// Pastime is for a game that is one, and AtTable for a game that has tables.
	Pastime func(*shell.Shell) shell.Screen
	AtTable func(*table.Table) table.Board
	// Review is for a game whose stored games have one.
	Review func(s *shell.Shell, game records.PastGame, leave func()) (shell.Screen, error)
}

// Screens are what all the connections of one server share.
type Screens struct {
	games      map[*engine.Kind]Game
	againstBot *engine.Kind

	mu       sync.Mutex
	playable visit.Games
	first    *menuPage // for those
	lobby    *lobby.View
	panels   map[panelLook][]string // for that
}

// New returns the screens for some kinds of game, each of which must be among games.
func New(kinds visit.Games, games map[*engine.Kind]Game) *Screens {
	return &Screens{games: games, againstBot: kinds.AgainstBot()}
}

func (s *Screens) firstPage(playable visit.Games, subject text.Subject) *menuPage {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !slices.Equal(playable, s.playable) {
		s.playable, s.first = playable, newFirstPage(playable, subject)
	}
	return s.first
}

// Model returns the model for one visit, which starts at a destination.
func (s *Screens) Model(v *visit.Visit, first visit.Destination, look terminal.Look) terminal.Model {
	return shell.New(v, first, look, func(sh *shell.Shell) func(visit.Destination) shell.Screen {
		r := router{sh, s.games, &menu{Shell: sh, screens: s}}
		return func(to visit.Destination) shell.Screen { return visit.Go(v, to, r) }
	})
}

// A router makes the screen for each destination.
type router struct {
	shell *shell.Shell
	games map[*engine.Kind]Game
	menu  *menu // is kept, so that the player comes back to where they were
}

func (r router) ShowMenu() shell.Screen { return r.shell.Origin(r.menu, "") }

func (r router) ShowTree() shell.Screen { return newBrowser(r.shell, "") }

func (r router) ShowPastime(kind *engine.Kind) shell.Screen { return r.games[kind].Pastime(r.shell) }

func (r router) ShowTable(at *visit.Table) shell.Screen {
	return table.New(r.shell, at, r.games[at.View().Kind].AtTable)
}

// ShowRefusal explains why a table could not be reached, and offers what else there is.
func (r router) ShowRefusal(refusal visit.Refusal) shell.Screen {
	switch {
	case refusal.Tried.Invitee != "":
		return friends.Invite(r.shell, refusal.Tried.Game, refusal.Reason)
	case refusal.Final:
		return r.shell.Origin(r.menu, refusal.Reason)
	}
	to := visit.JoinTable
	if refusal.Tried.To == visit.WatchTable {
		to = visit.WatchTable
	}
	p := newPicker(r.shell, to, refusal.Instead)
	p.Problem = refusal.Reason
	return p
}
