package server_test

import (
	"context"
	"fmt"
	"log"
	"log/slog"
	"os"
	"strings"

	"golang.org/x/crypto/ssh"

	"sshgames/server"
)

// This serves on a free port, plays one game of Animal as a guest, and shuts down.
func Example() {
	data, err := os.MkdirTemp("", "sshgames-")
	check(err)
	defer func() { check(os.RemoveAll(data)) }()

	config := server.DefaultConfig()
	config.Listen, config.Data, config.Log = "127.0.0.1:0", data, slog.New(slog.DiscardHandler)
	srv, err := server.Open(config)
	check(err)
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- srv.Serve(ctx) }()

	noQuestions := func(string, string, []string, []bool) ([]string, error) { return nil, nil }
	client, err := ssh.Dial("tcp", srv.Addr().String(), &ssh.ClientConfig{
		Auth:            []ssh.AuthMethod{ssh.KeyboardInteractive(noQuestions)},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	})
	check(err)
	session, err := client.NewSession()
	check(err)
	session.Stdin = strings.NewReader("yes\nno\n")
	said, err := session.Output("animal")
	check(err)
	for line := range strings.Lines(string(said)) {
		if strings.Contains(line, "dog") {
			fmt.Print(line)
		}
	}

	stop()
	check(<-stopped)
	// Output:
	// Is your animal a dog? I'm soooo smart!
	// You are the first to choose the dog.
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
