// Command loadtest measures the server under real SSH connections. It starts each
// server as a child process on loopback, drives it for a fixed time, and stops it.
// Players connect from many loopback addresses, so it needs Linux.
package main

import "github.com/alecthomas/kong"

func main() {
	var cli struct {
		Menu  menuCommand  `cmd:"" help:"Hold a crowd in the menu, and then at a bare SSH server."`
		Soak  soakCommand  `cmd:"" help:"Hold a mixed crowd while lessons are taught."`
		Fair  fairCommand  `cmd:"" help:"Play beside one address that wants more than its share."`
		Greed greedCommand `cmd:"" hidden:""`
		Serve serveCommand `cmd:"" hidden:""`
	}
	command := kong.Parse(&cli)
	command.FatalIfErrorf(command.Run())
}
