package main

import (
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/parlortest"
)

func TestHealth(t *testing.T) {
	other := httptest.NewServer(http.NotFoundHandler())
	defer other.Close()
	for url, want := range map[string]int{serving(t, t.TempDir()).URL: 0, other.URL: exitFailed, "nonsense": exitCalledWrong} {
		cmd := exec.Command(parlortest.Build(t), "health")
		// The container gives the port alone.
		cmd.Env = append(cmd.Environ(), "PARLOR_ADDR="+strings.TrimPrefix(url, "http://127.0.0.1"))
		if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != want {
			t.Errorf("%s: %v, want %d\n%s", url, cmd.ProcessState, want, out)
		}
	}
}
