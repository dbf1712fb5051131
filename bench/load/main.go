// Command load measures a Parlor server under load, and beside stand-ins on other frameworks. It starts
// every server itself, on loopback, and needs Linux. The method is in docs/performance.md.
package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"
)

func main() {
	// The generator shares the cores with the server, so it trades memory for time.
	debug.SetGCPercent(300)
	// A closed output must not end the generator before it has ended its server.
	signal.Ignore(syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	err := command().ExecuteContext(ctx)
	stop()
	if err != nil {
		os.Exit(1)
	}
}

func command() *cobra.Command {
	root := &cobra.Command{Use: "load", Short: "Measure a Parlor server under load", SilenceUsage: true}
	root.CompletionOptions.DisableDefaultCmd = true
	program := root.PersistentFlags().String("parlor", ".tools/parlor", "the Parlor `program` to measure")
	root.AddCommand(compareCommand(program), scaleCommand(program), stallCommand(program))
	return root
}

var errCounts = errors.New("every count and time must be above 0, and the few tables fewer than the many")
