package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"runtime/pprof"

	"sshgames/internal/store/datadir"
	"sshgames/internal/tools/wildtree"
	"sshgames/kb"
)

// serveCommand is a server's process. It answers each request on its input with its
// usage, and stops when the input ends, as it does if the parent dies.
type serveCommand struct {
	Kind    string `arg:""`
	Data    string `arg:""`
	Profile string `env:"LOADTEST_CPUPROFILE" help:"File for a CPU profile of the time in which keys are pressed."`
}

func (c *serveCommand) Run() error {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	stopped := make(chan error, 1)
	addr, err := listen(ctx, c.Kind, datadir.Dir(c.Data), stopped)
	if err != nil {
		return err
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		r := request(lines.Text())
		if err := c.profile(r); err != nil {
			return err
		}
		u := measure(r)
		u.Port = netip.MustParseAddrPort(addr.String()).Port()
		if err := json.NewEncoder(os.Stdout).Encode(u); err != nil {
			return err
		}
	}
	stop()
	return <-stopped
}

// profile keeps a CPU profile running from the beginning of play to the next request.
func (c *serveCommand) profile(r request) error {
	pprof.StopCPUProfile()
	if r != beforePlay || c.Profile == "" {
		return nil
	}
	file, err := os.Create(c.Profile)
	if err != nil {
		return err
	}
	return pprof.StartCPUProfile(file)
}

// A child is this program in another process. It reports in JSON, and stops when its input ends.
type child struct {
	process *exec.Cmd
	ask     io.WriteCloser
	answers *json.Decoder
}

// startChild runs a subcommand, with its priority lowered by niceness.
func startChild(niceness int, args ...string) (*child, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	c := &child{process: exec.Command("nice", append([]string{"-n", fmt.Sprint(niceness), self}, args...)...)}
	c.process.Stderr = os.Stderr
	c.ask, _ = c.process.StdinPipe() // these fail only once the process has started
	answers, _ := c.process.StdoutPipe()
	c.answers = json.NewDecoder(answers)
	return c, c.process.Start()
}

// A subject is the server that is being measured.
type subject struct {
	*child
	port uint16
	dir  datadir.Dir
	err  error // the first failure to get an answer
}

// withServer runs a measurement against a fresh server. Its tree has so many leaves,
// or with none is the starter's.
func withServer(kind string, leaves int, run func(*subject) error) error {
	if err := checkAddresses(); err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "loadtest-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	srv := &subject{dir: datadir.Dir(dir)}
	if leaves > 0 {
		if err := kb.Write(srv.dir.Animals(), kb.Snapshot{Tree: wildtree.Grow(leaves)}); err != nil {
			return err
		}
	}
	// A collection in this process would be measured as the server's delay.
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(6 << 30)
	runtime.GC()
	if srv.child, err = startChild(0, "serve", kind, dir); err != nil {
		return err
	}
	if srv.port = srv.usage(asItIs).Port; srv.err == nil {
		err = run(srv)
	}
	return errors.Join(err, srv.err, srv.ask.Close(), srv.process.Wait())
}

func (s *subject) usage(r request) (u usage) {
	if s.err == nil {
		fmt.Fprintln(s.ask, r)
		s.err = s.answers.Decode(&u)
	}
	return u
}

// stored returns the size of the databases, without their logs, which are reused.
func (s *subject) stored() (bytes int64) {
	for _, path := range []string{s.dir.Animals(), s.dir.Players()} {
		if info, err := os.Stat(path); err == nil {
			bytes += info.Size()
		}
	}
	return bytes
}
