package hostkeys

import (
	"os"
	"path/filepath"
	"testing"
)

// A link to itself stands for any key that cannot be opened, since permissions do
// not stop a test that runs as root.
func TestKeyThatCannotBeOpenedIsNotReplaced(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "ssh_host_ed25519_key")
	if err := os.Symlink("ssh_host_ed25519_key", path); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	if _, err := Load(dir); err == nil {
		t.Error("no error")
	}
	if _, err := os.Readlink(path); err != nil {
		t.Errorf("the link is gone: %v", err)
	}
}
