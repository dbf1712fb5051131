// Package storetest is the suite that every runner.Store passes.
package storetest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
)

// Store is a runner.Store that can be closed.
type Store interface {
	runner.Store
	io.Closer
}

// Run takes a way to make an empty database, which returns the way to open it.
func Run(t *testing.T, newDatabase func(t *testing.T) (open func() (Store, error))) {
	for name, test := range map[string]func(*Rig){
		"entries outlive the process":         entriesOutliveTheProcess,
		"a failed write is undone alone":      failedWriteIsUndoneAlone,
		"a code finds one table":              codeFindsOneTable,
		"any id is only not found":            anyIDIsOnlyNotFound,
		"a checkpoint replaces the entries":   checkpointReplacesTheEntries,
		"old entries are listed until packed": oldEntriesAreListedUntilPacked,
		"only abandoned tables are deleted":   onlyAbandonedTablesAreDeleted,
	} {
		t.Run(name, func(t *testing.T) {
			r := &Rig{T: t, open: newDatabase(t)}
			r.reopen()
			defer func() { r.Check(r.Store.Close()) }()
			test(r)
		})
	}
}

// Rig is a store under test.
type Rig struct {
	*testing.T
	Store Store
	open  func() (Store, error)
}

// Entry holds bytes that are not text, since a store must not read them.
func Entry(seq, match int) table.Entry {
	return table.Entry{Seq: seq, Match: match, Data: fmt.Append([]byte{0, 0xff}, "page ", seq)}
}

// Check ends the test at an error.
func (r *Rig) Check(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *Rig) reopen() {
	var err error
	if r.Store != nil {
		r.Check(r.Store.Close())
	}
	r.Store, err = r.open()
	r.Check(err)
}

// Create stores a table whose code is "code of" and its id.
func (r *Rig) Create(id string, entries ...table.Entry) {
	r.Helper()
	r.Check(r.Store.Create(r.Context(), id, "code of "+id, table.Write{Entries: entries}))
}

// Append writes in an epoch.
func (r *Rig) Append(id string, epoch runner.Epoch, entries ...table.Entry) error {
	return r.Store.Append(r.Context(), id, epoch, table.Write{Entries: entries})
}

// WantEntries checks all of a match's.
func (r *Rig) WantEntries(id string, match int, want ...table.Entry) {
	r.Helper()
	got, err := r.Store.Entries(r.Context(), id, match)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		r.Errorf("match %d of %q: %v\n%s", match, id, err, diff)
	}
}

// want checks a result that comes with an error.
func want[Value any](r *Rig, wanted Value) func(Value, error) {
	return func(got Value, err error) {
		r.Helper()
		if !cmp.Equal(got, wanted) || err != nil {
			r.Errorf("got %v (%v), want %v", got, err, wanted)
		}
	}
}

func entriesOutliveTheProcess(r *Rig) {
	r.Create("a", Entry(0, 0), Entry(1, 1))
	r.Create("b", Entry(0, 0))
	r.Check(r.Append("a", 0, Entry(2, 1), Entry(3, 2)))
	r.reopen()
	r.WantEntries("a", table.LatestMatch, Entry(3, 2))
	r.WantEntries("a", 1, Entry(1, 1), Entry(2, 1))
	r.WantEntries("a", 3)
	r.WantEntries("a", math.MaxInt)
	epoch, err := r.Store.Claim(r.Context(), "b")
	r.Check(err)
	r.Check(r.Append("b", epoch, Entry(1, 0)))
	r.WantEntries("b", table.LatestMatch, Entry(0, 0), Entry(1, 0))
}

func failedWriteIsUndoneAlone(r *Rig) {
	var writers sync.WaitGroup
	for n := range 40 {
		id := fmt.Sprint("table ", n)
		r.Create(id, Entry(0, 0))
		writers.Go(func() {
			if n%2 == 0 {
				if err := r.Append(id, 0, Entry(1, 0)); err != nil {
					r.Error(err)
				}
				r.WantEntries(id, 0, Entry(0, 0), Entry(1, 0))
				return
			}
			if r.Append(id, 0, Entry(1, 0), Entry(0, 0)) == nil {
				r.Error("entry 0 was written twice")
			}
			r.WantEntries(id, 0, Entry(0, 0))
		})
	}
	writers.Wait()
	if r.Append("unknown", 0, Entry(1, 0)) == nil {
		r.Error("an entry was stored for no table")
	}
}

func codeFindsOneTable(r *Rig) {
	r.Create("a", Entry(0, 0))
	if err := r.Store.Create(r.Context(), "b", "code of a", table.Write{Entries: []table.Entry{Entry(0, 0)}}); !errors.Is(err, runner.ErrCodeTaken) {
		r.Errorf("a second table with one code: %v", err)
	}
	r.WantEntries("b", table.LatestMatch)
	want(r, "a")(r.Store.Find(r.Context(), "code of a"))
	want(r, "")(r.Store.Find(r.Context(), "code of b"))
	want(r, 1)(r.Store.Count(r.Context()))
}

func anyIDIsOnlyNotFound(r *Rig) {
	r.Create("a", Entry(0, 0))
	for _, id := range []string{"", "A", "' OR 1=1 --", "a\x00", "\xff"} {
		_, err := r.Store.Claim(r.Context(), id)
		r.Check(err)
		r.WantEntries(id, table.LatestMatch)
	}
}

func onlyAbandonedTablesAreDeleted(r *Rig) {
	ctx, earlier, later := r.Context(), time.Now().Add(-time.Hour), time.Now().Add(time.Hour)
	r.Create("a", Entry(0, 0), Entry(1, 1))
	want(r, []string(nil))(r.Store.Abandoned(ctx, earlier))
	want(r, []string{"a"})(r.Store.Abandoned(ctx, later))
	r.Create("b", Entry(0, 0))
	want(r, false)(r.Store.Delete(ctx, "a", earlier))
	want(r, true)(r.Store.Delete(ctx, "a", later))
	want(r, false)(r.Store.Delete(ctx, "a", later))
	r.WantEntries("b", 0, Entry(0, 0))
	r.Create("a", Entry(0, 0))
	r.WantEntries("a", table.LatestMatch, Entry(0, 0))
}

// Deal is long enough to be compressed.
func Deal(match, number int) table.Deal {
	return table.Deal{Match: match, Number: number, Data: bytes.Repeat(fmt.Append(nil, "deal ", match, number), 1000)}
}

// Pack writes a checkpoint in the epoch 0.
func (r *Rig) Pack(id string, checkpoint table.Entry, deals ...table.Deal) error {
	return r.Store.Append(r.Context(), id, 0, table.Write{Entries: []table.Entry{checkpoint}, Checkpoint: true, Deals: deals})
}

func checkpointReplacesTheEntries(r *Rig) {
	ctx := r.Context()
	r.Create("a", Entry(0, 0), Entry(1, 1), Entry(2, 2))
	r.Create("b", Entry(0, 1))
	r.Check(r.Pack("a", Entry(3, 2), Deal(1, 1), Deal(2, 1), Deal(2, 2)))
	r.Check(r.Append("a", 0, Entry(4, 2)))
	if r.Pack("a", Entry(5, 2), Deal(2, 3), Deal(2, 2)) == nil {
		r.Error("a deal was packed twice")
	}
	r.Check(r.Append("b", 0, Entry(1, 1)))
	r.reopen()
	r.WantEntries("a", table.EveryMatch, Entry(3, 2), Entry(4, 2))
	r.WantEntries("b", table.EveryMatch, Entry(0, 1), Entry(1, 1))
	want(r, []table.Deal{Deal(2, 1), Deal(2, 2)})(r.Store.Deals(ctx, "a", table.LatestMatch, table.WholeMatch))
	want(r, []table.Deal{Deal(1, 1)})(r.Store.Deals(ctx, "a", 1, 1))
	want(r, []table.Deal(nil))(r.Store.Deals(ctx, "a", 2, math.MaxInt))
	want(r, []table.Deal(nil))(r.Store.Deals(ctx, "b", 1, 1))
	want(r, true)(r.Store.Delete(ctx, "a", time.Now().Add(time.Hour)))
	r.Create("a", Entry(0, 1))
	want(r, []table.Deal(nil))(r.Store.Deals(ctx, "a", 1, 1))
}

func oldEntriesAreListedUntilPacked(r *Rig) {
	old := table.Entry{Data: []byte(`[]`), Old: true}
	r.Create("old", old)
	r.Create("new", Entry(0, 0))
	r.WantEntries("old", 0, old)
	want(r, []string{"old"})(r.Store.Unpacked(r.Context()))
	r.Check(r.Pack("old", Entry(1, 0)))
	want(r, []string(nil))(r.Store.Unpacked(r.Context()))
}
