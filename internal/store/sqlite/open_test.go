package sqlite

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/table"
)

// filled is a closed data folder whose database spans many of SQLite's pages.
func filled(t *testing.T) string {
	folder := t.TempDir()
	store := open(t, folder)
	var entries []table.Entry
	for seq := range 5000 {
		entries = append(entries, entry(seq, 1))
	}
	create(t, store, entries...)
	check(t, store.Close())
	return folder
}

// contents leaves out the lock and the log's index, which hold no data.
func contents(t *testing.T, folder string) map[string][]byte {
	entries, err := os.ReadDir(folder)
	check(t, err)
	files := map[string][]byte{}
	for _, entry := range entries {
		if name := entry.Name(); name != lockName && name != FileName+"-shm" {
			files[name], err = os.ReadFile(filepath.Join(folder, name))
			check(t, err)
		}
	}
	return files
}

type harm func(t *testing.T, folder string)

func edit(change func([]byte) []byte) harm {
	return func(t *testing.T, folder string) {
		check(t, os.WriteFile(filepath.Join(folder, FileName), change(contents(t, folder)[FileName]), 0o600))
	}
}

// crashAfter runs a statement, and leaves it in the log as a killed process would.
func crashAfter(statement string) harm {
	return func(t *testing.T, folder string) {
		db := connect(filepath.Join(folder, FileName), 1)
		_, err := db.Exec(statement)
		check(t, err)
		files := contents(t, folder)
		check(t, db.Close())
		for name, data := range files {
			check(t, os.WriteFile(filepath.Join(folder, name), data, 0o600))
		}
	}
}

func execute(statement string) harm {
	return func(t *testing.T, folder string) {
		db := connect(filepath.Join(folder, FileName), 1)
		_, err := db.Exec(statement)
		check(t, errors.Join(err, db.Close()))
	}
}

var (
	emptied  = edit(func([]byte) []byte { return nil })
	scribble = edit(func(data []byte) []byte {
		const pageSize = 4096
		copy(data[len(data)/2/pageSize*pageSize:], bytes.Repeat([]byte("?"), pageSize))
		return data
	})
)

func TestABadDatabaseIsRefusedUntouched(t *testing.T) {
	effort.Whole(t)
	const upgrade = `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`
	logged := crashAfter(`UPDATE tables SET code = 'other'`)
	for name, c := range map[string]struct {
		want  error
		harms []harm
	}{
		"text":                      {errForeign, []harm{edit(func([]byte) []byte { return bytes.Repeat([]byte("a letter "), 99) })}},
		"another program's":         {errForeign, []harm{emptied, execute(`CREATE TABLE recipes (name)`)}},
		"newer":                     {errNewer, []harm{execute(upgrade)}},
		"newer only in its log":     {errNewer, []harm{crashAfter(upgrade)}},
		"one byte":                  {errDamaged, []harm{edit(func(data []byte) []byte { return data[:1] })}},
		"cut in half":               {errDamaged, []harm{edit(func(data []byte) []byte { return data[:len(data)/2] })}},
		"a byte short":              {errDamaged, []harm{edit(func(data []byte) []byte { return data[:len(data)-1] })}},
		"damaged in the middle":     {errDamaged, []harm{scribble}},
		"damaged, with a log":       {errDamaged, []harm{logged, scribble}},
		"emptied, but with its log": {errDamaged, []harm{logged, emptied}},
	} {
		t.Run(name, func(t *testing.T) {
			folder := filled(t)
			for _, harm := range c.harms {
				harm(t, folder)
			}
			before := contents(t, folder)
			// Twice, because a refusal must free the lock.
			for range 2 {
				if _, err := Open(t.Context(), folder); !errors.Is(err, c.want) || !strings.Contains(err.Error(), "left untouched") {
					t.Fatalf("got %v, want %v", err, c.want)
				}
			}
			if !cmp.Equal(before, contents(t, folder), cmp.Comparer(bytes.Equal)) {
				t.Error("the files have changed")
			}
		})
	}
}

func TestAFirstStartThatWasCutShortIsFinished(t *testing.T) {
	folder := t.TempDir()
	failing := fstest.MapFS{"001_tables.sql": {Data: []byte("-- +goose Up\nnonsense;")}}
	if _, err := openWith(t.Context(), folder, failing); err == nil {
		t.Fatal("the migration did not fail")
	}
	store := open(t, folder)
	defer store.Close()
	create(t, store, entry(0, 0))
}

// withMigration is today's schema and one step more.
func withMigration(t *testing.T, statements string) fs.FS {
	folder := t.TempDir()
	check(t, os.CopyFS(folder, migrations))
	next := fmt.Sprintf("%03d_next.sql", len(contents(t, folder))+1)
	check(t, os.WriteFile(filepath.Join(folder, next), []byte("-- +goose Up\n"+statements), 0o600))
	return os.DirFS(folder)
}

func TestAMigrationIsAllOrNothing(t *testing.T) {
	folder := t.TempDir()
	store := open(t, folder)
	create(t, store, entry(0, 0))
	check(t, store.Close())

	if _, err := openWith(t.Context(), folder, withMigration(t, "DELETE FROM pages;\nnonsense;")); err == nil {
		t.Fatal("the migration did not fail")
	}
	check(t, open(t, folder).Close())

	store, err := openWith(t.Context(), folder, withMigration(t, "ALTER TABLE tables ADD COLUMN note TEXT;"))
	check(t, err)
	wantEntries(t, store, "a", 0, entry(0, 0))
	check(t, store.Close())
	if _, err := Open(t.Context(), folder); !errors.Is(err, errNewer) {
		t.Errorf("going back a release: %v", err)
	}
}

func TestMigrationsAreNumberedWithoutGaps(t *testing.T) {
	names, err := fs.Glob(migrations, "*.sql")
	check(t, err)
	for i, name := range names {
		if !strings.HasPrefix(name, fmt.Sprintf("%03d_", i+1)) {
			t.Errorf("migration %d is called %s", i+1, name)
		}
	}
}
