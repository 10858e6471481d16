package server

import (
	"errors"
	"fmt"
	"strings"

	gossh "golang.org/x/crypto/ssh"

	"sshgames/internal/store/listfile"
)

// A grant is what one line of an authorized_keys file says about its key. The zero
// grant is that of a key which is not listed.
type grant struct {
	moderator  bool
	needsTouch bool // set only for a hardware key
	noTerminal bool
}

// grants are found by a key's fingerprint.
type grants map[string]grant

// of returns the grant of a key, which is nil for a guest.
func (g grants) of(key gossh.PublicKey) grant {
	if key == nil {
		return grant{}
	}
	return g[gossh.FingerprintSHA256(bareKey(key))]
}

// bareKey returns the key that a certificate stands for, and any other key as it is.
func bareKey(key gossh.PublicKey) gossh.PublicKey {
	if certificate, ok := key.(*gossh.Certificate); ok {
		return certificate.Key
	}
	return key
}

func (s *Server) moderators() grants { return *s.grants.Load() }

// ReadModerators takes the moderators from their file, and sends away any who is no longer
// in it. If it fails, nothing changes.
func (s *Server) ReadModerators() error {
	listed, err := readModerators(s.config.Admins)
	if err != nil {
		return err
	}
	before := s.grants.Swap(&listed)
	for _, c := range s.admission.all() {
		if l := c.login.Load(); l != nil && before.of(l.key).moderator && !listed.of(l.key).moderator {
			c.dismiss(refuse("kicked", "This key is no longer a moderator's. Connect again to play."))
		}
	}
	return nil
}

// readModerators reads an authorized_keys file. As in OpenSSH, a key's first line counts.
func readModerators(path string) (grants, error) {
	moderators := grants{}
	err := listfile.Each(path, func(line string) error {
		key, _, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
		if err != nil {
			return err
		}
		key = bareKey(key)
		if key.Type() == "ssh-dss" {
			return errors.New("a DSA key cannot log in; list an Ed25519, ECDSA or RSA key")
		}
		g, err := grantWith(options)
		g.needsTouch = g.needsTouch && strings.HasPrefix(key.Type(), "sk-")
		if !moderators.of(key).moderator {
			moderators[gossh.FingerprintSHA256(key)] = g
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("--admins: %w", err)
	}
	return moderators, nil
}

// grantWith applies the options of sshd(8). It refuses any that it does not know, since
// to ignore one could grant more than the line does.
func grantWith(options []string) (grant, error) {
	g := grant{moderator: true, needsTouch: true}
	for _, option := range options {
		name, _, hasValue := strings.Cut(option, "=")
		form := strings.ToLower(name)
		if hasValue {
			form += "="
		}
		switch form {
		case "no-touch-required", "touch-required":
			g.needsTouch = form == "touch-required"
		case "restrict", "no-pty", "pty":
			g.noTerminal = form != "pty"
		case "agent-forwarding", "no-agent-forwarding", "port-forwarding", "no-port-forwarding",
			"x11-forwarding", "no-x11-forwarding", "user-rc", "no-user-rc",
			"permitopen=", "permitlisten=", "tunnel=", "environment=":
			// The server forwards nothing, and runs no program.
		default:
			return grant{}, fmt.Errorf("the option %s is not supported, and without it this key has all of a moderator's rights", name)
		}
	}
	return g, nil
}
