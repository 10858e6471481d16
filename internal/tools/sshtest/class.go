package sshtest

import (
	"slices"
	"testing"

	"golang.org/x/crypto/ssh"
)

// DialWithWord is [Dial] for a server that has a class word, and returns any refusal.
func DialWithWord(tb testing.TB, addr, user, word string, keys ...ssh.Signer) (*Client, error) {
	config := Config(user)
	config.Auth = []ssh.AuthMethod{ssh.PublicKeys(keys...), ssh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
		return slices.Repeat([]string{word}, len(questions)), nil
	})}
	conn, err := ssh.Dial("tcp", addr, config)
	if err != nil {
		return nil, err
	}
	tb.Cleanup(func() { _ = conn.Close() })
	return &Client{conn, tb}, nil
}
