// Command loadtest measures the server under real SSH connections. It starts each
// server as a child process on loopback, drives it for a fixed time, and stops it.
// Players connect from many loopback addresses, so it needs Linux.
package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"
)

func main() {
	var cli struct {
		Compare compareCommand `cmd:"" default:"withargs" help:"Compare our server with the floor and with stock Bubble Tea."`
		Soak    soakCommand    `cmd:"" help:"Hold a mixed crowd while lessons are taught."`
		Rude    rudeCommand    `cmd:"" help:"Play beside clients that misbehave."`
		Fair    fairCommand    `cmd:"" help:"Play beside one address that wants more than its share, and as a class behind one address."`
		Greed   greedCommand   `cmd:"" hidden:""`
		Serve   serveCommand   `cmd:"" hidden:""`
	}
	if err := kong.Parse(&cli).Run(); err != nil {
		fmt.Fprintln(os.Stderr, "loadtest:", err)
		os.Exit(1)
	}
}
