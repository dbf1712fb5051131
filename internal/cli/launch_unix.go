//go:build unix

package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"

	"golang.org/x/sys/unix"
)

func startedByPerson() bool {
	// Finder has Terminal type the program's path.
	if runtime.GOOS == "darwin" {
		return typedAtPrompt()
	}
	hasScreen := os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
	return hasScreen && (typedAtPrompt() || !startedByScript())
}

// typedAtPrompt relies on job control: a prompt gives each command a process group, and a script does not.
func typedAtPrompt() bool {
	group, err := unix.Getpgid(0)
	return err == nil && group == os.Getpid() && atTerminal()
}

var interpreter = regexp.MustCompile(`^((a|ba|da|z|k|c|tc|fi)?sh|busybox|g?make|node|(python|perl|ruby)[\d.]*)$`)

// startedByScript looks at the parent, because a file manager also gives the program no terminal.
func startedByScript() bool {
	parent, _ := os.Readlink(fmt.Sprintf("/proc/%d/exe", os.Getppid()))
	return interpreter.MatchString(filepath.Base(parent))
}
