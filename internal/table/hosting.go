package table

import (
	"slices"
	"time"

	"github.com/parlor/parlor/game"
)

// hostGrace is how long a host may be away, say to send the invitation, before someone who is
// present hosts in its place.
const hostGrace = 30 * time.Second

// owner is the seat that hosts whenever it is present, or game.Spectator if nobody is seated.
func (r *room) owner() int { return slices.IndexFunc(r.Seats, func(s seat) bool { return s.Host }) }

// host is the seat that hosts now.
func (t *Table) host() int {
	if at := t.room.seatOf(t.deputy); at != game.Spectator {
		return at
	}
	return t.room.owner()
}

// requireHost also admits an owner for whom a deputy acts, since giving an order shows it is back.
func (t *Table) requireHost(key Key) error {
	at, err := t.holder(key)
	if err == nil && at != t.host() && at != t.room.owner() {
		return game.Refuse(NotHost, "only the host, in seat %d, may do that", t.host()+1)
	}
	return err
}

func (t *Table) isPresent(s seat) bool { return s.Key != Nobody && !s.Left && t.feedOf(s.Key) != nil }

func (t *Table) canHost(s seat) bool { return s.isPerson() && t.isPresent(s) }

// deputise keeps a table from waiting on a host who has gone without a word.
func (t *Table) deputise(now time.Time, work *Work) {
	seats, owner := t.room.Seats, t.room.owner()
	if owner == game.Spectator || t.isPresent(seats[owner]) {
		t.deputy, t.hostAway = Nobody, time.Time{}
		return
	}
	candidate := slices.IndexFunc(seats, t.canHost)
	if candidate < 0 {
		// The host's absence still counts, so a deputy whose page reconnects does not wait again.
		return
	}
	if t.hostAway.IsZero() {
		t.hostAway = now
	}
	if due := t.hostAway.Add(hostGrace); now.Before(due) {
		work.wakeBy(due)
	} else if !t.isPresent(seats[t.host()]) {
		t.deputy = seats[candidate].Key
	}
}

// passHosting gives a room whose owner has left a new one: someone present, if it can.
func (t *Table) passHosting(r *room) {
	owner := r.owner()
	if owner != game.Spectator && !r.Seats[owner].Left {
		return
	}
	heir := slices.IndexFunc(r.Seats, t.canHost)
	if heir < 0 {
		heir = slices.IndexFunc(r.Seats, func(s seat) bool { return s.isPerson() && !s.Left })
	}
	for i := range r.Seats {
		r.Seats[i].Host = i == heir || heir < 0 && i == owner
	}
}

// Delete has the next Step ask for the table to be deleted. It is for the host itself and a circle's owners, and not for a deputy.
func (t *Table) Delete(key Key, _ Once) error {
	if t.roster == nil || !t.roster.Members[key.Member()].Owner {
		at, err := t.holder(key)
		if key.Member() == "" && err != nil {
			return err
		}
		if err != nil || at != t.room.owner() {
			return game.Refuse(NotHost, "only the table's host, or an owner of its circle, may delete it")
		}
	}
	t.deleted = true
	return nil
}
