//go:build unix

package main

import (
	"crypto/rand"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/circle"
	"github.com/parlor/parlor/internal/cluster/nats/natstest"
	"github.com/parlor/parlor/internal/parlortest"
	"github.com/parlor/parlor/internal/store/postgres/postgrestest"
	"github.com/parlor/parlor/internal/store/sqlite"
	"github.com/parlor/parlor/internal/table"
)

// founder is a circle's owner, who sits among bots at one of its tables.
type founder struct {
	circle.Admitted
	player
}

func foundCircle(t *testing.T, server *parlortest.Server) (f founder) {
	t.Helper()
	var created struct{ ID string }
	must(t, server.Call("POST /api/circles", "", circle.Founding{Name: "周五牌局", Owner: playerName}, &f.Admitted))
	must(t, server.Call("POST /api/tables", f.Key, table.Setup{
		Game: "outliar", Seats: []string{table.Human, "random", "random", "random"}, Pace: table.PaceInstant, Options: game.Options{"games": 1}, Circle: f.ID,
	}, &created))
	f.id = created.ID
	must(t, server.Call("POST /api/tables/"+f.id+"/join", f.Key, table.Joining{}, &f.Joined))
	return f
}

// advance makes one move, or starts a rematch unless so many matches are over.
func (f founder) advance(server *parlortest.Server, matches int) (seen table.Snapshot, err error) {
	switch err = f.call(server, "GET", nil, &seen); {
	case err != nil:
	case seen.Prompt != nil:
		err = f.answer(server, table.Answer{Prompt: seen.Prompt.ID, Action: seen.Prompt.Legal[seen.Prompt.ID%len(seen.Prompt.Legal)]})
	case seen.Status == table.StatusOver && seen.Match < matches:
		err = f.call(server, "POST /start", table.MatchOrder{Once: table.Once{Nonce: rand.Text()}, Match: &seen.Match}, nil)
	}
	return seen, err
}

func (f founder) finishMatch(t *testing.T, server *parlortest.Server) {
	for seen := (table.Snapshot{}); seen.Status != table.StatusOver; {
		var err error
		seen, err = f.advance(server, 0)
		must(t, err)
	}
}

func (f founder) ledger(t *testing.T, server *parlortest.Server) (ledger circle.Ledger) {
	t.Helper()
	must(t, server.Call("GET /api/circles/"+f.ID+"/ledger?game=outliar&limit=1000", f.Key, nil, &ledger))
	return ledger
}

// playThroughKills plays short matches at several tables while node after node is killed, and then compares each
// ledger with its table's own count.
func playThroughKills(t *testing.T, nodes, kills int, data string, flags ...string) {
	f := &fleet{T: t}
	start := func(n int) {
		f.nodes[n] = serving(t, data, append(flags, "--no-rate-limit")...)
		f.up[n].Store(f.nodes[n])
	}
	for n := range nodes {
		start(n)
	}
	var founders []founder
	var playing sync.WaitGroup
	var finished, matches atomic.Int64
	matches.Store(1000)
	for range 4 {
		each := foundCircle(t, f.any())
		founders = append(founders, each)
		playing.Go(func() {
			for seen, began := (table.Snapshot{}), time.Now(); time.Since(began) < 2*time.Minute; {
				var err error
				// Read once, or the last look could follow the start of a rematch.
				most := int(matches.Load())
				// A lost reply, a stale prompt and a dead node are all met by looking again.
				if seen, err = each.advance(f.any(), most); err != nil {
					time.Sleep(20 * time.Millisecond)
				} else if seen.Status == table.StatusOver {
					if finished.Add(1); seen.Match >= most {
						return
					}
				}
			}
			t.Error("a table no longer plays")
		})
	}
	for kill := range kills {
		for enough := finished.Load() + 5; finished.Load() < enough && !t.Failed(); {
			time.Sleep(time.Millisecond)
		}
		f.nodes[kill%nodes].Stop(os.Kill)
		start(kill % nodes)
	}
	matches.Store(0)
	playing.Wait()
	for _, each := range founders {
		// A start whose reply was lost may have arrived late.
		each.finishMatch(t, f.any())
		seen, ledger := each.see(t, f.any()), each.ledger(t, f.any())
		var numbers []int
		for _, match := range ledger.Matches {
			numbers = append(numbers, match.Match)
		}
		slices.Sort(numbers)
		if total := ledger.Totals[0]; len(slices.Compact(numbers)) != seen.Match || total.Matches != seen.Match || total.Points != seen.Seats[0].Total {
			t.Errorf("the table played %d matches for %v points, and the ledger has %+v from %v", seen.Match, seen.Seats[0].Total, total, numbers)
		}
	}
}

func TestEachMatchCountsOnceThroughKills(t *testing.T) {
	t.Parallel()
	playThroughKills(t, 1, 8, t.TempDir())
}

func TestEachMatchCountsOnceThroughFailover(t *testing.T) {
	t.Parallel()
	playThroughKills(t, 2, 3, t.TempDir(), "--postgres", postgrestest.Start(t).NewDatabase(), "--nats", natstest.Start(t).URL)
}

func TestBackupAndMigrateCarryCircles(t *testing.T) {
	t.Parallel()
	data, restored, url := t.TempDir(), t.TempDir(), postgrestest.Start(t).NewDatabase()
	first := serving(t, data)
	f := foundCircle(t, first)
	f.finishMatch(t, first)
	everything := func(server *parlortest.Server) (all struct {
		View   circle.View
		Ledger circle.Ledger
		Record json.RawMessage
	},
	) {
		must(t, server.Call("GET /api/circles/"+f.ID, f.Key, nil, &all.View))
		must(t, f.call(server, "GET /record", nil, &all.Record))
		wantRefusal(t, server.Call("GET /api/tables/"+f.id+"/record", "", nil, nil), http.StatusUnauthorized, "members_only")
		all.Ledger = f.ledger(t, server)
		return all
	}
	before := everything(first)
	wantRun(t, 0, `"circles":1`, "backup", "--json", "--data", data, filepath.Join(restored, sqlite.FileName))
	for range 2 {
		wantRun(t, 0, `"circles":1,"matches":1`, "migrate", "--json", "--data", restored, "--postgres", url)
	}
	for _, server := range []*parlortest.Server{serving(t, restored), serving(t, t.TempDir(), "--postgres", url, "--nats", natstest.Start(t).URL)} {
		if diff := cmp.Diff(before, everything(server)); diff != "" || len(before.View.Tables) != 1 {
			t.Errorf("%+v has changed:\n%s", before.View, diff)
		}
		must(t, f.call(server, "POST /start", nil, nil))
		if f.finishMatch(t, server); f.ledger(t, server).Count != 2 {
			t.Error("a match after the move was not counted")
		}
	}
	// This is how a node from before circles takes a table.
	if err := postgrestest.Exec(url, `UPDATE tables SET epoch = epoch + 1, sealed_epoch = epoch + 1`); err == nil || !strings.Contains(err.Error(), "with_circles") {
		t.Errorf("an older node's claim of a circle's table: %v", err)
	}
}

func TestTablesAndCirclesAreListedAndDeletedWhileServing(t *testing.T) {
	t.Parallel()
	data, url := t.TempDir(), postgrestest.Start(t).NewDatabase()
	wantRun(t, exitFailed, "cannot find a database", "tables", "list", "--data", data)
	wantRun(t, exitCalledWrong, "name one table", "tables", "delete", "--data", data)
	for where, server := range map[string]*parlortest.Server{
		"--data=" + data: serving(t, data), "--postgres=" + url: serving(t, t.TempDir(), "--postgres", url, "--nats", natstest.Start(t).URL),
	} {
		f, doomed, spared := foundCircle(t, server), sitDown(t, server, fourPeople), sitDown(t, server, fourPeople)
		code := doomed[0].see(t, server).Code
		wantAll(t, wantRun(t, 0, "STATUS", "tables", "list", where), f.id, f.ID, doomed[0].id, code, "yixing", "playing")
		wantRun(t, 0, `"name":"周五牌局","members":1`, "circles", "list", "--json", where)

		wantRun(t, 0, doomed[0].id, "tables", "delete", strings.ToLower(code), where)
		wantRefusal(t, doomed[0].call(server, "GET", nil, nil), http.StatusNotFound, "no_table")
		wantRun(t, exitFailed, "there is no table", "tables", "delete", doomed[0].id, where)
		wantRun(t, 0, f.ID, "circles", "delete", f.ID, where)
		wantRefusal(t, server.Call("GET /api/circles/"+f.ID, f.Key, nil, nil), http.StatusNotFound, "no_circle")
		playMoves(t, server, spared, 3)

		server.Stop(os.Interrupt)
		wantRun(t, 0, `{"deleted":"`+spared[0].id, "tables", "delete", "--json", spared[0].id, where)
		wantRun(t, 0, "[]", "tables", "list", "--json", where)
	}
}
