package postgres

import (
	"context"
	"encoding/json"
	"io/fs"
	"log/slog"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/store/postgres/postgrestest"
	"github.com/parlor/parlor/internal/store/sqlite"
	"github.com/parlor/parlor/internal/store/storetest"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/testgames"
)

const firstRelease = "../sqlite/testdata/anchors/first"

// storeFirstRelease makes schema 1, with the entries that the first release wrote.
func storeFirstRelease(r *storetest.Rig, url string) (tables int) {
	ctx, folder := r.Context(), r.TempDir()
	config, err := pgx.ParseConfig(url)
	r.Check(err)
	db := stdlib.OpenDB(*config)
	defer db.Close()
	migrations, _ := fs.Sub(embedded, "migrations")
	provider, err := goose.NewProvider(goose.DialectPostgres, db, migrations, goose.WithTableName("parlor_migrations"))
	r.Check(err)
	_, err = provider.UpTo(ctx, 1)
	r.Check(err)
	r.Check(os.CopyFS(folder, os.DirFS(firstRelease)))
	from, err := sqlite.Open(ctx, folder)
	r.Check(err)
	defer from.Close()
	r.Check(from.Archives(ctx, func(archive runner.Archive, err error) error {
		r.Check(err)
		tables++
		_, err = db.Exec(`INSERT INTO tables (id, code) VALUES ($1, $2)`, archive.ID, archive.Code)
		for _, entry := range archive.Entries {
			r.Check(err)
			_, err = db.Exec(`INSERT INTO pages VALUES ($1, 7, $2, $3, $4)`, tables, entry.Seq, entry.Match, entry.Data)
		}
		return err
	}))
	return tables
}

func firstReleaseMigratesWhole(t *testing.T, url string) {
	count := storeFirstRelease(&storetest.Rig{T: t}, url)
	n := openNode(t, url)
	// This is how a node of that release, which may still be serving, takes a table.
	const oldClaim = `UPDATE tables SET owner = 'old', epoch = epoch + 1`
	n.Check(postgrestest.Exec(url, oldClaim+` WHERE number = 1; INSERT INTO leases VALUES ('old', 'infinity')`))
	if early, err := n.store.Unpacked(t.Context()); len(early) > 0 || err != nil {
		t.Errorf("%v would be packed while an old node serves: %v", early, err)
	}
	n.Check(postgrestest.Exec(url, `DELETE FROM leases WHERE node = 'old'`))

	h := runner.New(testgames.All, n.store, slog.New(slog.DiscardHandler))
	defer h.Close()
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	go h.CleanUp(ctx, 0)
	for left := []string{""}; len(left) > 0; time.Sleep(20 * time.Millisecond) {
		var err error
		left, err = n.store.Unpacked(ctx)
		n.Check(err)
	}
	if old, err := n.store.Abandoned(ctx, time.Unix(8, 0)); len(old) != count {
		t.Errorf("%d of %d tables are as old as they were: %v", len(old), count, err)
	}
	if err := postgrestest.Exec(url, oldClaim); err == nil || !strings.Contains(err.Error(), "needs_a_newer_parlor") {
		t.Errorf("an old node's claim of a packed table: %v", err)
	}

	var anchored []struct {
		ID, Token string
		Facts     map[string]any
	}
	manifest, err := os.ReadFile(firstRelease + "/tables.json")
	n.Check(err)
	n.Check(json.Unmarshal(manifest, &anchored))
	for _, then := range anchored {
		seen, err := h.Snapshot(then.ID, table.KeyOf(then.Token))
		n.Check(err)
		now := map[string]any{"deal": seen.Deal, "prompt": seen.Prompt, "scores": seen.Scores, "chat": seen.Chat}
		if then.Facts["record"] != nil {
			now["record"], err = h.Record(ctx, then.ID, table.LatestMatch, table.WholeMatch)
			n.Check(err)
		}
		data, _ := json.Marshal(now)
		clear(now)
		n.Check(json.Unmarshal(data, &now))
		for name, fact := range now {
			if diff := cmp.Diff(then.Facts[name], fact); diff != "" {
				t.Errorf("the %s of %s has changed:\n%s", name, then.ID, diff)
			}
		}
	}
}
