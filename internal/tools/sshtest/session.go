// Package sshtest plays the games for tests, as a real SSH client. Every wait is
// for a condition, and fails the test with what was seen if it is not met.
package sshtest

import (
	"crypto/ed25519"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

// Patience is how long any condition may take to come true.
const Patience = 2 * time.Minute

// NewKey returns a fresh player's key.
func NewKey() ssh.Signer {
	_, key, _ := ed25519.GenerateKey(nil)
	signer, _ := ssh.NewSignerFromKey(key)
	return signer
}

// Config returns a login as user, with these keys or else as a guest. It fails
// if the server asks for anything.
func Config(user string, keys ...ssh.Signer) *ssh.ClientConfig {
	silent := func(_, _ string, questions []string, _ []bool) ([]string, error) {
		if len(questions) > 0 {
			return nil, errors.New("the server prompted: " + questions[0])
		}
		return nil, nil
	}
	return &ssh.ClientConfig{
		User:            user,
		Auth:            []ssh.AuthMethod{ssh.PublicKeys(keys...), ssh.KeyboardInteractive(silent)},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), // our own server, on loopback
	}
}

// A Client is a connection, which is closed when the test ends.
type Client struct {
	*ssh.Client
	tb testing.TB
}

// Dial connects and logs in.
func Dial(tb testing.TB, addr, user string, keys ...ssh.Signer) *Client {
	tb.Helper()
	c, err := dial(tb, addr, Config(user, keys...))
	must(tb, err)
	return c
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// DialWithWord is [Dial] for a server that has a class word, and returns any refusal.
func DialWithWord(tb testing.TB, addr, user, word string, keys ...ssh.Signer) (*Client, error) {
	config := Config(user)
	config.Auth = []ssh.AuthMethod{ssh.PublicKeys(keys...), ssh.KeyboardInteractive(func(_, _ string, questions []string, _ []bool) ([]string, error) {
		return slices.Repeat([]string{word}, len(questions)), nil
	})}
	return dial(tb, addr, config)
}

func dial(tb testing.TB, addr string, config *ssh.ClientConfig) (*Client, error) {
	conn, err := ssh.Dial("tcp", addr, config)
	if err != nil {
		return nil, err
	}
	tb.Cleanup(func() { _ = conn.Close() })
	return &Client{conn, tb}, nil
}

// A Session is one running command. Standard output and error are read together.
type Session struct {
	*ssh.Session
	In io.WriteCloser
	tb testing.TB

	mu      sync.Mutex
	changed *sync.Cond
	output  []byte
	read    int // of output, by Expect
	screen  io.Writer
	ended   bool
	status  int
}

// Start runs a command without a terminal.
func (c *Client) Start(command string) *Session {
	c.tb.Helper()
	s := c.session()
	s.start(command)
	return s
}

// Run runs a command on all of its input at once.
func (c *Client) Run(command, input string) (output string, status int) {
	c.tb.Helper()
	s := c.Start(command)
	_, _ = io.WriteString(s.In, input) // the command may be done before it reads
	_ = s.In.Close()
	return s.End()
}

func newSession(tb testing.TB) *Session {
	s := &Session{tb: tb, screen: io.Discard}
	s.changed = sync.NewCond(&s.mu)
	return s
}

func (c *Client) session() *Session {
	c.tb.Helper()
	raw, err := c.NewSession()
	must(c.tb, err)
	s := newSession(c.tb)
	s.Session = raw
	s.In, _ = raw.StdinPipe()
	raw.Stdout, raw.Stderr = s, s
	return s
}

func (s *Session) start(command string) {
	s.tb.Helper()
	if command == "" {
		must(s.tb, s.Shell())
	} else {
		must(s.tb, s.Start(command))
	}
	go func() {
		err := s.Wait()
		switch exit, exited := errors.AsType[*ssh.ExitError](err); {
		case exited:
			s.finish(exit.ExitStatus())
		case err != nil:
			s.finish(-1)
		default:
			s.finish(0)
		}
	}()
}

func (s *Session) finish(status int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ended, s.status = true, status
	s.changed.Broadcast()
}

// Write takes the server's output.
func (s *Session) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.output = append(s.output, p...)
	s.changed.Broadcast()
	return s.screen.Write(p)
}

// until waits for a condition, which runs under the lock.
func (s *Session) until(met func() bool) bool {
	late := false
	timer := time.AfterFunc(Patience, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		late = true
		s.changed.Broadcast()
	})
	defer timer.Stop()
	s.mu.Lock()
	defer s.mu.Unlock()
	for !met() {
		if late || s.ended {
			return false
		}
		s.changed.Wait()
	}
	return true
}

// Send types text. It does not mind if the session has ended.
func (s *Session) Send(text string) { _, _ = io.WriteString(s.In, text) }

// Try reads up to the next match of a regular expression. It returns all that it
// read, then the submatches, or nil if the session ends without one.
func (s *Session) Try(pattern string) (match []string) {
	re := regexp.MustCompile(pattern)
	s.until(func() bool {
		if at := re.FindIndex(s.output[s.read:]); at != nil {
			unread := string(s.output[s.read:])
			match = re.FindStringSubmatch(unread)
			match[0], s.read = unread[:at[1]], s.read+at[1]
		}
		return match != nil
	})
	return match
}

// Expect is Try for a match that must come.
func (s *Session) Expect(pattern string) []string {
	s.tb.Helper()
	match := s.Try(pattern)
	if match == nil {
		output := s.Output()
		s.tb.Fatalf("no %q at the end of:\n%s", pattern, output[max(len(output)-2000, 0):])
	}
	return match
}

// Skip is Expect for plain text.
func (s *Session) Skip(text string) {
	s.tb.Helper()
	s.Expect(regexp.QuoteMeta(text))
}

// Reply waits for a prompt, given as a regular expression, and types a line.
func (s *Session) Reply(prompt, line string) {
	s.tb.Helper()
	s.Expect(prompt)
	s.Send(line + "\n")
}

// Output returns all that the server has written.
func (s *Session) Output() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return string(s.output)
}

// End waits for the session to end. The status is -1 if the server sent none.
func (s *Session) End() (output string, status int) {
	s.tb.Helper()
	if !s.until(func() bool { return s.ended }) {
		s.tb.Fatalf("the session did not end:\n%s", s.Output())
	}
	return s.Output(), s.status
}

// Eventually polls for a condition that gives no signal of its own.
func Eventually(tb testing.TB, what string, met func() bool) {
	tb.Helper()
	for deadline := time.Now().Add(Patience); !met(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			tb.Fatal("still waiting for " + what)
		}
	}
}

// PlayAnimal plays one round in line mode, for an animal of which only its own
// question is true, and teaches it if asked to. It stops at the offer of another
// round, or when the session ends.
func (s *Session) PlayAnimal(name, question string) (guessed, thanked bool) {
	for {
		match := s.Try(`(?:\? |>> )$`)
		if match == nil {
			return false, strings.Contains(s.Output(), "Now I can tell a "+name+" ")
		}
		reply := "no"
		switch said := match[0]; {
		case strings.HasSuffix(said, "play again? "):
			return strings.Contains(said, "I'm soooo smart!"), strings.Contains(said, "Thank you!")
		case strings.HasSuffix(said, "What is your animal? "):
			reply = name
		case strings.HasSuffix(said, ">> "):
			reply = question
		case strings.HasSuffix(said, question+" "), strings.HasSuffix(said, " a "+name+"? "):
			reply = "yes"
		}
		s.Send(reply + "\n")
	}
}
