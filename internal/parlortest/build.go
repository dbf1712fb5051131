package parlortest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/parlor/parlor/internal/effort"
)

// Suite runs a package's tests from its TestMain, so that they share one build of the program.
type Suite struct{ M *testing.M }

var buildFolder string

// Run returns the exit code.
func (s Suite) Run() int {
	var err error
	if buildFolder, err = os.MkdirTemp("", "parlor-build-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	defer os.RemoveAll(buildFolder)
	// For the programs that the tests start: a race ends one, and none sleeps for a second at its exit.
	os.Setenv("GORACE", "halt_on_error=1 atexit_sleep_ms=0")
	return s.M.Run()
}

func programPath() string { return filepath.Join(buildFolder, "parlor.exe") }

var build = sync.OnceValues(func() ([]byte, error) {
	race := fmt.Sprint("-race=", effort.Racing)
	return exec.Command("go", "build", race, "-ldflags=-w", "-o", programPath(), "github.com/parlor/parlor/cmd/parlor").CombinedOutput()
})

// Build compiles the program the first time that it is called, and returns its path. It has the
// race detector if the test has.
func Build(t testing.TB) string {
	t.Helper()
	if buildFolder == "" {
		t.Fatal("this package's TestMain must run a parlortest.Suite")
	}
	if out, err := build(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return programPath()
}
