// Package parlortest runs the real program, for tests and benchmarks that need a process.
package parlortest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Build compiles the program as a user would, and returns its path.
func Build(t testing.TB) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "parlor.exe")
	if out, err := exec.Command("go", "build", "-o", program, "github.com/parlor/parlor/cmd/parlor").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return program
}

// Server is a running `parlor serve`, on loopback.
type Server struct {
	URL string
	cmd *exec.Cmd
	log bytes.Buffer
}

// Serve returns once the server is ready. The test's end kills it.
func Serve(t testing.TB, program, data string, flags ...string) *Server {
	t.Helper()
	s := &Server{cmd: exec.Command(program, append([]string{"serve", "--json", "--addr", "127.0.0.1:0", "--data", data}, flags...)...)}
	s.cmd.Stderr = &s.log
	out, err := s.cmd.StdoutPipe()
	if err == nil {
		err = s.cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Stop(os.Kill) })
	if err := json.NewDecoder(out).Decode(s); err != nil {
		code, log := s.Stop(os.Kill)
		t.Fatalf("the server exited with %d before it was ready:\n%s", code, log)
	}
	return s
}

// Stop sends a signal, waits for the end, and returns the exit code and the standard error.
func (s *Server) Stop(signal os.Signal) (code int, log string) {
	// Both fail harmlessly if it has ended already.
	_ = s.cmd.Process.Signal(signal)
	_ = s.cmd.Wait()
	return s.cmd.ProcessState.ExitCode(), s.log.String()
}

// PID is the server's process id.
func (s *Server) PID() int { return s.cmd.Process.Pid }

// Call sends a request such as "GET /healthz", and reads a successful reply into reply.
func (s *Server) Call(route, token string, body, reply any) error {
	method, path, _ := strings.Cut(route, " ")
	var sent bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&sent).Encode(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequest(method, s.URL+path, &sent)
	if err != nil {
		return err
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	switch {
	case err != nil:
		return err
	case response.StatusCode >= http.StatusBadRequest:
		return &Refused{response.StatusCode, string(text)}
	case reply == nil:
		return nil
	}
	return json.Unmarshal(text, reply)
}

// Refused is a reply with an error's status.
type Refused struct {
	Status int
	Body   string
}

func (r *Refused) Error() string { return fmt.Sprint(r.Status, " ", r.Body) }
