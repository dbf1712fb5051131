//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/parlortest"
	"github.com/parlor/parlor/internal/store/sqlite"
	"github.com/parlor/parlor/internal/table"
)

// signalMidRequest signals a server that is waiting for an answer's body, and returns once the
// server takes no more connections.
func signalMidRequest(t *testing.T, server *parlortest.Server, signal os.Signal, p player, answer table.Answer) (finish func() (status int)) {
	addr := strings.TrimPrefix(server.URL, "http://")
	conn, err := net.Dial("tcp", addr)
	must(t, err)
	t.Cleanup(func() { conn.Close() })
	body, err := json.Marshal(answer)
	must(t, err)
	replies := bufio.NewReader(conn)
	send := func(text string) int {
		fmt.Fprint(conn, text)
		response, err := http.ReadResponse(replies, nil)
		must(t, err)
		defer response.Body.Close()
		return response.StatusCode
	}
	send(fmt.Sprintf("POST /api/tables/%s/actions HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\nExpect: 100-continue\r\nContent-Length: %d\r\n\r\n",
		p.id, addr, p.Token, len(body)))
	server.Signal(signal)
	for server.Call("GET /healthz", "", nil, nil) == nil {
		time.Sleep(time.Millisecond)
	}
	return func() int { return send(string(body)) }
}

func TestASignalStopsCleanly(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{syscall.SIGTERM, os.Interrupt} {
		data := t.TempDir()
		server := serving(t, data)
		p, answer := nextMove(t, server, sitDown(t, server, fourPeople))
		socket, _ := server.Connect(t, p.id, p.Token)
		if status := signalMidRequest(t, server, signal, p, answer)(); status != http.StatusOK {
			t.Errorf("the request in flight got %d", status)
		}
		var last []byte
		for _, message, err := socket.Read(t.Context()); err == nil; _, message, err = socket.Read(t.Context()) {
			last = message
		}
		wantAll(t, string(last), "try_again", "stopping")
		code, log := server.Wait()
		wantAll(t, log, "msg=started", "msg=stopping", "msg=stopped")
		if _, err := os.Stat(filepath.Join(data, sqlite.FileName+"-wal")); code != 0 || err == nil {
			t.Errorf("%v: exit code %d, and of the write-ahead log: %v", signal, code, err)
		}
		if prompt := p.see(t, serving(t, data)).Prompt; prompt != nil && prompt.ID == answer.Prompt {
			t.Error("the request in flight was lost")
		}
	}
}

func TestASecondSignalEndsAtOnce(t *testing.T) {
	t.Parallel()
	server := serving(t, t.TempDir())
	p, answer := nextMove(t, server, sitDown(t, server, fourPeople))
	signalMidRequest(t, server, os.Interrupt, p, answer)
	if code, log := server.Stop(os.Interrupt); code != exitFailed || strings.Contains(log, "msg=stopped") {
		t.Errorf("exit code %d, after:\n%s", code, log)
	}
}
