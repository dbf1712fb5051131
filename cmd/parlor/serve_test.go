package main

import (
	"database/sql"
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/parlor/parlor/internal/parlortest"
	"github.com/parlor/parlor/internal/store/sqlite"
	"github.com/parlor/parlor/internal/table"
)

func runProgram(t *testing.T, wantCode int, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), parlortest.Build(t), args...)
	out, _ := cmd.CombinedOutput()
	if code := cmd.ProcessState.ExitCode(); code != wantCode {
		t.Fatalf("%v: exit code %d, want %d:\n%s", args, code, wantCode, out)
	}
	return string(out)
}

func TestASecondServerIsRefusedTheFolder(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := serving(t, data)
	wantAll(t, runProgram(t, exitFailed, "serve", "--addr", "127.0.0.1:0", "--data", data), "another Parlor is using", data)
	sitDown(t, server, fourPeople)
}

func TestABackupWhileServingRestores(t *testing.T) {
	t.Parallel()
	data, restored := t.TempDir(), t.TempDir()
	server := serving(t, data)
	players := sitDown(t, server, fourPeople)
	playMoves(t, server, players, 10)
	want, file := players[0].see(t, server), filepath.Join(restored, sqlite.FileName)
	wantAll(t, runProgram(t, 0, "backup", "--data", data, "--json", file), `"tables":1,`)
	playMoves(t, server, players, 10)
	wantAll(t, runProgram(t, exitFailed, "backup", "--data", data, file), "never overwrites")

	server = serving(t, restored)
	if diff := cmp.Diff(want, players[0].see(t, server)); diff != "" {
		t.Error(diff)
	}
	playMoves(t, server, players, 10)
}

func TestKeepDays(t *testing.T) {
	data := t.TempDir()
	server := serving(t, data)
	old, recent := sitDown(t, server, fourPeople)[0], sitDown(t, server, fourPeople)[0]
	server.Stop(os.Kill)
	db, err := sql.Open("sqlite", filepath.Join(data, sqlite.FileName))
	must(t, err)
	_, err = db.Exec(`UPDATE pages SET written_at = written_at - 86400 * iif(number IN (SELECT last_page FROM matches WHERE table_number = 1), 8, 6)`)
	must(t, errors.Join(err, db.Close()))

	t.Setenv("PARLOR_KEEP_DAYS", "7")
	server = serving(t, data, "--metrics-addr", "127.0.0.1:0")
	// Asking for the table itself would spare it.
	for tries := 0; tries < 1000 && !strings.Contains(fetch(t, server.Metrics), "parlor_tables_stored 1\n"); tries++ {
		time.Sleep(10 * time.Millisecond)
	}
	wantRefusal(t, old.call(server, "GET", nil, nil), http.StatusNotFound, "no_table")
	recent.see(t, server)
}

func TestLimitFlagsHoldFromTheFirstRequest(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := serving(t, data)
	p := sitDown(t, server, fourPeople)[0]
	server.Stop(os.Kill)

	server = serving(t, data, "--max-tables", "1", "--max-sockets", "1")
	wantRefusal(t, server.Call("POST /api/tables", "", table.Setup{Game: "yixing", Seats: fourPeople}, nil), http.StatusTooManyRequests, "tables on this server is 1")
	server.Connect(t, p.id, p.Token)
	request, err := http.NewRequest(http.MethodGet, server.URL+"/api/tables/"+p.id+"/socket", nil)
	must(t, err)
	request.Header.Set("Upgrade", "websocket")
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusTooManyRequests {
		t.Errorf("a second socket got %s", response.Status)
	}
}

func TestMetricsStayOffThePublicPort(t *testing.T) {
	t.Parallel()
	server := serving(t, t.TempDir(), "--metrics-addr", "127.0.0.1:0")
	p := sitDown(t, server, fourPeople)[0]
	server.Connect(t, p.id, p.Token)
	wantRefusal(t, p.call(server, "POST /join", table.Naming{}, nil), http.StatusConflict, "table_full")
	wantAll(t, fetch(t, server.Metrics),
		"parlor_tables_stored 1\n", "parlor_tables_in_memory 1\n", "parlor_sockets 1\n", "parlor_bots_thinking 0\n",
		"parlor_tables_stopped_total 0\n", "parlor_commit_seconds_count 5\n", "parlor_commit_failures_total 0\n",
		`parlor_requests_total{outcome="ok",route="POST /api/tables/{id}/join"} 4`,
		`parlor_requests_total{outcome="table_full",route="POST /api/tables/{id}/join"} 1`)
	if strings.Contains(fetch(t, server.URL+"/metrics"), "parlor_sockets") {
		t.Error("the public port serves metrics")
	}
}

func TestLogsAndMetricsHoldNoSecret(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := serving(t, data, "--log-level", "debug", "--log-format", "json", "--metrics-addr", "127.0.0.1:0")
	players := sitDown(t, server, fourPeople)
	playMoves(t, server, players, 30)
	p, code := players[0], players[0].see(t, server).Code
	server.Connect(t, p.id, p.Token)
	must(t, server.Call("GET /api/codes/"+code, "", nil, nil))
	must(t, p.call(server, "POST /chat", table.Remark{Text: "a private word"}, nil))
	var ticket table.Ticket
	var moved table.Joined
	must(t, p.call(server, "POST /transfer", nil, &ticket))
	must(t, p.call(server, "POST /claim", ticket, &moved))
	wantRefusal(t, p.call(server, "GET", nil, nil), http.StatusUnauthorized, "bad_token")
	wantRefusal(t, players[1].answer(server, table.Answer{Prompt: 999, Action: "discard 5m"}), http.StatusConflict, "stale_prompt")
	wantRefusal(t, p.call(server, "GET /"+p.Token, nil, nil), http.StatusNotFound, "no_route")
	fetch(t, server.URL+"/t/"+p.id)

	measured := fetch(t, server.Metrics)
	_, log := server.Stop(os.Kill)
	wantAll(t, log, `"msg":"started"`, `"route":"POST /api/tables/{id}/claim"`)
	for line := range strings.Lines(log) {
		if !json.Valid([]byte(line)) {
			t.Errorf("not JSON: %s", line)
		}
	}
	for _, secret := range []string{p.id, `\b` + code + `\b`, p.Token, players[1].Token, moved.Token, ticket.Ticket, playerName, "private word", `[" ][1-9]+[mpsz][" ]`} {
		if found := regexp.MustCompile(secret).FindString(log + measured); found != "" {
			t.Errorf("%q was written down", found)
		}
	}
}

func TestTheStaticSitesAddressReachesThePage(t *testing.T) {
	t.Parallel()
	server := serving(t, t.TempDir(), "--app-url", "https://parlor.example/app/")
	wantAll(t, fetch(t, server.URL+"/api/server"), `"app_url":"https://parlor.example/app/"`)
}
