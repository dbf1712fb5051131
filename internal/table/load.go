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
	// EveryMatch is for the pages of a store that packs.
	EveryMatch = -2
	// WholeMatch is every deal.
	WholeMatch = 0
)

var (
	// ErrNotStored is a table that has no pages.
	ErrNotStored = errors.New("the table is not stored")
	// ErrDamaged is in the error for whatever was stored and cannot be read back. Trying again will not help.
	ErrDamaged = errors.New("damaged")
)

// Source reads what is stored of one table. Each method lists in order, and finds nothing without an error.
type Source interface {
	Pages(match int) ([]Page, error)
	Deals(match, number int) ([]Deal, error)
}

// sourceError is a Source's own, which says nothing of the page that was being read.
type sourceError struct{ error }

// Load rebuilds a table. With Env.Packs, its next Step packs whatever is due.
func Load(env Env, from Source) (*Table, error) {
	which := LatestMatch
	if env.Packs {
		which = EveryMatch
	}
	pages, err := from.Pages(which)
	if err != nil {
		return nil, err
	} else if len(pages) == 0 {
		return nil, ErrNotStored
	}
	var closed []Deal
	old, keepsPages := slices.ContainsFunc(pages, func(p Page) bool { return p.Old }), false
	for {
		end := slices.IndexFunc(pages, func(p Page) bool { return p.Match != pages[0].Match })
		if end < 0 {
			break
		}
		if earlier, err := replay(env, pages[:end], from); err == nil {
			closed = append(closed, earlier.closed...)
		} else if keepsPages = true; !errors.Is(err, ErrDamaged) {
			return nil, err
		}
		pages = pages[end:]
	}
	t, err := replay(env, pages, from)
	if err != nil {
		return nil, err
	}
	if t.closed, t.keepsPages, t.wasRunning = append(closed, t.closed...), keepsPages, t.isRunning(); old {
		t.outdated = mostOutdated
	}
	return t, nil
}

// replay rebuilds a table from one match's pages.
func replay(env Env, pages []Page, from Source) (*Table, error) {
	t := newTable(env)
	for i, page := range pages {
		err := errors.New("the page before it is missing")
		if i == 0 || page.Seq == t.pages {
			err = t.read(page, from)
		}
		if own, ok := errors.AsType[sourceError](err); ok {
			return nil, own.error
		} else if err != nil {
			// Not wrapped: whatever went wrong, it is no refusal of the caller's input.
			return nil, fmt.Errorf("page %d is %w: %s", page.Seq, ErrDamaged, err.Error())
		}
		t.pages = page.Seq + 1
	}
	return t, nil
}

func (t *Table) read(page Page, from Source) (err error) {
	// Rules trust their events.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("it cannot have happened: %v", cause)
		}
	}()
	var entries []entry
	err = json.Unmarshal(page.Data, &entries)
	for i := 0; err == nil && i < len(entries); i++ {
		switch e := entries[i]; {
		case e.Checkpoint != nil:
			err = t.restore(e.Checkpoint, from)
		case t.room.Stage == "" && e.Room == nil:
			err = errors.New("the pages before it are missing")
		case e.Step == nil:
			err = t.apply(e)
		default:
			if e.events, err = e.Step.Decode(t.play.match); err == nil {
				err = t.apply(e)
			}
		}
	}
	return err
}
