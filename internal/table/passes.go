package table

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/parlor/parlor/game"
)

// keptPasses is how many seat tokens, and how many big screens' codes, a member has at one table.
const keptPasses = 16

// pass is a secret that a member was given at a circle's table: a seat's token, or a big screen's code.
type pass struct {
	Key    Key    `json:"key"`
	Member string `json:"member"`
	Stage  bool   `json:"stage,omitempty"`
}

// Identity is who has shown a key.
type Identity struct {
	// Key gives orders, and Viewer gets snapshots. They differ for a member who has no seat, and so watches.
	Key, Viewer Key
}

// Identify says who a shown key stands for. At a circle's table, all of a member's keys and tokens stand for one
// person, and anyone else is refused.
func (t *Table) Identify(shown Key) (Identity, error) {
	token, onStage := strings.CutPrefix(string(shown), string(Stage))
	who := Identity{shown, shown}
	if t.room.Circle != "" {
		held := pass{Member: t.roster.Keys[Key(token)]}
		if at := slices.IndexFunc(t.room.Passes, func(p pass) bool { return p.Key == Key(token) }); at >= 0 {
			held = t.room.Passes[at]
		}
		switch {
		case token == "":
			return Identity{}, game.Refuse(MembersOnly, "this table is for a circle's members; send a member's key")
		case held.Member == "":
			return Identity{}, game.Refuse(BadToken, "this is no key or token of a member of this table's circle")
		}
		who.Key, onStage = Key(memberPrefix+held.Member), onStage || held.Stage
		if who.Viewer = who.Key; held.Key == Nobody && t.room.seatOf(who.Key) == game.Spectator {
			who.Viewer = Nobody
		}
	}
	if onStage {
		return Identity{Stage, Stage}, nil
	}
	return who, nil
}

// addPass also drops the member's oldest, and the tokens of those who are long gone from the table.
func (r *room) addPass(added pass) {
	kept, own := []pass{added}, 1
	for _, p := range r.Passes {
		holder := Key(memberPrefix + p.Member)
		if p.Member == added.Member && p.Stage == added.Stage {
			if own++; own > keptPasses || p == added {
				continue
			}
		}
		if p.Stage || r.seatOf(holder) != game.Spectator || r.departureOf(holder).Why != "" {
			kept = append(kept, p)
		}
	}
	r.Passes = kept
}

func (r *room) endPasses(members []string) {
	r.Passes = slices.DeleteFunc(slices.Clone(r.Passes), func(p pass) bool { return slices.Contains(members, p.Member) })
}

// seatMember gives a member a new token for the seat that they have, or else for the first empty one.
func (t *Table) seatMember(key Key, token string) (joined Joined, err error) {
	if key.Member() == "" {
		return joined, game.Refuse(MembersOnly, "only a member of this table's circle can sit at it")
	}
	r := t.room.edit()
	member, at := t.meet(r, key.Member()), r.seatOf(key)
	if at == game.Spectator {
		if at, err = r.sit(key, key, member.Name, member.Face); err != nil {
			return joined, err
		}
		// Erasing finds a member by this very name.
		r.Seats[at].Name = member.Name
	}
	r.addPass(pass{Key: KeyOf(token), Member: key.Member()})
	t.rewrite(r)
	t.autostart()
	return Joined{Seat: at, Token: token}, nil
}

// OpenStage makes the code that lets a big screen show a circle's table. It is ten digits, to be typed with a TV's remote.
func (t *Table) OpenStage(key Key, request Once, _ time.Time) (Ticket, error) {
	if key.Member() == "" {
		return Ticket{}, game.Refuse(MembersOnly, "only a circle's table needs a code for a big screen, and only a member can make one")
	}
	if err := request.CheckSecret(); err != nil {
		return Ticket{}, err
	}
	sum := sha256.Sum256([]byte("stage " + cmp.Or(request.Nonce, t.freshSeed().String())))
	code := fmt.Sprintf("%010d", binary.BigEndian.Uint64(sum[:])%1e10)
	r := t.room.edit()
	t.meet(r, key.Member())
	r.addPass(pass{Key: KeyOf(code), Member: key.Member(), Stage: true})
	t.rewrite(r)
	return Ticket{Ticket: code}, nil
}
