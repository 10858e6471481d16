package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"

	"sshgames/internal/store/datadir"
	"sshgames/internal/tools/wildtree"
	"sshgames/kb"
)

// A child is this program in another process, which stops when its input ends. So it
// cannot outlive its parent.
type child struct {
	process *exec.Cmd
	in      io.WriteCloser
	out     io.Reader
}

// startChild runs a subcommand, with its priority lowered by niceness.
func startChild(niceness int, args ...string) (*child, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	c := &child{process: exec.Command("nice", append([]string{"-n", fmt.Sprint(niceness), self}, args...)...)}
	c.process.Stderr = os.Stderr
	c.in, _ = c.process.StdinPipe() // these fail only once the process has started
	c.out, _ = c.process.StdoutPipe()
	return c, c.process.Start()
}

func (c *child) stop() error { return errors.Join(c.in.Close(), c.process.Wait()) }

// A subject is the server that is being measured.
type subject struct {
	*child
	dir  datadir.Dir
	idle usage // before anybody has come
	err  error // the first failure to get an answer
}

// withServer runs a measurement against a fresh server. Its tree has so many leaves,
// or with none is the starter's.
func withServer(kind string, leaves int, run func(*subject) error) error {
	dir, err := os.MkdirTemp("", "loadtest-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	srv := &subject{dir: datadir.Dir(dir)}
	if leaves > 0 {
		if err := kb.Write(context.Background(), srv.dir.Animals(), kb.Snapshot{Tree: wildtree.Grow(leaves)}); err != nil {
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
	if srv.idle = srv.usage(); srv.err == nil {
		err = run(srv)
	}
	return errors.Join(err, srv.err, srv.stop())
}

func (s *subject) usage() (u usage) {
	if s.err == nil {
		fmt.Fprintln(s.in)
		s.err = json.NewDecoder(s.out).Decode(&u)
	}
	return u
}
