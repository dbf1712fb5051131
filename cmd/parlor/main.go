// Command parlor serves hidden-information table games, and tools for them.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

const (
	exitFailed      = 1
	exitCalledWrong = 2
)

func main() { os.Exit(run()) }

func run() int {
	if launchedFromDesktop() {
		return runOnDesktop()
	}
	root := group("parlor", "Hidden-information table games, for phones", "  parlor serve",
		serveCommand(),
		backupCommand(),
		migrateCommand(),
		yixingCommand(),
		outliarCommand(),
		arenaCommand(),
		verifyCommand(),
		healthCommand(),
		versionCommand(),
	)
	addVersionFlag(root)
	addCompletion(root)
	root.SilenceErrors, root.SilenceUsage = true, true
	started := false
	markStart(root, &started)

	cmd, err := root.ExecuteC()
	if err == nil {
		return 0
	}
	fmt.Fprintln(os.Stderr, "parlor:", err)
	// Whatever cobra itself refuses, it refuses before the command starts.
	if _, wrong := errors.AsType[calledWrong](err); wrong || !started {
		fmt.Fprintf(os.Stderr, "See '%s --help'.\n", cmd.CommandPath())
		return exitCalledWrong
	}
	return exitFailed
}

func markStart(cmd *cobra.Command, started *bool) {
	if run := cmd.RunE; run != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			*started = true
			return run(cmd, args)
		}
	}
	for _, sub := range cmd.Commands() {
		markStart(sub, started)
	}
}

// group is a command that only holds others.
func group(name, short, example string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short, Example: example, Args: cobra.NoArgs, RunE: askForCommand}
	cmd.AddCommand(commands...)
	return cmd
}

func askForCommand(cmd *cobra.Command, _ []string) error {
	cmd.PrintErrln(cmd.UsageString())
	return usageError(errors.New("name a command"))
}

type calledWrong struct{ error }

// usageError marks a fault in how a command was called, which exits with 2.
func usageError(err error) error { return calledWrong{err} }
