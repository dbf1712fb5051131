package bench

import (
	"database/sql"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/parlortest"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/store/sqlite"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/table/tabletest"
	"github.com/parlor/parlor/internal/testgames"
)

// seated is a stored table, and one of its seats' tokens.
type seated struct{ id, token string }

// storeMatches makes a data folder where four people at each table have played a Yixing match, a write
// to each move, as far as the middle of a hand or else to its end.
func storeMatches(b *testing.B, tables, hands, stopIn int) (folder string, all []seated) {
	folder = b.TempDir()
	store, err := sqlite.Open(b.Context(), folder)
	check(b, err)
	h := runner.New(testgames.All, store, slog.Default())
	for range tables {
		id, err := h.Create(b.Context(), table.Setup{
			Game: "yixing", Seats: slices.Repeat([]string{table.Human}, 4), Pace: table.PaceInstant, Options: game.Options{"hands": hands},
		})
		check(b, err)
		var tokens []string
		for range 4 {
			joined, err := h.Give(b.Context(), id, table.Nobody, tabletest.Order("join", table.Joining{}))
			check(b, err)
			tokens = append(tokens, joined.(table.Joined).Token)
		}
		playUntil(b, h, id, tokens, stopIn)
		all = append(all, seated{id, tokens[0]})
	}
	h.Close()
	check(b, store.Close())
	return folder, all
}

// playUntil plays at random, so that nearly every hand runs to the end of its wall.
func playUntil(b *testing.B, h *runner.Runner, id string, tokens []string, stopIn int) {
	const halfAHand = 50
	rng := game.SeedOf(1).Rand()
	for turn, left := 0, halfAHand; left > 0; turn++ {
		key := table.KeyOf(tokens[turn%len(tokens)])
		seen, err := h.Snapshot(id, key)
		if check(b, err); seen.Status == table.StatusOver {
			return
		}
		if p := seen.Prompt; p != nil {
			_, err := h.Give(b.Context(), id, key, table.Answering(table.Answer{Prompt: p.ID, Action: p.Legal[rng.IntN(len(p.Legal))]}))
			if check(b, err); seen.Deal.Number == stopIn {
				left--
			}
		}
	}
}

func fileSize(b *testing.B, folder string) float64 {
	info, err := os.Stat(filepath.Join(folder, sqlite.FileName))
	check(b, err)
	return float64(info.Size())
}

// BenchmarkMatchOnDisk weighs the whole file, less an empty one, after 40 matches of four hands.
func BenchmarkMatchOnDisk(b *testing.B) {
	const matches = 40
	empty, _ := storeMatches(b, 0, 4, 0)
	for b.Loop() {
		folder, _ := storeMatches(b, matches, 4, 0)
		b.ReportMetric((fileSize(b, folder)-fileSize(b, empty))/matches/1000, "kB/match")
	}
}

// BenchmarkLongMatch compares a table in hand 200 with one in hand 4, in turns.
func BenchmarkLongMatch(b *testing.B) {
	program := parlortest.Build(b)
	var folders [2]string
	var tables [2]seated
	for i, hand := range []int{4, 200} {
		folder, stored := storeMatches(b, 1, 200, hand)
		folders[i], tables[i] = folder, stored[0]
	}
	compare := func(name string, request func(*parlortest.Server, seated)) {
		b.Run(name, func(b *testing.B) {
			var took [2][]time.Duration
			for b.Loop() {
				for i := range took {
					// A new process, so that the table is not in memory.
					server := parlortest.Serve(b, program, folders[i])
					check(b, server.Call("GET /healthz", "", nil, nil))
					start := time.Now()
					request(server, tables[i])
					took[i] = append(took[i], time.Since(start))
					server.Stop(os.Kill)
				}
			}
			median := func(i int) float64 { return slices.Sorted(slices.Values(took[i]))[len(took[i])/2].Seconds() * 1000 }
			b.ReportMetric(median(0), "ms-hand-4")
			b.ReportMetric(median(1), "ms-hand-200")
			b.ReportMetric(median(1)/median(0), "ratio")
		})
	}
	compare("load", func(server *parlortest.Server, at seated) {
		conn, _ := server.Connect(b, at.id, at.token)
		check(b, conn.CloseNow())
	})
	compare("one deal", func(server *parlortest.Server, at seated) {
		check(b, server.Call(fmt.Sprintf("GET /api/tables/%s/record?deal=1", at.id), "", nil, nil))
	})
}

// BenchmarkRestart times a start with 10,000 matches of four hands each, until one of them is shown.
func BenchmarkRestart(b *testing.B) {
	program := parlortest.Build(b)
	folder, stored := storeMatches(b, 1, 4, 0)
	db, err := sql.Open("sqlite", filepath.Join(folder, sqlite.FileName))
	check(b, err)
	_, err = db.Exec(`
		PRAGMA journal_mode = OFF;
		CREATE TEMP TABLE model AS SELECT * FROM pages;
		CREATE TEMP TABLE shifts AS
		WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < 10000)
		SELECT n, (n - 1) * (SELECT max(number) FROM model) AS shift FROM copies;
		INSERT INTO tables (number, id, code, unpacked) SELECT n, hex(randomblob(13)), n, 0 FROM shifts;
		INSERT INTO matches SELECT n, match, last_page + shift, last_seq FROM shifts CROSS JOIN matches WHERE table_number = 1;
		INSERT INTO pages SELECT number + shift, iif(previous, previous + shift, 0), seq, written_at, data FROM shifts CROSS JOIN model;
		INSERT INTO deals SELECT n, match, number, part, data FROM shifts CROSS JOIN deals WHERE table_number = 1;
		PRAGMA journal_mode = WAL`)
	check(b, err)
	check(b, db.Close())
	for b.Loop() {
		server := parlortest.Serve(b, program, folder)
		check(b, server.Call("GET /api/tables/"+stored[0].id, stored[0].token, nil, nil))
		b.StopTimer()
		server.Stop(os.Kill)
		b.StartTimer()
	}
	b.ReportMetric(fileSize(b, folder)/1e6, "stored-MB")
}
