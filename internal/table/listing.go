package table

import (
	"maps"
	"slices"
	"time"
)

// How long a circle shows a table after its seats or its status last changed.
const (
	listedInPlay   = 7 * 24 * time.Hour
	listedWithSome = 12 * time.Hour
	listedEmpty    = 10 * time.Minute
)

// Listing is what a circle's table stores for its circle to read.
type Listing struct {
	Circle string
	// Data is the JSON of a Listed.
	Data string
	// Until is when the table stops being shown, in Unix seconds. 0 leaves that as it is.
	Until int64
}

// Listed is a table on its circle's screen.
type Listed struct {
	Game   string `json:"game"`
	Status Status `json:"status"`
	Free   int    `json:"free"`
	Locked bool   `json:"locked,omitempty"`
	// Members is those who have a seat, and Known all of whom the table holds a name.
	Members []string `json:"members"`
	Known   []string `json:"known"`
}

func (t *Table) listing(now time.Time) *Listing {
	r := &t.room
	listed := Listed{Game: r.Game, Status: t.Status(), Locked: r.Locked, Members: []string{}, Known: slices.Sorted(maps.Keys(r.Known))}
	for _, s := range r.Seats {
		if s.isEmpty() {
			listed.Free++
		} else if s.Key != Nobody && !s.Left {
			listed.Members = append(listed.Members, s.Key.Member())
		}
	}
	listing, lasts := &Listing{Circle: r.Circle, Data: string(encode(listed))}, listedWithSome
	if len(listed.Members) == 0 {
		lasts = listedEmpty
	} else if r.Phase == inMatch {
		lasts = listedInPlay
	}
	if t.inUse {
		listing.Until = now.Add(lasts).Unix()
	}
	return listing
}
