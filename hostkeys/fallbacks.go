package hostkeys

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"errors"
	"io/fs"
	"path/filepath"
	"sync"

	"golang.org/x/crypto/ssh"
)

// Fallbacks are the host keys for clients that have no Ed25519. They are made when
// they are first needed, since an RSA key can take seconds.
type Fallbacks struct {
	mu    sync.Mutex
	files []*fallback
}

type fallback struct {
	path     string
	generate func() (crypto.Signer, error)
	key      ssh.Signer // nil until there is a file
}

func newECDSA() (crypto.Signer, error) { return ecdsa.GenerateKey(elliptic.P256(), rand.Reader) }
func newRSA() (crypto.Signer, error)   { return rsa.GenerateKey(rand.Reader, 3072) }

// OpenFallbacks reads those that are in dir, and fails if one cannot be read.
func OpenFallbacks(dir string) (*Fallbacks, error) {
	f := &Fallbacks{files: []*fallback{
		{path: filepath.Join(dir, ecdsaFile), generate: newECDSA},
		{path: filepath.Join(dir, rsaFile), generate: newRSA},
	}}
	for _, file := range f.files {
		var err error
		if file.key, err = read(file.path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	return f, nil
}

// Keys creates the keys that are missing. With an error, it still returns the others.
// It is safe for concurrent use.
func (f *Fallbacks) Keys() ([]ssh.Signer, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	var keys []ssh.Signer
	var errs []error
	for _, file := range f.files {
		if file.key == nil {
			key, err := load(file.path, file.generate)
			if err != nil {
				errs = append(errs, err)
				continue
			}
			file.key = key
		}
		keys = append(keys, file.key)
	}
	return keys, errors.Join(errs...)
}
