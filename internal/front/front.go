// Package front takes a session to the front end that suits it: a command that
// prints and exits, the full screen, or line mode.
package front

import (
	"context"
	"fmt"
	"strings"

	"sshgames/engine/animal"
	"sshgames/internal/arcade"
	"sshgames/internal/front/command"
	"sshgames/internal/front/plain"
	"sshgames/internal/text"
	"sshgames/internal/transport"
	"sshgames/tui"
)

// Handler returns what serves the sessions of an arcade.
func Handler(games *arcade.Arcade) transport.Handler {
	return func(ctx context.Context, s transport.Session) error {
		visit, err := games.Enter(ctx, arcade.Caller(s.Peer))
		if err != nil {
			return &transport.Refusal{Reason: "banned", Message: text.Sentence(err)}
		}
		defer visit.Exit()
		route, err := command.Run(visit, s.Command, s.Lines)
		if route == nil {
			return err
		}
		visit.Arrive()
		if s.Screen == nil {
			return plain.Run(ctx, visit, *route, s.Lines, s.MaxLine)
		}
		s.Screen.Show(tui.New(visit, *route, s.Screen.Look()))
		if ctx.Err() == nil {
			fmt.Fprintln(s.Lines, strings.TrimSpace(animal.Goodbye+"\n"+visit.Greeting()))
		}
		return nil
	}
}
