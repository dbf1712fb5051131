package sqlite

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/parlor/parlor/internal/table"
)

func TestABackupDuringWritesIsOfOneInstant(t *testing.T) {
	folder := t.TempDir()
	store := open(t, folder)
	defer store.Close()
	create(t, store, entry(0, 0), entry(1, 0))
	var written atomic.Int64
	var done atomic.Bool
	var writer sync.WaitGroup
	defer writer.Wait()
	defer done.Store(true)
	writer.Go(func() {
		for seq := 2; !done.Load(); seq += 2 {
			if err := store.Append(t.Context(), "a", 0, table.Write{Entries: []table.Entry{entry(seq, 0), entry(seq+1, 0)}}); err != nil {
				t.Error(err)
				return
			}
			written.Store(int64(seq + 2))
		}
	})
	for range 5 {
		restored, least := t.TempDir(), int(written.Load())
		made, err := Backup(t.Context(), folder, filepath.Join(restored, FileName))
		check(t, err)
		if files := contents(t, restored); len(files) != 1 || made.Tables != 1 || made.Bytes != int64(len(files[FileName])) {
			t.Errorf("%+v, in a folder of %d files", made, len(files))
		}
		copied := open(t, restored)
		entries, err := copied.Entries(t.Context(), "a", 0)
		check(t, errors.Join(err, copied.Close()))
		if len(entries) < least || len(entries)%2 != 0 || entries[len(entries)-1].Seq != len(entries)-1 {
			t.Errorf("the backup has %d pages, want whole pairs and at least %d", len(entries), least)
		}
	}
}

func TestAFailedBackupLeavesNothing(t *testing.T) {
	folder, target := filled(t), t.TempDir()
	scribble(t, folder)
	if _, err := Backup(t.Context(), folder, filepath.Join(target, "copy.db")); !errors.Is(err, errDamaged) {
		t.Errorf("got %v, want %v", err, errDamaged)
	}
	if left := contents(t, target); len(left) != 0 {
		t.Errorf("%d files are left", len(left))
	}
}

func TestANameTakenDuringABackupIsNotOverwritten(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"draft", "taken"} {
		check(t, os.WriteFile(filepath.Join(folder, name), []byte(name), 0o600))
	}
	err := publish(filepath.Join(folder, "draft"), filepath.Join(folder, "taken"))
	if got := string(contents(t, folder)["taken"]); !errors.Is(err, errExists) || got != "taken" {
		t.Errorf("the file holds %q: %v", got, err)
	}
}

func TestABackupOfTheFirstReleaseNamesAMoveThatIsNoLongerJSON(t *testing.T) {
	folder := t.TempDir()
	check(t, os.CopyFS(folder, os.DirFS(filepath.Join(anchors, "first"))))
	execute(`UPDATE pages SET data = substr(data, 1, 9) WHERE number = 1`)(t, folder)
	if made, err := Backup(t.Context(), folder, filepath.Join(t.TempDir(), "copy.db")); err != nil || made.Tables != 9 || len(made.Damaged) != 1 {
		t.Errorf("got %+v, %v", made, err)
	}
}
