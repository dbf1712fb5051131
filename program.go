//go:build !js

package parlor

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/cli"
)

// extras is what a game brings to a program that has a command line.
type extras struct{ command func() *cobra.Command }

// Main runs the command line, with serve, arena, verify and the rest for these games, and exits. The program
// takes its name, and that of its usual data folder, from the last part of its main package's path.
//
// Built for js/wasm, Main instead runs the games in the offline file's Worker.
func Main(games ...Game) {
	var commands []*cobra.Command
	for _, g := range games {
		if g.command != nil {
			commands = append(commands, g.command())
		}
	}
	os.Exit(cli.Run(catalogOf(games), commands))
}

// WithCommand is the game with a command of its own, which [Main] adds to the program. An error from its
// Args or PreRunE says that it was called wrongly, and exits with 2; one from its RunE exits with 1.
func (g Game) WithCommand(command func() *cobra.Command) Game {
	g.command = command
	return g
}
