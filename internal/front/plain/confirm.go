package plain

import (
	"context"

	"sshgames/internal/front/command"
	"sshgames/internal/transport/terminal"
)

// Confirmer returns a way to ask for a command that prints and exits. It leaves the
// client's input alone until it is first used, and from then on keeps it, as [Run] does.
func Confirmer(ctx context.Context, client terminal.Worker, maxLine int) command.Confirm {
	var c *console
	return func(prompt string) bool {
		if c == nil {
			c = newConsole(ctx, client, maxLine)
		}
		yes := c.Confirm(prompt)
		_ = c.flush() // if the client has gone, there is nobody to tell
		return yes
	}
}
