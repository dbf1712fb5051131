package table

import (
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
)

// barred is a person whom the host removed, and who may not sit down again until the host allows it.
type barred struct {
	// Key is cut short, as a departure's is.
	Key  Key    `json:"key"`
	Name string `json:"name"`
	// ByName also bars the name, which is all that is known of someone with a fresh browser. It is only for a person
	// who was connected: one who was away is usually removed so as to come back on another device.
	ByName bool `json:"by_name,omitempty"`
}

// remove empties a person's seat at the order of the host in the seat by.
func (t *Table) remove(r *room, at, by int) {
	if s := r.Seats[at]; at != by {
		// A name such as "Player 2", in any language, is the next newcomer's too.
		isOwn := !strings.HasSuffix(strings.TrimRight(s.Name, "0123456789"), " ")
		r.Barred = Latest(r.listLimit(), r.Barred, barred{s.Key.Short(), s.Name, isOwn && t.isPresent(s)})
	}
	r.vacate(at, removed, r.Seats[by].Name)
}

// checkDoor refuses a newcomer who may not take a seat. held is any key that they showed.
func (r *room) checkDoor(held Key, name string) error {
	if r.Locked {
		return game.Refuse(TableLocked, "the host has locked this table")
	}
	if slices.ContainsFunc(r.Barred, func(b barred) bool { return b.Key == held.Short() || b.ByName && sameName(b.Name, name) }) {
		return game.Refuse(Barred, "the host removed this player, and has not let them back in")
	}
	return nil
}

func (r *room) barredNames() (names []string) {
	for _, b := range r.Barred {
		names = append(names, b.Name)
	}
	return names
}

// Lock is the host's closing of the table's seats to newcomers, or its opening.
func (t *Table) Lock(key Key, locking Locking) error {
	if err := t.requireHost(key); err != nil {
		return err
	}
	r := t.room.edit()
	r.Locked = locking.On
	t.rewrite(r)
	return nil
}

// Readmit is the host's leave for a removed player to sit down again.
func (t *Table) Readmit(key Key, request Naming) error {
	if err := t.requireHost(key); err != nil {
		return err
	}
	r := t.room.edit()
	r.Barred = slices.DeleteFunc(slices.Clone(r.Barred), func(b barred) bool { return sameName(b.Name, request.Name) })
	t.rewrite(r)
	return nil
}
