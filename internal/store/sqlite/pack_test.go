package sqlite

import (
	"bytes"
	"errors"
	"path/filepath"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/store/storetest"
	"github.com/parlor/parlor/internal/table"
)

func checkpoint(seq int, deals ...table.Deal) table.Write {
	return table.Write{Entries: []table.Entry{entry(seq, 1)}, Checkpoint: true, Deals: deals}
}

func TestReplacedEntriesLeaveTheFileEvenAfterAKillInMidSweep(t *testing.T) {
	folder := filled(t)
	before := sizeOf(filepath.Join(folder, FileName))
	store := open(t, folder)
	check(t, store.Append(t.Context(), "a", 0, checkpoint(5000)))
	_, err := store.writer.db.Exec(`DELETE FROM pages WHERE number <= ?`, sweepSize)
	check(t, err)
	killed := laidOut(t, contents(t, folder), true, bytes.Clone)
	check(t, store.Close())

	store = open(t, killed)
	wantEntries(t, store, "a", table.EveryMatch, entry(5000, 1))
	check(t, store.Close())
	if file := contents(t, killed)[FileName]; bytes.Count(file, []byte("page ")) > 3 || int64(len(file)) > before/2 {
		t.Errorf("%d pages are left, in %d of %d bytes", bytes.Count(file, []byte("page ")), len(file), before)
	}
}

func TestPackingAloneLeavesATableAsOldAsItWas(t *testing.T) {
	folder := filled(t)
	execute(`UPDATE pages SET written_at = 7`)(t, folder)
	store, write := open(t, folder), checkpoint(5000)
	defer store.Close()
	write.Unchanged = true
	check(t, store.Append(t.Context(), "a", 0, write))
	if old, err := store.Abandoned(t.Context(), time.Unix(8, 0)); len(old) != 1 {
		t.Errorf("got %v, %v", old, err)
	}
}

func TestAChangedRowIsFoundAndItsTableNamed(t *testing.T) {
	for _, harm := range []harm{
		edit(func(data []byte) []byte { return bytes.Replace(data, []byte("page 2"), []byte("page 3"), 1) }),
		execute(`UPDATE deals SET data = unhex(substr(hex(data), 1, 40) || 'AB' || substr(hex(data), 43))`),
		execute(`UPDATE deals SET number = 2`),
		execute(`UPDATE pages SET previous = 99 WHERE seq = 2`),
		execute(`UPDATE matches SET last_page = last_page - 1 WHERE last_seq = 2`),
		execute(`UPDATE pages SET data = CAST('[{"step' AS BLOB) WHERE seq = 2`),
	} {
		folder := t.TempDir()
		store := open(t, folder)
		create(t, store, entry(0, 1))
		check(t, store.Create(t.Context(), "sound", "other", table.Write{Entries: []table.Entry{entry(0, 0)}}))
		check(t, store.Append(t.Context(), "a", 0, checkpoint(1, storetest.Deal(1, 1))))
		check(t, store.Append(t.Context(), "a", 0, table.Write{Entries: []table.Entry{entry(2, 1)}}))
		check(t, store.Close())
		harm(t, folder)
		made, err := Backup(t.Context(), folder, filepath.Join(t.TempDir(), "copy.db"))
		if check(t, err); made.Tables != 2 || len(made.Damaged) != 1 || made.Damaged[0].ID != "a" || made.Damaged[0].Code != "code of a" {
			t.Errorf("the backup is %+v", made)
		}
		store = open(t, folder)
		entries, badEntries := store.Entries(t.Context(), "a", 1)
		_, badDeals := store.Deals(t.Context(), "a", 1, table.WholeMatch)
		if err := errors.Join(badEntries, badDeals); !errors.Is(err, table.ErrDamaged) && !entries[1].Old {
			t.Errorf("reading it gave %v", err)
		}
		check(t, store.Close())
	}
}
