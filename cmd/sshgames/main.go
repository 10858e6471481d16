// Command sshgames serves Yahtzee and the Animal game over SSH.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"

	"sshgames/internal/datadir"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)
	if err := run(ctx, os.Args[1:], os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "sshgames:", err)
		os.Exit(1)
	}
}

type commandLine struct {
	Data string `default:"./data" help:"Data folder."`

	Serve   serveCommand   `cmd:"" default:"withargs" help:"Serve the games. This is the default."`
	Version versionCommand `cmd:"" help:"Print the version."`
}

// host is what a command runs with.
type host struct {
	ctx            context.Context
	data           datadir.Dir
	stdout, stderr io.Writer
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	var cli commandLine
	parser, err := kong.New(&cli,
		kong.Name("sshgames"), kong.Description("Yahtzee and the Animal game, over SSH."),
		kong.DefaultEnvars("SSHGAMES"), kong.Writers(stdout, stderr), kong.Help(helpWithServeFlags))
	if err != nil {
		return err
	}
	command, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see sshgames --help)", err)
	}
	return command.Run(&host{ctx, datadir.Dir(cli.Data), stdout, stderr})
}

// helpWithServeFlags lists the server's flags in the main help too, since
// sshgames alone takes them.
func helpWithServeFlags(options kong.HelpOptions, ctx *kong.Context) error {
	if ctx.Selected() == nil {
		ctx.Model.Flags = append(ctx.Model.Flags, ctx.Model.DefaultCmd.Flags...)
	}
	return kong.DefaultHelpPrinter(options, ctx)
}

type versionCommand struct{}

func (versionCommand) Run(h *host) error {
	version, goVersion := "(devel)", ""
	if info, ok := debug.ReadBuildInfo(); ok {
		version, goVersion = info.Main.Version, info.GoVersion
	}
	_, err := fmt.Fprintln(h.stdout, "sshgames", version, goVersion)
	return err
}
