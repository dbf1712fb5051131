//go:build !unix

package program

import "os/exec"

func ownGroup(*exec.Cmd) {}

// kill fails harmlessly if the program has ended.
func kill(cmd *exec.Cmd) { _ = cmd.Process.Kill() }
