// Package parlortest runs the real program, for tests and benchmarks that need a process.
package parlortest

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/parlor/parlor/internal/table"
)

// Server is a running `parlor serve`, on loopback.
type Server struct {
	URL string
	// Metrics is set by --metrics-addr.
	Metrics string
	// Patience, if set, is how long Call waits for a reply.
	Patience time.Duration

	cmd *exec.Cmd
	log bytes.Buffer
}

// Serve returns once the server is ready. The test's end kills it, and fails if it met a data race.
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
	t.Cleanup(func() {
		if _, log := s.Stop(os.Kill); strings.Contains(log, "WARNING: DATA RACE") {
			t.Error(log)
		}
	})
	if err := json.NewDecoder(out).Decode(s); err != nil {
		code, log := s.Stop(os.Kill)
		t.Fatalf("the server exited with %d before it was ready:\n%s", code, log)
	}
	return s
}

// Stop sends a signal, waits for the end, and returns the exit code and the standard error.
func (s *Server) Stop(signal os.Signal) (code int, log string) {
	s.Signal(signal)
	return s.Wait()
}

// Signal does nothing if the server has ended.
func (s *Server) Signal(signal os.Signal) { _ = s.cmd.Process.Signal(signal) }

// Wait returns the exit code and the standard error.
func (s *Server) Wait() (code int, log string) {
	// Its error is the exit code, or that it has been called before.
	_ = s.cmd.Wait()
	return s.cmd.ProcessState.ExitCode(), s.log.String()
}

// PID is the server's process id.
func (s *Server) PID() int { return s.cmd.Process.Pid }

var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

// Call sends a request such as "GET /healthz", and reads a successful reply into reply.
func (s *Server) Call(route, token string, body, reply any) error {
	method, path, _ := strings.Cut(route, " ")
	var sent bytes.Buffer
	if body != nil {
		if err := json.NewEncoder(&sent).Encode(body); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), cmp.Or(s.Patience, time.Minute))
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, s.URL+path, &sent)
	if err != nil {
		return err
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := client.Do(request)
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

// Connect opens a table's socket, and returns it with its first snapshot.
func (s *Server) Connect(t testing.TB, id, token string) (*websocket.Conn, table.Snapshot) {
	t.Helper()
	conn, _, err := websocket.Dial(t.Context(), s.URL+"/api/tables/"+id+"/socket", nil) //nolint:bodyclose // Dial closes it.
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.CloseNow() })
	conn.SetReadLimit(-1)
	var first table.Message
	if err = wsjson.Write(t.Context(), conn, map[string]string{"type": "hello", "token": token}); err == nil {
		err = wsjson.Read(t.Context(), conn, &first)
	}
	if err != nil || first.Table == nil {
		t.Fatalf("the first message is %+v: %v", first, err)
	}
	return conn, *first.Table
}

// Refused is a reply with an error's status.
type Refused struct {
	Status int
	Body   string
}

func (r *Refused) Error() string { return fmt.Sprint(r.Status, " ", r.Body) }
