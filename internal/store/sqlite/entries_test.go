package sqlite

import (
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/parlor/parlor/internal/store/storetest"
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

var entry = storetest.Entry

func create(t testing.TB, store *Store, entries ...table.Entry) {
	t.Helper()
	check(t, store.Create(t.Context(), "a", "code of a", table.Write{Entries: entries}))
}

func wantEntries(t *testing.T, store *Store, id string, match int, want ...table.Entry) {
	t.Helper()
	got, err := store.Entries(t.Context(), id, match)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("match %d of %s: %v\n%s", match, id, err, diff)
	}
}

func TestTheStoreSuite(t *testing.T) {
	storetest.Run(t, func(t *testing.T) func() (storetest.Store, error) {
		folder := filepath.Join(t.TempDir(), "牌桌 #1?%20")
		return func() (storetest.Store, error) { return Open(t.Context(), folder) }
	})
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
