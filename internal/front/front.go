// Package front takes a session to the front end that suits it: a command that
// prints and exits, the full screen, or line mode.
package front

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"sshgames/engine"
	"sshgames/engine/animal"
	"sshgames/internal/front/command"
	"sshgames/internal/front/plain"
	"sshgames/internal/text"
	"sshgames/internal/transport"
	"sshgames/internal/visit"
	"sshgames/tui"
)

// Handler returns what serves the sessions of an arcade. A moderator's session begins
// with the warnings, unless it asks for JSON.
func Handler(arcade *visit.Arcade, games []Game, warnings func() []string) transport.Handler {
	lines, full := map[*engine.Kind]plain.Game{}, map[*engine.Kind]tui.Game{}
	// A table that was restored may be of a game that is not offered.
	for _, g := range slices.Concat(Games, games) {
		lines[g.Kind], full[g.Kind] = g.Lines, g.Screens
	}
	screens := tui.New(Kinds(games), full)
	return func(ctx context.Context, s transport.Session) error {
		v, err := arcade.Enter(ctx, visit.Caller(s.Peer))
		if err != nil {
			return &transport.Refusal{Reason: "banned", Message: text.Sentence(err)}
		}
		defer v.Exit()
		if s.Peer.Moderator && !strings.Contains(s.Command, "--json") {
			for _, warning := range warnings() {
				if command.WritesFile(s.Command) {
					s.Warn("Warning: " + warning)
				} else {
					fmt.Fprintln(s.Lines, "Warning:", warning)
				}
			}
		}
		var piped io.Reader
		if s.Screen == nil {
			piped = s.Lines
		}
		next, err := command.Run(v, s.Command, piped, s.Lines, plain.Confirmer(ctx, s.Lines, s.MaxLine))
		if next == nil {
			// The text of whoami has the notice already.
			if notice := v.NameNotice(); notice != "" && strings.TrimSpace(s.Command) != "whoami" {
				s.Warn(notice)
			}
			return err
		}
		v.Arrive()
		if s.Screen == nil {
			return plain.Run(ctx, lines, v, *next, s.Lines, s.MaxLine)
		}
		s.Screen.Show(screens.Model(v, *next, s.Screen.Look()))
		if ctx.Err() == nil {
			fmt.Fprintln(s.Lines, strings.TrimSpace(animal.Goodbye+"\n"+v.Greeting()))
		}
		return nil
	}
}
