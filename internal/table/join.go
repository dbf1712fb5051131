package table

import (
	"cmp"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/record"
)

// Join seats a person in the first empty seat. A request sent again with its nonce gets the same seat, or a
// lost reply would leave a seat whose token nobody has. held is a member's key, or a token that the person had before.
func (t *Table) Join(held Key, joining Joining) (Joined, error) {
	if err := (Once{joining.Nonce}).CheckSecret(); err != nil {
		return Joined{}, err
	}
	token := t.newToken(t.room.Code+held.Member(), joining.Nonce)
	if err := t.checkJoiningBot(joining.Bot); err != nil {
		return Joined{}, err
	}
	if t.room.Circle != "" {
		return t.seatMember(held, token)
	}
	if at := t.room.seatOf(KeyOf(token)); at != game.Spectator {
		return Joined{Seat: at, Token: token}, nil
	}
	switch t.room.departureOf(KeyOf(token)).Why {
	case moved, recovered:
		return Joined{}, t.room.noSeat(KeyOf(token))
	case removed:
		held = KeyOf(token)
	}
	room := t.room.edit()
	at, err := room.sit(KeyOf(token), held, joining.Name, joining.Face)
	if err != nil {
		return Joined{}, err
	}
	// A bot never hosts, and the page gives it its face.
	if s := &room.Seats[at]; joining.Bot == record.Program {
		s.Program, s.Face, s.Host = true, "", false
	} else if joining.Bot != "" {
		s.Bot, s.Face, s.Host = joining.Bot, "", false
	}
	t.write(op{Room: room})
	t.autostart()
	return Joined{Seat: at, Token: token}, nil
}

func (t *Table) checkJoiningBot(bot string) error {
	switch {
	case bot != "" && t.room.Circle != "":
		return game.Refuse(MembersOnly, "no bot can join a circle's table; its host can seat one of the game's")
	case bot == "" || bot == record.Program:
		return nil
	}
	return t.game().CheckBot(bot)
}

// sit gives the first empty seat to a key.
func (r *room) sit(key, held Key, typed, face string) (at int, err error) {
	if at = slices.IndexFunc(r.Seats, seat.isEmpty); at < 0 {
		return at, game.Refuse(TableFull, "all %d seats are taken", len(r.Seats))
	}
	name, err := r.nameFor(at, typed)
	face = cmp.Or(face, UsualFace)
	if err = cmp.Or(err, CheckFace(face), r.checkDoor(held, name)); err != nil {
		return at, err
	}
	r.Seats[at] = seat{Name: name, Face: r.faceFor(at, face), Key: key, Host: r.owner() == game.Spectator}
	r.resumeTally(at)
	r.Asking = slices.DeleteFunc(slices.Clone(r.Asking), func(asker string) bool { return sameName(asker, name) })
	return at, nil
}

// Ask tells the table that a spectator would like a seat. The request lasts until the next match begins.
func (t *Table) Ask(held Key, request Naming) error {
	room, done := t.room.edit(), receiptOf("ask", Nobody, request.Nonce)
	name, err := room.nameFor(len(room.Seats), request.Name)
	if held.Member() != "" {
		name = t.meet(room, held.Member()).Name
	} else if room.Circle != "" {
		err = game.Refuse(MembersOnly, "only a member of this table's circle can ask for a seat")
	}
	if err != nil || slices.Contains(room.Asking, name) || slices.Contains(room.Asks, done) {
		return err
	}
	if err := room.checkDoor(held, name); err != nil {
		return err
	}
	if room.Asking = Latest(room.listLimit(), room.Asking, name); request.Nonce != "" {
		room.Asks = Latest(room.listLimit(), room.Asks, done)
	}
	t.write(op{Room: room})
	return nil
}

// Rename changes the name of a key's holder.
func (t *Table) Rename(key Key, request Naming) error {
	at, err := t.holder(key)
	if err = cmp.Or(err, t.room.checkNoCircle("a member's name is changed")); err != nil {
		return err
	}
	room := t.room.edit()
	if room.Seats[at].Name, err = room.nameFor(at, request.Name); err == nil {
		room.resumeTally(at)
		t.rewrite(room)
	}
	return err
}
