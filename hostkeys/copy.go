package hostkeys

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"sshgames/internal/store/durable"
)

// Copy puts the keys of one folder into another, readable only by their owner, and returns
// how many that lacked. A different key that was there is kept under another name.
func Copy(from, to string) (copied int, err error) {
	for _, name := range files {
		key, err := os.ReadFile(filepath.Join(from, name))
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return copied, fmt.Errorf("host key: %w", err)
		}
		path := filepath.Join(to, name)
		present, err := os.ReadFile(path)
		switch {
		case err == nil && bytes.Equal(present, key):
			continue
		case err == nil:
			err = write(path+".replaced-"+time.Now().UTC().Format("20060102-150405.000"), present)
		case errors.Is(err, fs.ErrNotExist):
			err = nil
		}
		if err == nil {
			err = write(path, key)
		}
		if err != nil {
			return copied, fmt.Errorf("host key: %w", err)
		}
		copied++
	}
	return copied, nil
}

func write(path string, key []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return durable.Create(path, func(temp string) error { return os.WriteFile(temp, key, 0o600) })
}
