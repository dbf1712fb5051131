// Package cli is the commands of a Parlor program, and its start by double-click.
package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/engine"
)

const (
	exitFailed      = 1
	exitCalledWrong = 2
)

// Run runs the command that the process was given, and returns its exit code. extra is the games' own commands.
func Run(games engine.Catalog, extra []*cobra.Command) int {
	if err := games.Check(); err != nil {
		complain(err)
		return exitFailed
	}
	root := &cobra.Command{Use: programName, Short: "Hidden-information table games, for phones", Example: "  parlor serve"}
	root.AddCommand(serveCommand(games), backupCommand(), migrateCommand(), tablesCommand(games), circlesCommand(games),
		arenaCommand(games), verifyCommand(games), exportCommand(games), joinCommand(games), healthCommand(), versionCommand())
	if err := addCommands(root, extra); err != nil {
		complain(err)
		return exitFailed
	}
	if launchedFromDesktop() {
		return runOnDesktop(games)
	}
	addCompletion(root, games)
	started := false
	prepare(root, &started)
	addVersionFlag(root)
	root.SilenceErrors, root.SilenceUsage = true, true

	cmd, err := root.ExecuteC()
	if err == nil {
		return 0
	}
	complain(err)
	// Whatever cobra itself refuses, it refuses before the command starts.
	if _, wrong := errors.AsType[calledWrong](err); wrong || !started {
		fmt.Fprintf(os.Stderr, "See '%s --help'.\n", cmd.CommandPath())
		return exitCalledWrong
	}
	return exitFailed
}

func complain(err error) { fmt.Fprintf(os.Stderr, "%s: %v\n", programName, err) }

func addCommands(root *cobra.Command, commands []*cobra.Command) error {
	for _, cmd := range commands {
		if slices.ContainsFunc(root.Commands(), func(other *cobra.Command) bool { return other.Name() == cmd.Name() }) {
			return fmt.Errorf("two commands are named %q", cmd.Name())
		}
		root.AddCommand(cmd)
	}
	return nil
}

// prepare gives every command the program's ways: its name in examples, a usage error from a command
// that only holds others, and a note of whether it got as far as running.
func prepare(cmd *cobra.Command, started *bool) {
	cmd.Example = withProgramName(cmd.Example)
	if !cmd.Runnable() {
		cmd.Args, cmd.RunE = cobra.NoArgs, askForCommand
	}
	if run := cmd.RunE; run != nil {
		cmd.RunE = func(cmd *cobra.Command, args []string) error {
			*started = true
			return run(cmd, args)
		}
	}
	for _, sub := range cmd.Commands() {
		prepare(sub, started)
	}
}

func askForCommand(cmd *cobra.Command, _ []string) error {
	cmd.PrintErrln(cmd.UsageString())
	return usageError(errors.New("name a command"))
}

type calledWrong struct{ error }

// usageError marks a fault in how a command was called, which exits with 2.
func usageError(err error) error { return calledWrong{err} }
