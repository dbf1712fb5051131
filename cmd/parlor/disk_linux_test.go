package main

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sys/unix"

	"github.com/parlor/parlor/internal/store/sqlite"
	"github.com/parlor/parlor/internal/table"
)

func TestAFullDiskRefusesLosesNothingAndRecovers(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := serving(t, data, "--metrics-addr", "127.0.0.1:0")
	players := sitDown(t, server, fourPeople)
	var roomy unix.Rlimit
	must(t, unix.Prlimit(server.PID(), unix.RLIMIT_FSIZE, nil, &roomy))

	// fill leaves room for part of a write, and checks that a move is refused without a trace.
	fill := func(room uint64) (player, table.Answer, table.Snapshot) {
		playMoves(t, server, players, 5)
		log, err := os.Stat(filepath.Join(data, sqlite.FileName+"-wal"))
		must(t, err)
		must(t, unix.Prlimit(server.PID(), unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: uint64(log.Size()) + room, Max: roomy.Max}, nil))
		p, answer := nextMove(t, server, players)
		before := p.see(t, server)
		wantRefusal(t, p.answer(server, answer), http.StatusServiceUnavailable, "try_again")
		wantRefusal(t, server.Call("POST /api/tables", "", table.Setup{Game: "yixing", Seats: fourPeople}, nil), http.StatusServiceUnavailable, "try_again")
		if diff := cmp.Diff(before, p.see(t, server)); diff != "" {
			t.Fatalf("a refused move changed the table:\n%s", diff)
		}
		return p, answer, before
	}

	p, answer, _ := fill(0)
	wantAll(t, fetch(t, server.Metrics), "parlor_commit_failures_total 2\n")
	must(t, unix.Prlimit(server.PID(), unix.RLIMIT_FSIZE, &roomy, nil))
	must(t, p.answer(server, answer))

	p, answer, before := fill(1000)
	server.Stop(os.Kill)
	server = serving(t, data)
	if diff := cmp.Diff(before, p.see(t, server)); diff != "" {
		t.Fatalf("after a crash on a full disk:\n%s", diff)
	}
	must(t, p.answer(server, answer))
}
