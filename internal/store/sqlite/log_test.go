package sqlite

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/parlor/parlor/internal/table"
)

const loggedMoves = 20

// killed is the files that a process leaves when it dies after some moves, with the log's index.
func killed(t *testing.T) map[string][]byte {
	folder := t.TempDir()
	store := open(t, folder)
	defer store.Close()
	create(t, store, entry(0, 0))
	for seq := 1; seq <= loggedMoves; seq++ {
		check(t, store.Append(t.Context(), "a", 0, table.Write{Entries: []table.Entry{entry(seq, 0)}}))
	}
	files, err := contents(t, folder), error(nil)
	files[FileName+"-shm"], err = os.ReadFile(filepath.Join(folder, FileName+"-shm"))
	check(t, err)
	return files
}

// laidOut puts such files in a new folder, with the log changed. A power cut may lose the index.
func laidOut(t *testing.T, files map[string][]byte, powerCut bool, change func(log []byte) []byte) string {
	folder := t.TempDir()
	for name, data := range files {
		if name == FileName+"-wal" {
			data = change(slices.Clone(data))
		}
		if !powerCut || name != FileName+"-shm" {
			check(t, os.WriteFile(filepath.Join(folder, name), data, 0o600))
		}
	}
	return folder
}

func flip(at func(size int) int) func([]byte) []byte {
	return func(log []byte) []byte {
		log[at(len(log))] ^= 0x10
		return log
	}
}

func movesIn(t *testing.T, folder string) int {
	store := open(t, folder)
	defer store.Close()
	entries, err := store.Entries(t.Context(), "a", 0)
	check(t, err)
	return len(entries) - 1
}

func TestDamageInTheLogIsReportedWhereACrashCannotExplainIt(t *testing.T) {
	const frame = frameHeaderSize + 4096
	files := killed(t)
	refused := func(name string, powerCut bool, change func([]byte) []byte) {
		folder := laidOut(t, files, powerCut, change)
		before := contents(t, folder)
		_, notOpened := Open(t.Context(), folder)
		_, notCopied := Backup(t.Context(), folder, filepath.Join(t.TempDir(), "copy.db"))
		if !errors.Is(notOpened, errLostMoves) || !errors.Is(notCopied, errLostMoves) || !cmp.Equal(before, contents(t, folder), cmp.Comparer(bytes.Equal)) {
			t.Errorf("%s: got %v and %v, or the files have changed", name, notOpened, notCopied)
		}
	}
	for at := range logHeaderSize {
		refused("the header", true, flip(func(int) int { return at }))
	}
	for at := range frameHeaderSize + 1 {
		refused("a frame in the middle", true, flip(func(size int) int { return size - 11*frame + at }))
	}
	lastCommit := flip(func(size int) int { return size - 100 })
	cutShort := func(log []byte) []byte { return log[:len(log)-100] }
	refused("the last commit", false, lastCommit)
	refused("the end", false, cutShort)
	refused("all of it", false, func(log []byte) []byte { return log[:logHeaderSize] })

	torn := flip(func(size int) int { return size - frame - 100 })
	for _, crash := range []func([]byte) []byte{lastCommit, cutShort, torn} {
		if got := movesIn(t, laidOut(t, files, true, crash)); got != loggedMoves-1 {
			t.Errorf("after a torn commit there are %d moves", got)
		}
	}
	if got := movesIn(t, laidOut(t, files, false, slices.Clone)); got != loggedMoves {
		t.Errorf("after a kill there are %d moves", got)
	}
}

func TestAnAcceptedLossKeepsTheFilesAndTheEarlierMoves(t *testing.T) {
	folder := laidOut(t, killed(t), false, flip(func(size int) int { return size - 20_000 }))
	before := contents(t, folder)
	kept, err := AcceptLoss(folder)
	check(t, err)
	if got := movesIn(t, folder); got != loggedMoves-3 || !cmp.Equal(before, contents(t, kept), cmp.Comparer(bytes.Equal)) {
		t.Errorf("there are %d moves, or the kept files differ", got)
	}
	if kept, err := AcceptLoss(folder); kept != "" || err != nil {
		t.Errorf("a sound folder gave %q, %v", kept, err)
	}
}
