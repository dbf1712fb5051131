//go:build unix

package main

import (
	"bytes"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/parlortest"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
)

// openBots starts a match of bots that no person paces.
func openBots(t *testing.T, server *parlortest.Server, name string, options game.Options) player {
	var created struct{ ID string }
	setup := table.Setup{Game: name, Seats: slices.Repeat([]string{"greedy"}, 4), Pace: table.PaceInstant, Options: options}
	must(t, server.Call("POST /api/tables", "", setup, &created))
	return player{id: created.ID}
}

// awaitRecord asks only for the record, which never loads a table.
func (p player) awaitRecord(t *testing.T, server *parlortest.Server, query string) (r record.Record) {
	t.Helper()
	for start := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		err := p.call(server, "GET /record"+query, nil, &r)
		if err == nil || time.Since(start) > time.Minute {
			must(t, err)
			return r
		}
	}
}

// A game of Outliar is short, so one write in ten packs a deal.
func TestKillsDuringPackingLoseNothing(t *testing.T) {
	t.Parallel()
	data, points := t.TempDir(), rand.New(rand.NewPCG(1, 0))
	server := serving(t, data, "--no-rate-limit")
	seen := map[player]record.Deal{}
	for range 1 + effort.Of(15) {
		p := openBots(t, server, "outliar", game.Options{"games": 12, "max_rounds": 1})
		seen[p] = p.awaitRecord(t, server, "?deal=1").Deals[0]
		time.Sleep(time.Duration(points.IntN(5000)) * time.Microsecond)
		server.Stop(os.Kill)
		server = serving(t, data, "--no-rate-limit")
	}
	for p, first := range seen {
		whole := p.awaitRecord(t, server, "")
		if verifyRecord(t, server, p.id); len(whole.Deals) != 12 || !cmp.Equal(first, whole.Deals[0]) {
			t.Errorf("the match has %d deals, or its first has changed", len(whole.Deals))
		}
	}
}

func TestAFlippedBitIsFinalAndNamedByABackup(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := serving(t, data)
	hurt, sound := sitDown(t, server, fourPeople), sitDown(t, server, fourPeople)
	playMoves(t, server, hurt, 3)
	code := hurt[0].see(t, server).Code
	server.Stop(os.Interrupt)
	path := filepath.Join(data, "parlor.db")
	file, err := os.ReadFile(path)
	must(t, err)
	file[bytes.LastIndex(file, []byte(`"action":"discard `))+len(`"action":"discard `)] ^= 1
	must(t, os.WriteFile(path, file, 0o600))

	wantAll(t, wantRun(t, exitFailed, "Wrote", "backup", "--data", data, filepath.Join(t.TempDir(), "copy.db")), hurt[0].id, code, "checksum")
	server = serving(t, data)
	wantRefusal(t, hurt[0].call(server, "GET", nil, nil), http.StatusConflict, "table_stopped")
	wantRefusal(t, hurt[0].call(server, "GET /record?deal=1", nil, nil), http.StatusConflict, "damaged_record")
	playMoves(t, server, sound, 10)

	server.Stop(os.Kill)
	log, err := os.ReadFile(path + "-wal")
	must(t, err)
	log[len(log)/2] ^= 1
	must(t, os.WriteFile(path+"-wal", log, 0o600))
	wantRun(t, exitFailed, "--accept-loss", "serve", "--addr", "127.0.0.1:0", "--data", data)
	server = serving(t, data, "--accept-loss")
	playMoves(t, server, sound, 1)
	_, said := server.Stop(os.Interrupt)
	wantAll(t, said, "are lost", "damaged-")
}
