package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// untilSignal ends the context at Ctrl-C or SIGTERM, and the process at a second one.
func untilSignal(parent context.Context) context.Context {
	ctx, cancel := context.WithCancel(parent)
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-signals
		cancel()
		<-signals
		os.Exit(exitFailed)
	}()
	return ctx
}
