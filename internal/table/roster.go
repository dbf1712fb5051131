package table

import (
	"maps"
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/record"
)

// Roster is a circle as its tables see it. A change of the circle makes a new one.
type Roster struct {
	Name    string
	Members map[string]Member
	// Keys finds the member who holds a key.
	Keys map[Key]string
	// Rules is the circle's house rules for each game.
	Rules map[string]game.Options
}

// Member is a person in a Roster.
type Member struct {
	Name, Face string
	Owner      bool
	// Recoveries counts the times that all of the member's keys have been ended.
	Recoveries int
}

// known is a member as a table last saw them. A circle's names differ, so a table finds all that it holds of one by the name.
type known struct {
	Name       string `json:"name"`
	Recoveries int    `json:"recoveries,omitempty"`
}

// NameOf is a member's name, or for one who has been erased, the number that their id begins with.
func (r *Roster) NameOf(member string) string {
	if found, ok := r.Members[member]; ok {
		return found.Name
	}
	number, _, _ := strings.Cut(member, "-")
	return "#" + number
}

// FillNames names the people in the record of a circle's table. Its deals store their ids, so that a name can be erased.
func (r *Roster) FillNames(players []record.Player) {
	for at, player := range players {
		if member := Key(player.Name).Member(); member != "" {
			players[at].Name = r.NameOf(member)
		}
	}
}

// Circle is the id of the table's circle, or "".
func (t *Table) Circle() string { return t.room.Circle }

// Follow brings a circle's table up to date with its roster, and reports whether that is new to it.
// Call it before each input, and then Step.
func (t *Table) Follow(roster *Roster) (isNew bool) {
	if t.roster == roster {
		return false
	}
	t.roster = roster
	r, renamed := t.room.edit(), map[string]string{}
	r.CircleName, r.Known = roster.Name, maps.Clone(r.Known)
	var erased, recovered []string
	for id, was := range t.room.Known {
		now, stays := roster.Members[id]
		if name := roster.NameOf(id); name != was.Name {
			renamed[was.Name] = name
		}
		if r.Known[id] = (known{now.Name, now.Recoveries}); !stays {
			erased = append(erased, id)
			delete(r.Known, id)
			t.chat.erase(was.Name)
		} else if now.Recoveries != was.Recoveries {
			recovered = append(recovered, id)
		}
	}
	r.endPasses(slices.Concat(erased, recovered))
	if len(renamed) > 0 {
		r.rename(renamed)
		t.chat.rename(renamed)
		// A checkpoint takes the old names and the erased lines off the disk.
		t.outdated = mostOutdated
	}
	wasInUse := t.inUse
	t.rewrite(r)
	for at, s := range r.Seats {
		if slices.Contains(erased, s.Key.Member()) {
			must(t.Leave(s.Key))
		} else if slices.Contains(recovered, s.Key.Member()) {
			t.announceRecovery(at)
		}
	}
	t.inUse = wasInUse
	return true
}

// rename replaces names wherever the room holds one.
func (r *room) rename(renamed map[string]string) {
	replace := func(name *string) {
		if next, ok := renamed[*name]; ok {
			*name = next
		}
	}
	r.Asking, r.Departures = slices.Clone(r.Asking), slices.Clone(r.Departures)
	r.SittingOut, r.Barred = slices.Clone(r.SittingOut), slices.Clone(r.Barred)
	for i := range r.Seats {
		replace(&r.Seats[i].Name)
	}
	for i := range r.Asking {
		replace(&r.Asking[i])
	}
	for i := range r.Departures {
		replace(&r.Departures[i].By)
	}
	for i := range r.SittingOut {
		replace(&r.SittingOut[i].Name)
	}
	for i := range r.Barred {
		replace(&r.Barred[i].Name)
	}
}

// meet notes that the room now holds something of a member's.
func (t *Table) meet(r *room, id string) Member {
	member, all := t.roster.Members[id], map[string]known{}
	maps.Copy(all, r.Known)
	all[id], r.Known = known{member.Name, member.Recoveries}, all
	return member
}

// usualRules is the circle's house rules for the room's game, if it has some that fit the room's size.
func (t *Table) usualRules(r *room) game.Options {
	if t.roster == nil {
		return nil
	}
	trial := *r
	trial.Options = t.roster.Rules[r.Game]
	if _, err := trial.settle(t.env.Games); err != nil {
		return nil
	}
	return trial.Options
}

func (r *room) checkNoCircle(what string) error {
	if r.Circle != "" {
		return game.Refuse(InCircle, "at a circle's table, %s in the circle", what)
	}
	return nil
}
