package parlortest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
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
	return s.M.Run()
}

func programPath() string { return filepath.Join(buildFolder, "parlor.exe") }

var build = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-o", programPath(), "github.com/parlor/parlor/cmd/parlor").CombinedOutput()
})

// Build compiles the program as a user would, the first time that it is called, and returns its path.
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
