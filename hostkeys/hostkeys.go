// Package hostkeys loads the server's SSH host key, and creates it on first use.
package hostkeys

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/crypto/ssh"

	"sshgames/internal/store/durable"
)

const fileName = "ssh_host_ed25519_key"

// Load returns the host key kept in dir, after creating one if there is none.
// A key that cannot be read is an error and is never replaced, because a new
// key makes every returning player's client warn of an attack.
func Load(dir string) (ssh.Signer, error) {
	path := filepath.Join(dir, fileName)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		data, err = create(path)
	}
	if err != nil {
		return nil, fmt.Errorf("host key: %w", err)
	}
	signer, err := ssh.ParsePrivateKey(data)
	if err != nil {
		return nil, fmt.Errorf("host key %s: %w; restore it, or delete it to get a new one", path, err)
	}
	return signer, nil
}

func create(path string) ([]byte, error) {
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	block, err := ssh.MarshalPrivateKey(key, "sshgames")
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	data := pem.EncodeToMemory(block)
	return data, durable.Create(path, func(temp string) error { return os.WriteFile(temp, data, 0o600) })
}
