package server_test

import (
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"io"
	"log/slog"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"sshgames/internal/store/players"
	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
)

// certify returns key with a new certificate, from a new authority.
func certify(t *testing.T, key ssh.Signer, certificate ssh.Certificate) ssh.Signer {
	t.Helper()
	certificate.Key, certificate.CertType = key.PublicKey(), ssh.UserCert
	must(t, certificate.SignCert(rand.Reader, sshtest.NewKey()))
	signer, err := ssh.NewCertSigner(&certificate, key)
	must(t, err)
	return signer
}

var forever = ssh.Certificate{ValidBefore: ssh.CertTimeInfinity}

func moderatedBy(key ssh.Signer) option { return listed("", key) }

// listed makes key the only moderator, with these authorized_keys options.
func listed(options string, key ssh.Signer) option {
	return func(tb testing.TB, c *wiring.Settings) {
		c.Admins = filepath.Join(tb.TempDir(), "admins")
		must(tb, os.WriteFile(c.Admins, append([]byte(options+" "), ssh.MarshalAuthorizedKey(key.PublicKey())...), 0o600))
	}
}

// whoLogsIn runs whoami on a connection of its own.
func whoLogsIn(t *testing.T, h *host, config *ssh.ClientConfig) string {
	t.Helper()
	conn, err := ssh.Dial("tcp", h.addr, config)
	must(t, err)
	defer func() { _ = conn.Close() }()
	session, err := conn.NewSession()
	must(t, err)
	output, _ := session.CombinedOutput("whoami")
	return string(output)
}

func expectLogin(t *testing.T, h *host, key ssh.Signer, want string) {
	t.Helper()
	if got := whoLogsIn(t, h, sshtest.Config("newcomer", key)); !strings.HasPrefix(got, want) {
		t.Errorf("with %s, want %q: %s", key.PublicKey().Type(), want, got)
	}
}

func ban(t *testing.T, h *host, moderator ssh.Signer, name string) {
	t.Helper()
	if output, status := h.dial("mia", moderator).Run("admin ban "+name, ""); status != 0 {
		t.Fatal(output)
	}
}

func TestCertificateCountsAsItsKey(t *testing.T) {
	t.Parallel()
	key, moderator := sshtest.NewKey(), sshtest.NewKey()
	h := serve(t, moderatedBy(certify(t, moderator, forever)))
	h.dial("ada", key).Run("whoami", "")
	narrow := ssh.Permissions{CriticalOptions: map[string]string{"force-command": "top", "source-address": "192.0.2.1/32"}}
	for _, certificate := range []ssh.Certificate{forever, {ValidBefore: 1}, {Permissions: narrow}} {
		expectLogin(t, h, certify(t, key, certificate), "ada\n")
	}
	ban(t, h, certify(t, moderator, forever), "ada")
	expectLogin(t, h, certify(t, key, forever), "You are banned")
}

// registered stores players as the first release did, under whatever they presented.
func registered(keys map[string]ssh.Signer) option {
	return func(tb testing.TB, c *wiring.Settings) {
		store, err := players.Open(tb.Context(), filepath.Join(c.Data, "players.db"), players.Options{})
		must(tb, err)
		for name, key := range keys {
			_, err := store.Register(tb.Context(), ssh.FingerprintSHA256(key.PublicKey()), name)
			must(tb, err)
		}
		must(tb, store.Close())
	}
}

func TestPlayersOfCertificatesKeepTheirRecords(t *testing.T) {
	t.Parallel()
	key, moderator := sshtest.NewKey(), sshtest.NewKey()
	first, second := certify(t, key, forever), certify(t, key, forever)
	h := serve(t, moderatedBy(moderator), registered(map[string]ssh.Signer{"ada": first, "bea": second}))
	for _, presented := range []ssh.Signer{first, key, certify(t, key, forever), first} {
		expectLogin(t, h, presented, "ada\n")
	}
	expectLogin(t, h, second, "bea\n")
	ban(t, h, moderator, "ada")
	expectLogin(t, h, second, "You are banned")
}

// A token signs as a FIDO key does: see OpenSSH's PROTOCOL.u2f.
type token struct {
	flags  byte // 1 if it is touched
	public ssh.PublicKey
	sign   func(message []byte) []byte
}

func (u token) PublicKey() ssh.PublicKey { return u.public }

func (u token) Sign(_ io.Reader, data []byte) (*ssh.Signature, error) {
	application, digest := sha256.Sum256([]byte("ssh:")), sha256.Sum256(data)
	flagsAndCounter := []byte{u.flags, 0, 0, 0, 1}
	blob := u.sign(slices.Concat(application[:], flagsAndCounter, digest[:]))
	return &ssh.Signature{Format: u.public.Type(), Blob: blob, Rest: flagsAndCounter}, nil
}

func newToken(t *testing.T, sign func([]byte) []byte, fields ...string) token {
	t.Helper()
	var wire []byte
	for _, field := range append(fields, "ssh:") {
		wire = append(wire, ssh.Marshal(struct{ Field string }{field})...)
	}
	public, err := ssh.ParsePublicKey(wire)
	must(t, err)
	return token{public: public, sign: sign}
}

func TestPlayersFIDOKeysNeedNoTouch(t *testing.T) {
	t.Parallel()
	edPublic, edPrivate, err := ed25519.GenerateKey(nil)
	must(t, err)
	ecPrivate, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	ecPublic, err := ecPrivate.PublicKey.Bytes()
	must(t, err)
	signEd := func(message []byte) []byte { return ed25519.Sign(edPrivate, message) }
	signEC := func(message []byte) []byte {
		digest := sha256.Sum256(message)
		r, s, err := ecdsa.Sign(rand.Reader, ecPrivate, digest[:])
		must(t, err)
		return ssh.Marshal(struct{ R, S *big.Int }{r, s})
	}
	h := serve(t)
	for name, key := range map[string]ssh.Signer{
		"edna": newToken(t, signEd, ssh.KeyAlgoSKED25519, string(edPublic)),
		"eric": newToken(t, signEC, ssh.KeyAlgoSKECDSA256, "nistp256", string(ecPublic)),
	} {
		h.dial(name, key).Run("whoami", "")
		expectLogin(t, h, key, name+"\n")
		expectLogin(t, h, certify(t, key, forever), name+"\n")
	}
}

func TestAnyPasswordMakesAGuestAndIsNotLogged(t *testing.T) {
	t.Parallel()
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	must(t, err)
	h := serve(t, with(func(c *wiring.Settings) {
		c.Log = slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	}))
	key := sshtest.NewKey()
	h.dial("ada", key).Run("whoami", "")
	for _, methods := range [][]ssh.AuthMethod{
		{ssh.Password("opensesame")},
		{ssh.Password("")},
		{ssh.PublicKeys(borrowed{key}), ssh.Password("opensesame")},
		{ssh.PublicKeys(borrowed{certify(t, key, forever)}), ssh.Password("opensesame")},
	} {
		config := sshtest.Config("ada")
		config.Auth = methods
		if got := whoLogsIn(t, h, config); !strings.HasPrefix(got, "guest-") {
			t.Errorf("not a guest: %s", got)
		}
	}
	h.stop()
	must(t, log.Close())
	if logged, _ := os.ReadFile(log.Name()); len(logged) == 0 || strings.Contains(string(logged), "opensesame") {
		t.Errorf("the log holds %q", logged)
	}
}

func TestModeratorsFIDOKeyNeedsItsTouch(t *testing.T) {
	t.Parallel()
	public, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	untouched := newToken(t, func(message []byte) []byte { return ed25519.Sign(private, message) }, ssh.KeyAlgoSKED25519, string(public))
	touched := untouched
	touched.flags = 1
	waiver := ssh.Certificate{Permissions: ssh.Permissions{Extensions: map[string]string{"no-touch-required": ""}}}
	strict, lax := serve(t, moderatedBy(touched)), serve(t, listed("no-touch-required", touched))
	moderates := func(h *host, key ssh.Signer) bool {
		conn, err := ssh.Dial("tcp", h.addr, sshtest.Config("mia", key))
		if err != nil {
			return false
		}
		defer func() { _ = conn.Close() }()
		session, err := conn.NewSession()
		must(t, err)
		return session.Run("admin help") == nil
	}
	for name, c := range map[string]struct {
		key    ssh.Signer
		strict bool
	}{
		"touched":                   {touched, true},
		"touched, in a certificate": {certify(t, touched, forever), true},
		"untouched":                 {untouched, false},
		"in a certificate":          {certify(t, untouched, forever), false},
		"waived by a certificate":   {certify(t, untouched, waiver), false},
	} {
		if moderates(strict, c.key) != c.strict || !moderates(lax, c.key) {
			t.Errorf("%s: want rights to be %t, and true with no-touch-required", name, c.strict)
		}
	}
}

func TestModeratorsLineMayDenyATerminal(t *testing.T) {
	t.Parallel()
	key := sshtest.NewKey()
	for options, want := range map[string]bool{"no-pty": false, "restrict": false, "restrict,pty": true} {
		session, err := serve(t, listed(options, key)).dial("mia", key).NewSession()
		must(t, err)
		if err := session.RequestPty("xterm", 24, 80, nil); (err == nil) != want {
			t.Errorf("%s: asking for a terminal gave %v", options, err)
		}
		must(t, session.Run("admin help"))
	}
}
