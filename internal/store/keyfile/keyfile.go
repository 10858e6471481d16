// Package keyfile keeps the server's private keys in files.
package keyfile

import (
	"crypto"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/crypto/ssh"

	"sshgames/internal/store/durable"
)

// Load returns the key at path, after storing one from generate if there is none.
// A key that cannot be read is an error, and is never replaced.
func Load(path string, generate func() (crypto.Signer, error)) (ssh.Signer, error) {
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
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return durable.Create(path, func(temp string) error {
		key, err := generate()
		if err != nil {
			return err
		}
		block, err := ssh.MarshalPrivateKey(key, "sshgames")
		if err != nil {
			return err
		}
		return os.WriteFile(temp, pem.EncodeToMemory(block), 0o600)
	})
}
