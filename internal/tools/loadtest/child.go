package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"runtime/pprof"
	"syscall"
	"time"

	"sshgames/internal/store/datadir"
	"sshgames/internal/wiring/heap"
)

// A usage is what a server says of itself.
type usage struct {
	Addr       string
	CPU        time.Duration // user and system, so far
	Live       float64       // bytes of heap objects and stacks
	Peak       float64       // the most bytes that were ever resident
	Goroutines int
}

// serveCommand is the child. It answers each line of input with its usage, after
// a full collection if the line is "gc", and stops when the input ends, as it
// does if the parent dies.
type serveCommand struct {
	Kind    string `arg:""`
	Data    string `arg:""`
	Profile string `env:"LOADTEST_CPUPROFILE" help:"File for a CPU profile."`
}

func (c *serveCommand) Run() error {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	heap.Tighten() // as sshgames does, and for every kind alike
	stopped := make(chan error, 1)
	addr, err := listen(ctx, c.Kind, datadir.Dir(c.Data), stopped)
	if err != nil {
		return err
	}
	if c.Profile != "" {
		file, err := os.Create(c.Profile)
		if err != nil {
			return err
		}
		_ = pprof.StartCPUProfile(file) // it fails only if one is running
		defer pprof.StopCPUProfile()
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		u := measure(lines.Text() == "gc")
		u.Addr = addr.String()
		if err := json.NewEncoder(os.Stdout).Encode(u); err != nil {
			return err
		}
	}
	stop()
	return <-stopped
}

func measure(collect bool) (u usage) {
	if collect {
		// Pools are emptied over two collections, and each one halves idle stacks.
		runtime.GC()
		debug.FreeOSMemory()
		var m runtime.MemStats
		runtime.ReadMemStats(&m)
		u.Live = float64(m.HeapAlloc + m.StackInuse)
	}
	var r syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &r)
	u.CPU, u.Goroutines = time.Duration(r.Utime.Nano()+r.Stime.Nano()), runtime.NumGoroutine()
	if u.Peak = float64(r.Maxrss); runtime.GOOS != "darwin" {
		u.Peak *= 1024
	}
	return u
}

// A child is a server in another process.
type child struct {
	addr    string
	dir     datadir.Dir
	process *exec.Cmd
	ask     io.WriteCloser
	answers *json.Decoder
	err     error // the first failure to get an answer
}

// withServer runs a measurement against a fresh server on an empty data folder.
func withServer(kind string, run func(*child) error) error {
	// A collection in this process would be measured as the server's delay.
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(6 << 30)
	runtime.GC()
	dir, err := os.MkdirTemp("", "loadtest-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	self, err := os.Executable()
	if err != nil {
		return err
	}
	c := &child{dir: datadir.Dir(dir), process: exec.Command(self, "serve", kind, dir)}
	c.process.Stderr = os.Stderr
	c.ask, _ = c.process.StdinPipe() // these fail only once the process has started
	answers, _ := c.process.StdoutPipe()
	c.answers = json.NewDecoder(answers)
	if err := c.process.Start(); err != nil {
		return err
	}
	if c.addr = c.usage("").Addr; c.err == nil {
		err = run(c)
	}
	return errors.Join(err, c.err, c.ask.Close(), c.process.Wait())
}

func (c *child) usage(request string) (u usage) {
	if c.err == nil {
		fmt.Fprintln(c.ask, request)
		c.err = c.answers.Decode(&u)
	}
	return u
}
