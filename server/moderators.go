package server

import (
	"fmt"
	"strings"

	gossh "golang.org/x/crypto/ssh"

	"sshgames/internal/store/listfile"
)

// readModerators returns the fingerprints of the keys in an authorized_keys file.
// A certificate stands for its key.
func readModerators(path string) (map[string]bool, error) {
	moderators := map[string]bool{}
	err := listfile.Each(path, func(line string) error {
		key, _, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
		if err != nil {
			return err
		}
		for _, option := range options {
			// To ignore these would grant more than the line does.
			switch name, _, _ := strings.Cut(strings.ToLower(option), "="); name {
			case "from", "expiry-time", "cert-authority":
				return fmt.Errorf("the option %s is not supported", name)
			}
		}
		if certificate, ok := key.(*gossh.Certificate); ok {
			key = certificate.Key
		}
		moderators[gossh.FingerprintSHA256(key)] = true
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("--admins: %w", err)
	}
	return moderators, nil
}
