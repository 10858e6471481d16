package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"sshgames/internal/store/durable"
)

// untilSignal returns a context that is done at the first SIGINT, SIGTERM or SIGHUP.
// After that, SIGINT or SIGTERM ends the process at once. SIGHUP does not, since a
// terminal that closes may send it twice.
func untilSignal() context.Context {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // It is ignored under nohup.
		hangup := make(chan os.Signal, 1)
		signal.Notify(hangup, syscall.SIGHUP)
		go func() {
			<-hangup
			stop()
		}()
	}
	context.AfterFunc(ctx, stop)
	return ctx
}

var errInterrupted = errors.New("interrupted")

// patience is how long an interrupted command gets to stop by itself.
const patience = 500 * time.Millisecond

// interruptibly runs a command that may be stuck, as on a pipe, when ctx is done.
// It then gives the command up and removes its scratch files, and the process must
// exit. That is safe, because every command can be killed at any instant.
func interruptibly(ctx context.Context, command func() error) error {
	result := make(chan error, 2)
	go func() { result <- command() }()
	stop := context.AfterFunc(ctx, func() { time.AfterFunc(patience, func() { result <- errInterrupted }) })
	defer stop()
	err := <-result
	if errors.Is(err, errInterrupted) || ctx.Err() != nil && errors.Is(err, context.Canceled) {
		durable.Abandon()
		return errInterrupted
	}
	return err
}
