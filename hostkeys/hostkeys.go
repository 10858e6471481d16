// Package hostkeys loads the server's SSH host keys, and creates each on first use.
package hostkeys

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"golang.org/x/crypto/ssh"
)

const ed25519File, ecdsaFile, rsaFile = "ssh_host_ed25519_key", "ssh_host_ecdsa_key", "ssh_host_rsa_key"

var files = []string{ed25519File, ecdsaFile, rsaFile}

// Keys are the host keys in one folder. They are safe for concurrent use.
type Keys struct {
	Ed25519 ssh.Signer

	dir    string
	mu     sync.Mutex
	byFile map[string]ssh.Signer
}

// Load reads the keys in dir, and creates the Ed25519 key if there is none. A key that
// cannot be read is an error and is never replaced, because a new key makes every
// returning player's client warn of an attack.
func Load(dir string) (k *Keys, err error) {
	k = &Keys{dir: dir, byFile: map[string]ssh.Signer{}}
	for _, file := range files {
		if err := k.read(file); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	err = k.need(ed25519File)
	k.Ed25519 = k.byFile[ed25519File]
	return k, err
}

// Fallbacks returns the keys for clients that have no Ed25519. They are made only here,
// since an RSA key can take seconds. With an error, it still returns those that there are.
func (k *Keys) Fallbacks() (keys []ssh.Signer, err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, file := range []string{ecdsaFile, rsaFile} {
		if err = errors.Join(err, k.need(file)); k.byFile[file] != nil {
			keys = append(keys, k.byFile[file])
		}
	}
	return keys, err
}

// need reads a key unless it has been read, and creates it if it has no file.
func (k *Keys) need(file string) error {
	if k.byFile[file] != nil {
		return nil
	}
	if err := k.read(file); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := k.create(file); err != nil {
		return fmt.Errorf("host key: %w", err)
	}
	return k.read(file)
}

func (k *Keys) read(file string) error {
	path := filepath.Join(k.dir, file)
	data, err := os.ReadFile(path)
	if err != nil {
		return fmt.Errorf("host key: %w", err)
	}
	if k.byFile[file], err = ssh.ParsePrivateKey(data); err != nil {
		return fmt.Errorf("host key %s: %w; restore it, or delete it to get a new one", path, err)
	}
	return nil
}

func (k *Keys) create(file string) (err error) {
	var key crypto.Signer
	switch file {
	case ed25519File:
		_, key, err = ed25519.GenerateKey(rand.Reader)
	case ecdsaFile:
		key, err = ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	case rsaFile:
		key, err = rsa.GenerateKey(rand.Reader, 3072)
	}
	if err != nil {
		return err
	}
	block, err := ssh.MarshalPrivateKey(key, "sshgames")
	if err != nil {
		return err
	}
	return write(filepath.Join(k.dir, file), pem.EncodeToMemory(block))
}
