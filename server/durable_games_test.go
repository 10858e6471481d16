package server_test

import (
	"database/sql"
	"path/filepath"
	"strings"
	"testing"

	"sshgames/internal/tools/sshtest"
)

func TestGameThatEndsWhilePlayersDBIsLockedIsStoredLater(t *testing.T) {
	t.Parallel()
	h := serve(t, noTimer, rolls(6))
	ada, bob := h.player("ada"), h.player("bob").Start("animal")
	bob.PlayAnimal("owl", "Does it hoot?")
	table, _ := openTable(ada, "table")

	db, err := sql.Open("sqlite", filepath.Join(h.config.Data, "players.db")+"?_txlock=exclusive&_pragma=busy_timeout(30000)")
	must(t, err)
	lock, err := db.Begin()
	must(t, err)
	table.Send("start\n")
	rollRounds(10, table)
	table.Expect(`Final Score = 30\n(.*\n)*Play again`)
	bob.Send("y\n")
	bob.PlayAnimal("owl", "Does it hoot?")
	if top := readJSON[leaderboards](t, ada, "top"); len(top.AllTime.Quick) != 0 {
		t.Errorf("stored in spite of the lock: %+v", top)
	}
	must(t, lock.Rollback())
	must(t, db.Close())

	table.Expect("ada sets a record: 30 in Three-dice")
	if top := readJSON[leaderboards](t, ada, "top"); len(top.AllTime.Quick) != 1 || strings.Contains(table.Output(), "could not") {
		t.Errorf("%+v after:\n%s", top, table.Output())
	}
}

func TestInvitationOutlastsItsHostsConnection(t *testing.T) {
	t.Parallel()
	h, key := serve(t, noTimer), sshtest.NewKey()
	first := h.dial("ada", key)
	_, code := openTable(first, "table private")
	must(t, first.Close())
	again := h.dial("ada", key)
	sshtest.Eventually(t, "the drop", func() bool { menu, _ := again.Run("", ""); return strings.Contains(menu, `"join `+code) })
	bob := h.player("bob").Start("join " + code)
	bob.Expect(`At the table: ada, bob\.`)
	enter(again, "join "+code)
	bob.Expect("ada is back")
}
