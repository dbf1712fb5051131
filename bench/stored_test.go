package bench

import (
	"crypto/rand"
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/catalog"
	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/parlortest"
	"github.com/parlor/parlor/internal/sqlite"
	"github.com/parlor/parlor/internal/table"
)

const storedID = "stored"

// storeMatch makes a data folder with one Yixing table, where four people have played so many
// hands, a page to each move. It returns a seat's token.
func storeMatch(b *testing.B, hands int) (folder, token string) {
	t, err := table.Create(table.Env{Games: catalog.Games, Entropy: rand.Reader}, table.Setup{
		Game: "yixing", Seats: slices.Repeat([]string{table.Human}, 4), Pace: table.PaceInstant,
		Options: game.Options{"hands": float64(hands + 1)},
	}, "STORED")
	check(b, err)
	var keys []table.Key
	for range 4 {
		joined, err := t.Join("")
		check(b, err)
		token, keys = joined.Token, append(keys, table.KeyOf(joined.Token))
	}
	var pages []table.Page
	for turn := 0; ; turn++ {
		pages = append(pages, t.Step(time.Now()).Pages...)
		key := keys[turn%len(keys)]
		seen, err := t.Snapshot(key)
		check(b, err)
		if seen.Deal.Number > hands {
			break
		}
		if p := seen.Prompt; p != nil {
			check(b, t.Answer(key, table.Answer{Prompt: p.ID, Action: p.Legal[turn%len(p.Legal)]}))
		}
	}
	folder = b.TempDir()
	store, err := sqlite.Open(b.Context(), folder)
	check(b, err)
	check(b, store.Create(b.Context(), storedID, "STORED", pages))
	check(b, store.Close())
	return folder, token
}

// BenchmarkReconnect times a socket from its dial to its snapshot, in the last hand of the longest match.
func BenchmarkReconnect(b *testing.B) {
	const hands = 200
	program := parlortest.Build(b)
	folder, token := storeMatch(b, hands-1)
	reconnect := func(b *testing.B, server *parlortest.Server) {
		conn, seen := server.Connect(b, storedID, token)
		if seen.Deal.Number != hands {
			b.Fatalf("caught up to hand %d", seen.Deal.Number)
		}
		check(b, conn.CloseNow())
	}
	b.Run("in memory", func(b *testing.B) {
		server := parlortest.Serve(b, program, folder, "--no-rate-limit")
		reconnect(b, server)
		for b.Loop() {
			reconnect(b, server)
		}
	})
	b.Run("on disk", func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			server := parlortest.Serve(b, program, folder)
			b.StartTimer()
			reconnect(b, server)
			b.StopTimer()
			server.Stop(os.Kill)
			b.StartTimer()
		}
	})
}

// BenchmarkRestart times a start with 10,000 tables of four hands each, until one of them is shown.
func BenchmarkRestart(b *testing.B) {
	program := parlortest.Build(b)
	folder, token := storeMatch(b, 4)
	path := filepath.Join(folder, sqlite.FileName)
	db, err := sql.Open("sqlite", path)
	check(b, err)
	_, err = db.Exec(`
		PRAGMA journal_mode = OFF;
		CREATE TEMP TABLE model AS SELECT * FROM pages;
		CREATE TEMP TABLE shifts AS
		WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < 10000)
		SELECT n, (n - 1) * (SELECT max(number) FROM model) AS shift FROM copies;
		INSERT INTO tables SELECT n, hex(randomblob(13)), n FROM shifts;
		INSERT INTO matches SELECT n, match, last_page + shift, last_seq FROM shifts CROSS JOIN matches WHERE table_number = 1;
		INSERT INTO pages SELECT number + shift, iif(previous, previous + shift, 0), seq, written_at, data FROM shifts CROSS JOIN model;
		PRAGMA journal_mode = WAL`)
	check(b, err)
	check(b, db.Close())
	for b.Loop() {
		server := parlortest.Serve(b, program, folder)
		check(b, server.Call("GET /api/tables/"+storedID, token, nil, nil))
		b.StopTimer()
		server.Stop(os.Kill)
		b.StartTimer()
	}
	info, err := os.Stat(path)
	check(b, err)
	b.ReportMetric(float64(info.Size())/1e6, "stored-MB")
}
