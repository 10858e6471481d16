package server

import (
	"bytes"
	"context"
	"net"

	"charm.land/ssh"
	"charm.land/wish/v2"
	"github.com/pires/go-proxyproto"
	gossh "golang.org/x/crypto/ssh"

	"sshgames/internal/transport"
)

// Keys are what logging in needs of the data folder.
type Keys struct {
	Host gossh.Signer
	// Fallbacks returns the host keys for a client that has no Ed25519.
	Fallbacks func() ([]gossh.Signer, error)
	// AdoptCertificate takes two fingerprints, and reports whether the certificate
	// has a player apart from its key's.
	AdoptCertificate func(ctx context.Context, certificate, key string) (apart bool, err error)
}

// Prepare lets everybody in: with any key that they can prove, and otherwise as a guest, by
// a keyboard-interactive login that asks nothing or by any password. A class word must be typed.
// Sessions are the only kind of channel, and no global request is granted, so there
// is no forwarding.
func (s *Server) Prepare(keys Keys, handle transport.Handler) (err error) {
	s.keys, s.handle = keys, handle
	s.wish, err = wish.NewServer(
		wish.WithVersion(version),
		wish.WithPublicKeyAuth(s.acceptKey),
		func(srv *ssh.Server) error {
			if s.word == nil {
				srv.KeyboardInteractiveHandler = func(ssh.Context, gossh.KeyboardInteractiveChallenge) bool { return true }
				srv.PasswordHandler = func(ssh.Context, string) bool { return true }
			}
			srv.AddHostKey(keys.Host)
			srv.HandshakeTimeout = s.config.HandshakeTimeout
			srv.ConnCallback = s.meet
			srv.ServerConfigCallback = s.configure
			srv.ChannelHandlers = map[string]ssh.ChannelHandler{"session": s.serveChannel}
			return nil
		},
	)
	return err
}

// These find a connection's client, and its further host keys, in an ssh.Context.
type (
	clientKey    struct{}
	fallbacksKey struct{}
)

func clientOf(ctx ssh.Context) *client { return ctx.Value(clientKey{}).(*client) }

// meet chooses a client's host keys. One that has Ed25519 is offered no other, since
// many would prefer the other, and then warn that the key which they know has changed.
func (s *Server) meet(ctx ssh.Context, conn net.Conn) net.Conn {
	ctx.SetValue(clientKey{}, conn)
	greeted, offer := greet(conn, min(offerTime, s.config.HandshakeTimeout/4))
	// SSH would skip a PROXY header, and give every player the proxy's address.
	if bytes.HasPrefix(greeted.heard, proxyproto.SIGV1) || bytes.HasPrefix(greeted.heard, proxyproto.SIGV2) {
		s.unnamedProxy.Do(func() {
			s.log.Warn("refused a PROXY header; if this is your proxy, name it in --proxy-from", "address", addressOf(conn))
		})
		_ = conn.Close()
	}
	if offer.lacks(gossh.KeyAlgoED25519) {
		keys, err := s.keys.Fallbacks()
		if err != nil {
			s.log.Error("cannot create a host key for a client without Ed25519", "error", err)
		}
		ctx.SetValue(fallbacksKey{}, keys)
	}
	return greeted
}

// These are the SSH library's defaults, less all that rests on SHA-1.
var (
	keyExchanges = []string{
		gossh.KeyExchangeMLKEM768X25519, gossh.KeyExchangeCurve25519,
		gossh.KeyExchangeECDHP256, gossh.KeyExchangeECDHP384, gossh.KeyExchangeECDHP521, gossh.KeyExchangeDH14SHA256,
	}
	macs       = []string{gossh.HMACSHA256ETM, gossh.HMACSHA512ETM, gossh.HMACSHA256, gossh.HMACSHA512}
	signatures = gossh.SupportedAlgorithms().PublicKeyAuths
)

// withoutSHA1 keeps an RSA key from signing with SHA-1. No other kind of host key would.
func withoutSHA1(key gossh.Signer) gossh.Signer {
	if rsa, ok := key.(gossh.AlgorithmSigner); ok && key.PublicKey().Type() == gossh.KeyAlgoRSA {
		// This fails only for algorithms that are not of the key's kind.
		key, _ = gossh.NewSignerWithAlgorithms(rsa, []string{gossh.KeyAlgoRSASHA512, gossh.KeyAlgoRSASHA256})
	}
	return key
}

// configure runs under a lock that all connections share, so it must not wait.
func (s *Server) configure(ctx ssh.Context) *gossh.ServerConfig {
	config := &gossh.ServerConfig{
		Config:                  gossh.Config{KeyExchanges: keyExchanges, MACs: macs},
		PublicKeyAuthAlgorithms: signatures,
	}
	fallbacks, _ := ctx.Value(fallbacksKey{}).([]gossh.Signer)
	for _, key := range fallbacks {
		config.AddHostKey(withoutSHA1(key))
	}
	if s.word != nil {
		s.requireWord(ctx, config)
	}
	return config
}

// acceptKey takes any key, and waives the touch of a hardware key unless it is a moderator's.
func (s *Server) acceptKey(ctx ssh.Context, key ssh.PublicKey) bool {
	const waiver = "no-touch-required"
	if !s.moderators().of(key).needsTouch {
		ctx.Permissions().Extensions = map[string]string{waiver: ""}
		return true
	}
	// The library would honour a waiver in a certificate, which anybody can sign.
	if certificate, ok := key.(*gossh.Certificate); ok {
		_, waived := certificate.Extensions[waiver]
		return !waived
	}
	return true
}

// provenKey returns the key that names a client's player, or nil for a guest.
func (s *Server) provenKey(ctx ssh.Context) gossh.PublicKey {
	// Only after the handshake does the context hold a key, and only one that the
	// client signed with. The login callback also sees keys that are merely offered.
	proven, _ := ctx.Value(ssh.ContextKeyPublicKey).(ssh.PublicKey)
	certificate, ok := proven.(*gossh.Certificate)
	if !ok {
		return proven
	}
	// A certificate's signer, dates and options do not matter, as its key alone would do.
	key := gossh.FingerprintSHA256(certificate.Key)
	apart, err := s.keys.AdoptCertificate(ctx, gossh.FingerprintSHA256(certificate), key)
	if err != nil && ctx.Err() == nil { // The next login tries again.
		s.log.Error("cannot hand a certificate's player to its key", "error", err)
	}
	if apart && !s.moderators()[key].moderator {
		return certificate
	}
	return certificate.Key
}
