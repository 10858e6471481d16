// Package moderation has what moderators can do: to players, to the tree, and to reports.
package moderation

import (
	"context"
	"errors"
	"fmt"
	"time"

	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/internal/visit/identity"
	"sshgames/internal/visit/internal/arcade"
)

// The moderators' records.
type (
	// A Report is a player's complaint about a question or an animal.
	Report = players.Report
	// A Ban keeps out all of a player's keys, or a range of addresses.
	Ban = players.Ban
	// An Action is something that a moderator did.
	Action = players.Action
)

// A Moderator has the powers that only a moderator's visit yields. A method that
// changes something notes it in the moderators' log, and returns that note.
type Moderator struct {
	// ctx outlives the connection, so that no action is left half done or unlogged.
	ctx        context.Context
	visitor    *arcade.Visitor
	identities *identity.Registry
}

// Powers returns a visitor's powers, if they are a moderator.
func Powers(v *arcade.Visitor, identities *identity.Registry) (*Moderator, error) {
	if !v.Moderator {
		v.Metrics.Refused("not_moderator")
		return nil, errors.New("refused: only this server's moderators can use admin")
	}
	return &Moderator{context.WithoutCancel(v.Ctx), v, identities}, nil
}

func (m *Moderator) done(action string) (string, error) {
	name := m.visitor.Player().Name
	m.visitor.Log.Info("moderation", "moderator", name, "action", action)
	if err := m.visitor.Players.AddAction(m.ctx, Action{At: time.Now(), Moderator: name, Action: action}); err != nil {
		return "", fmt.Errorf("%s, but that could not be logged: %w", action, err)
	}
	return action, nil
}

// Actions returns what moderators did, the newest first.
func (m *Moderator) Actions(limit int) ([]Action, error) {
	return m.visitor.Players.Actions(m.ctx, limit)
}

// Reports returns open reports, the newest first.
func (m *Moderator) Reports(limit int) ([]Report, error) {
	return m.visitor.Players.Reports(m.ctx, limit)
}

// Dismiss closes a report, and all others of the same text.
func (m *Moderator) Dismiss(id int64) (string, error) {
	switch n, err := m.visitor.Players.Dismiss(m.ctx, id); {
	case err != nil:
		return "", err
	case n == 0:
		return "", fmt.Errorf("there is no report %d", id)
	}
	return m.done(fmt.Sprintf("dismissed report %d", id))
}

// Subject returns what the tree is about.
func (m *Moderator) Subject() text.Subject { return m.visitor.Animals.Subject() }
