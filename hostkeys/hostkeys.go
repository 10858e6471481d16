// Package hostkeys loads the server's SSH host key, and creates it on first use.
package hostkeys

import (
	"crypto"
	"crypto/ed25519"
	"path/filepath"

	"golang.org/x/crypto/ssh"

	"sshgames/internal/store/keyfile"
)

const fileName = "ssh_host_ed25519_key"

// Load returns the host key kept in dir, after creating one if there is none.
// A key that cannot be read is an error and is never replaced, because a new
// key makes every returning player's client warn of an attack.
func Load(dir string) (ssh.Signer, error) {
	return keyfile.Load(filepath.Join(dir, fileName), func() (crypto.Signer, error) {
		_, key, err := ed25519.GenerateKey(nil)
		return key, err
	})
}
