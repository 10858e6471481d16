package server_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sshgames/server"
)

func TestWrongTeachersIsRefusedBeforeAnythingIsOpened(t *testing.T) {
	t.Parallel()
	config := server.DefaultConfig()
	config.Listen, config.Data, config.Teachers = "127.0.0.1:0", filepath.Join(t.TempDir(), "data"), "moderator"
	if _, err := server.Open(config); err == nil || !strings.Contains(err.Error(), `not "moderator"`) {
		t.Errorf("got %v", err)
	}
	if _, err := os.Stat(config.Data); err == nil {
		t.Error("the data folder was created")
	}
}
