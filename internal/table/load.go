package table

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// What a Source can be asked for, besides a match or a deal by its number.
const (
	LatestMatch = -1
	// EveryMatch is for the entries of a store that packs.
	EveryMatch = -2
	// WholeMatch is every deal.
	WholeMatch = 0
)

var (
	// ErrNotStored is a table that has no entries.
	ErrNotStored = errors.New("the table is not stored")
	// ErrDamaged is in the error for whatever was stored and cannot be read back. Trying again will not help.
	ErrDamaged = errors.New("damaged")
)

// Source reads what is stored of one table. Each method lists in order, and finds nothing without an error.
type Source interface {
	Entries(match int) ([]Entry, error)
	Deals(match, number int) ([]Deal, error)
}

// sourceError is a Source's own, which says nothing of the entry that was being read.
type sourceError struct{ error }

// Load rebuilds a table. With Env.Packs, its next Step packs whatever is due.
func Load(env Env, from Source) (*Table, error) {
	which := LatestMatch
	if env.Packs {
		which = EveryMatch
	}
	entries, err := from.Entries(which)
	if err != nil {
		return nil, err
	} else if len(entries) == 0 {
		return nil, ErrNotStored
	}
	var closed []Deal
	old, keepsEntries := slices.ContainsFunc(entries, func(e Entry) bool { return e.Old }), false
	for {
		end := slices.IndexFunc(entries, func(e Entry) bool { return e.Match != entries[0].Match })
		if end < 0 {
			break
		}
		if earlier, err := replay(env, entries[:end], from); err == nil {
			closed = append(closed, earlier.closed...)
		} else if keepsEntries = true; !errors.Is(err, ErrDamaged) {
			return nil, err
		}
		entries = entries[end:]
	}
	t, err := replay(env, entries, from)
	if err != nil {
		return nil, err
	}
	if t.closed, t.keepsEntries, t.wasRunning = append(closed, t.closed...), keepsEntries, t.isRunning(); old {
		t.outdated = mostOutdated
	}
	return t, nil
}

// replay rebuilds a table from one match's entries.
func replay(env Env, entries []Entry, from Source) (*Table, error) {
	t := newTable(env)
	for i, entry := range entries {
		err := errors.New("the entry before it is missing")
		if i == 0 || entry.Seq == t.entries {
			err = t.read(entry, from)
		}
		if own, ok := errors.AsType[sourceError](err); ok {
			return nil, own.error
		} else if err != nil {
			// Not wrapped: whatever went wrong, it is no refusal of the caller's input.
			return nil, fmt.Errorf("entry %d is %w: %s", entry.Seq, ErrDamaged, err.Error())
		}
		t.entries = entry.Seq + 1
	}
	return t, nil
}

func (t *Table) read(entry Entry, from Source) (err error) {
	// Rules trust their events.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("it cannot have happened: %v", cause)
		}
	}()
	var ops []op
	err = json.Unmarshal(entry.Data, &ops)
	for i := 0; err == nil && i < len(ops); i++ {
		switch o := ops[i]; {
		case o.Checkpoint != nil:
			err = t.restore(o.Checkpoint, from)
		case t.room.Phase == "" && o.Room == nil:
			err = errors.New("the entries before it are missing")
		case o.Step == nil:
			err = t.apply(o)
		default:
			if o.events, err = o.Step.Decode(t.play.match); err == nil {
				err = t.apply(o)
			}
		}
	}
	return err
}
