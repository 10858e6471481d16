package treefile

import (
	"sshgames/kb"
	"sshgames/kb/knowledge"
)

// check returns the first invariant that a snapshot breaks, if any.
func check(s kb.Snapshot) error {
	_, err := knowledge.Build(s)
	return err
}
