package server

import gossh "golang.org/x/crypto/ssh"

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
