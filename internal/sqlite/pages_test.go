package sqlite

import (
	"fmt"
	"path/filepath"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/table"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, folder string) *Store {
	t.Helper()
	store, err := Open(t.Context(), folder)
	check(t, err)
	return store
}

func page(seq, match int) table.Page {
	return table.Page{Seq: seq, Match: match, Data: fmt.Append(nil, "page ", seq)}
}

func create(t testing.TB, store *Store, id string, pages ...table.Page) {
	t.Helper()
	check(t, store.Create(t.Context(), id, "code of "+id, pages))
}

func wantPages(t *testing.T, store *Store, id string, match int, want ...table.Page) {
	t.Helper()
	got, err := store.Pages(t.Context(), id, match)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("match %d of %s: %v\n%s", match, id, err, diff)
	}
}

func TestPagesOutliveTheProcess(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "牌桌 #1?%20")
	store := open(t, folder)
	create(t, store, "a", page(0, 0), page(1, 1))
	create(t, store, "b", page(0, 0))
	check(t, store.Append(t.Context(), "a", []table.Page{page(2, 1), page(3, 2)}))
	check(t, store.Close())

	store = open(t, folder)
	defer store.Close()
	wantPages(t, store, "a", host.LatestMatch, page(3, 2))
	wantPages(t, store, "a", 1, page(1, 1), page(2, 1))
	wantPages(t, store, "a", 3)
	wantPages(t, store, "b", host.LatestMatch, page(0, 0))
	wantPages(t, store, "' OR 1=1 --", host.LatestMatch)
}

func TestEveryCommitIsSynced(t *testing.T) {
	store := open(t, t.TempDir())
	defer store.Close()
	var mode string
	var synchronous int
	check(t, store.writer.db.QueryRow(`SELECT * FROM pragma_journal_mode, pragma_synchronous`).Scan(&mode, &synchronous))
	if mode != "wal" || synchronous != 2 {
		t.Errorf("journal mode %s and synchronous %d, want wal and 2 (FULL)", mode, synchronous)
	}
}

func TestAFailedWriteIsUndoneAlone(t *testing.T) {
	store := open(t, t.TempDir())
	defer store.Close()
	var writers sync.WaitGroup
	for n := range 40 {
		id := fmt.Sprint("table ", n)
		create(t, store, id, page(0, 0))
		writers.Go(func() {
			if n%2 == 0 {
				if err := store.Append(t.Context(), id, []table.Page{page(1, 0)}); err != nil {
					t.Error(err)
				}
				wantPages(t, store, id, 0, page(0, 0), page(1, 0))
				return
			}
			if store.Append(t.Context(), id, []table.Page{page(1, 0), page(0, 0)}) == nil {
				t.Error("page 0 was written twice")
			}
			wantPages(t, store, id, 0, page(0, 0))
		})
	}
	writers.Wait()
	if store.Append(t.Context(), "unknown", []table.Page{page(1, 0)}) == nil {
		t.Error("a page was stored for no table")
	}
}
