package moderation

import (
	"errors"
	"log/slog"
	"path/filepath"
	"testing"

	"sshgames/internal/store/players"
	"sshgames/internal/visit/internal/arcade"
	"sshgames/kb"
)

func TestAnEditThatIsNotSavedYetIsLogged(t *testing.T) {
	store, err := players.Open(t.Context(), filepath.Join(t.TempDir(), "players.db"), players.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = store.Close() }()
	a, err := arcade.Open(t.Context(), arcade.Config{Players: store, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = a.Close() }()
	m := &Moderator{ctx: t.Context(), visitor: a.Enter(t.Context(), arcade.Caller{})}
	_, unsaved := m.edited("removed the cat", kb.ErrUnsaved)
	_, refused := m.edited("removed the yeti", kb.ErrUnknown)
	if log, err := m.Actions(5); !errors.Is(unsaved, kb.ErrUnsaved) || refused == nil || len(log) != 1 || log[0].Action != "removed the cat" {
		t.Errorf("%v, %v, %+v, %v", unsaved, refused, log, err)
	}
}
