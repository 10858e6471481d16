// Command sshgames serves Yahtzee and the Animal game over SSH.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/alecthomas/kong"
	mangokong "github.com/alecthomas/mango-kong"
	"github.com/willabides/kongplete"

	"sshgames/internal/store/datadir"
	"sshgames/internal/wiring/heap"
)

func main() {
	if err := run(untilSignal(), os.Args[1:], os.Stdout, os.Stderr); err != nil {
		fmt.Fprintln(os.Stderr, "sshgames:", err)
		os.Exit(1)
	}
}

type commandLine struct {
	Data string `default:"./data" help:"Data folder."`

	ShowVersion kong.VersionFlag  `name:"version" env:"-" help:"Print the version."`
	Man         mangokong.ManFlag `hidden:"" env:"-" help:"Print the man page."`

	Serve      serveCommand      `cmd:"" default:"withargs" help:"Serve the games. This is the default."`
	Import     importCommand     `cmd:"" help:"Read a tree from a file."`
	Export     exportCommand     `cmd:"" help:"Write the tree to standard output."`
	Starter    starterCommand    `cmd:"" help:"Add the built-in animals to the tree, after taking a backup."`
	Check      checkCommand      `cmd:"" help:"Verify the databases and the tree."`
	Backup     backupCommand     `cmd:"" help:"Copy the databases into the data folder's backups."`
	Restore    restoreCommand    `cmd:"" help:"Put a backup in place of the databases."`
	NewPlayers newPlayersCommand `cmd:"" help:"Begin an empty players.db in place of a missing or damaged one."`
	Version    versionCommand    `cmd:"" help:"Print the version."`
}

// host is what a command runs with.
type host struct {
	ctx            context.Context // done when the command should stop
	data           datadir.Dir
	stdout, stderr io.Writer
}

func (h *host) say(lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(h.stdout, line)
	}
}

// exclusively runs a change to the data folder, unless a server is using it.
func (h *host) exclusively(change func() error) error {
	unlock, err := h.data.Lock()
	if errors.Is(err, datadir.ErrInUse) {
		return fmt.Errorf("%w; stop that server first", err)
	} else if err != nil {
		return err
	}
	return errors.Join(change(), unlock())
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	unsetEmptyVariables()
	var cli commandLine
	parser, err := kong.New(&cli,
		kong.Name("sshgames"), kong.Description("Yahtzee, riddles and the Animal game, over SSH."),
		kong.Vars{"version": version()}, kong.DefaultEnvars(envPrefix), kong.Writers(stdout, stderr),
		kong.Help(helpWithServeFlags))
	if err != nil {
		return err
	}
	if os.Getenv("COMP_LINE") != "" { // A shell is asking for completions.
		parser.Model.Flags = append(parser.Model.Flags, parser.Model.DefaultCmd.Flags...)
		kongplete.Complete(parser)
	}
	command, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see sshgames --help)", err)
	}
	h := &host{ctx: ctx, data: datadir.Dir(cli.Data), stdout: stdout, stderr: stderr}
	if command.Command() == "serve" {
		return command.Run(h) // A shutdown takes as long as it needs.
	}
	heap.Squeeze()
	return interruptibly(ctx, func() error { return command.Run(h) })
}

const envPrefix = "SSHGAMES"

// unsetEmptyVariables lets their flags keep the defaults. Compose files and unit
// files pass an empty variable for a setting that was left out.
func unsetEmptyVariables() {
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		if value == "" && strings.HasPrefix(name, envPrefix+"_") {
			_ = os.Unsetenv(name)
		}
	}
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
	_, err := fmt.Fprintln(h.stdout, version())
	return err
}

// version is the tag or the commit that Go found in the clone.
func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "sshgames (devel) " + runtime.Version()
	}
	return "sshgames " + info.Main.Version + " " + info.GoVersion
}
