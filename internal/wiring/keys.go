package wiring

import (
	"context"

	"golang.org/x/crypto/ssh"
)

// HostKey returns the Ed25519 key that is kept in the data folder.
func (s *Service) HostKey() ssh.Signer { return s.hostKey }

// FallbackHostKeys returns the keys for a client that has no Ed25519. The first call
// in a data folder creates them.
func (s *Service) FallbackHostKeys() []ssh.Signer {
	keys, err := s.fallbacks.Keys()
	if err != nil {
		s.log.Error("cannot create a host key for a client without Ed25519", "error", err)
	}
	return keys
}

// AdoptCertificate does what the players' store does under that name. A failure is
// logged, and leaves the certificate's player as it is for the next login.
func (s *Service) AdoptCertificate(ctx context.Context, certificate, key string) (apart bool) {
	apart, err := s.players.AdoptCertificate(ctx, certificate, key)
	if err != nil && ctx.Err() == nil {
		s.log.Error("cannot hand a certificate's player to its key", "error", err)
	}
	return apart
}
