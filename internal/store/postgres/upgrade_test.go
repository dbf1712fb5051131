package postgres

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/store/postgres/postgrestest"
	"github.com/parlor/parlor/internal/store/storetest"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/testgames"
)

const firstRelease = "../sqlite/testdata/anchors/first"

// storeFirstRelease loads pg_dump's copy of the database that the first release's `migrate` made of its own anchor.
func storeFirstRelease(r *storetest.Rig, url string) {
	file, err := os.Open("testdata/first-release.sql.gz")
	r.Check(err)
	defer file.Close()
	unpacked, err := gzip.NewReader(file)
	r.Check(err)
	dump, err := io.ReadAll(unpacked)
	r.Check(err)
	r.Check(postgrestest.Exec(url, string(dump)+`UPDATE public.pages SET written_at = 7`))
}

func firstReleaseMigratesWhole(t *testing.T, url string) {
	const count = 9
	storeFirstRelease(&storetest.Rig{T: t}, url)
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
