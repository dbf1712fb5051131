//go:build unix

package main

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/parlor/parlor/internal/cluster/nats/natstest"
	"github.com/parlor/parlor/internal/store/postgres/postgrestest"
	"github.com/parlor/parlor/internal/table"
)

func wantRun(t *testing.T, code int, words string, arguments ...string) string {
	t.Helper()
	out, got := runParlor(t, arguments...)
	if got != code || !strings.Contains(out, words) {
		t.Errorf("%q exits with %d, want %d and %q:\n%s", arguments, got, code, words, out)
	}
	return out
}

func TestMigratedTablesPlayOn(t *testing.T) {
	t.Parallel()
	data, url := t.TempDir(), postgrestest.Start(t).NewDatabase()
	migrate := []string{"migrate", "--json", "--data", data, "--postgres", url}
	wantRun(t, exitFailed, "cannot find a database", migrate...)

	alone := serving(t, data)
	players, _ := sitDown(t, alone, fourPeople), sitDown(t, alone, fourPeople)
	playMoves(t, alone, players, 20)
	before := players[1].see(t, alone)
	wantRun(t, exitFailed, "another Parlor is using", migrate...)
	alone.Stop(os.Interrupt)
	wantRun(t, 0, `"copied":2`, migrate...)

	node := serving(t, t.TempDir(), "--postgres", url, "--nats", natstest.Start(t).URL)
	if diff := cmp.Diff(before, players[1].see(t, node)); diff != "" {
		t.Error(diff)
	}
	wantAll(t, fetch(t, node.URL+"/api/codes/"+before.Code), players[1].id)
	playMoves(t, node, players, 3)
	wantRun(t, 0, `"copied":0`, migrate...)

	alone = serving(t, data)
	must(t, players[0].call(alone, "POST /chat", table.Remark{Text: "still here"}, nil))
	alone.Stop(os.Interrupt)
	wantRun(t, exitFailed, "played in the data folder after it was copied", migrate...)
}

func TestABadServiceIsNamedWithoutItsPassword(t *testing.T) {
	t.Parallel()
	database, bus := postgrestest.Start(t), natstest.Start(t)
	goodPostgres, goodNATS := database.NewDatabase(), bus.URL
	refused := func(code int, words, postgres, nats string) {
		t.Helper()
		out := wantRun(t, code, words, "serve", "--addr", "127.0.0.1:0", "--postgres", postgres, "--nats", nats)
		for _, secret := range []string{"swordfish", "marlin", "secret"} {
			if strings.Contains(out, secret) {
				t.Errorf("the password shows in: %s", out)
			}
		}
	}
	refused(exitCalledWrong, "both --postgres and --nats", goodPostgres, "")
	for _, bad := range []string{"parlor:secret@127.0.0.1", "mysql://parlor:secret@127.0.0.1", "://parlor:1/secret@127.0.0.1", "://parlor:secret%@127.0.0.1", "://parlor:1#secret@127.0.0.1"} {
		refused(exitCalledWrong, "--postgres must be a URL", strings.Replace(bad, "://", "postgres://", 1), goodNATS)
		refused(exitCalledWrong, "--nats must be a URL", goodPostgres, strings.Replace(bad, "://", "nats://", 1))
	}
	refused(exitFailed, "cannot read the PostgreSQL URL", goodPostgres+"?password=secret&sslmode=maybe", goodNATS)
	refused(exitFailed, "password authentication failed", strings.Replace(goodPostgres, "swordfish", "secret", 1), goodNATS)
	refused(exitFailed, "does not exist", goodPostgres+"x", goodNATS)
	refused(exitFailed, "Authorization Violation", goodPostgres, strings.Replace(goodNATS, "marlin", "secret", 1))
	bus.Stop()
	refused(exitFailed, "cannot use NATS at 127.0.0.1", goodPostgres, goodNATS)
	database.Crash()
	refused(exitFailed, "cannot use PostgreSQL at 127.0.0.1", goodPostgres, goodNATS)
}
