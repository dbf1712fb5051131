package cli

import (
	"os"

	"golang.org/x/term"
)

// launchedFromDesktop tells a person's double-click from a script or a remote shell.
func launchedFromDesktop() bool {
	return len(os.Args) == 1 && os.Getenv("CI") == "" && os.Getenv("SSH_CONNECTION") == "" && startedByPerson()
}

func atTerminal() bool {
	return term.IsTerminal(int(os.Stdin.Fd())) && term.IsTerminal(int(os.Stdout.Fd()))
}
