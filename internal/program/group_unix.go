//go:build unix

package program

import (
	"os/exec"
	"syscall"
)

// ownGroup lets kill reach whatever the program starts, as a shell script does.
func ownGroup(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// kill fails harmlessly if the group has ended.
func kill(cmd *exec.Cmd) { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
