// Package hostkeys loads the server's SSH host keys, and creates each on first use.
package hostkeys

import (
	"crypto"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/crypto/ssh"
)

// Load returns the Ed25519 key kept in dir, after creating one if there is none.
// A key that cannot be read is an error and is never replaced, because a new
// key makes every returning player's client warn of an attack.
func Load(dir string) (ssh.Signer, error) {
	return load(filepath.Join(dir, ed25519File), func() (crypto.Signer, error) {
		_, key, err := ed25519.GenerateKey(nil)
		return key, err
	})
}

func load(path string, generate func() (crypto.Signer, error)) (ssh.Signer, error) {
	key, err := read(path)
	if !errors.Is(err, fs.ErrNotExist) {
		return key, err
	}
	if err := create(path, generate); err != nil {
		return nil, fmt.Errorf("host key: %w", err)
	}
	return read(path)
}

func read(path string) (ssh.Signer, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("host key: %w", err)
	}
	signer, err := ssh.ParsePrivateKey(data)
	if err != nil {
		return nil, fmt.Errorf("host key %s: %w; restore it, or delete it to get a new one", path, err)
	}
	return signer, nil
}

func create(path string, generate func() (crypto.Signer, error)) error {
	key, err := generate()
	if err != nil {
		return err
	}
	block, err := ssh.MarshalPrivateKey(key, "sshgames")
	if err != nil {
		return err
	}
	return write(path, pem.EncodeToMemory(block))
}
