package main

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/parlor/parlor/internal/parlortest"
)

// The exit codes that the manual promises.
const (
	exitFailed      = 1
	exitCalledWrong = 2
)

func TestMain(m *testing.M) {
	testscript.Main(parlortest.Suite{M: m}, map[string]func(){"parlor": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/scripts",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		Setup: func(env *testscript.Env) error {
			// The race detector would otherwise sleep for a second at each exit.
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			root, err := filepath.Abs("../..")
			env.Setenv("ROOT", root)
			env.Setenv("RECORDS", filepath.Join(root, "internal/record/testdata/first"))
			return err
		},
	})
}

// exits runs a command and checks its exit code: `exits 2 parlor --wrong`.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}
