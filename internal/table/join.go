package table

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"github.com/parlor/parlor/game"
)

// Key is the hash of a seat's token. A table never keeps the token itself.
type Key string

// Nobody is a spectator's key.
const Nobody Key = ""

// Stage is the key of a spectator that is a room's big screen, and so wants no seat.
const Stage Key = "stage"

// IsSpectator reports whether a key is one of the two that claim no seat.
func (k Key) IsSpectator() bool { return k == Nobody || k == Stage }

// KeyOf is Nobody for no token.
func KeyOf(token string) Key {
	if token == "" {
		return Nobody
	}
	sum := sha256.Sum256([]byte(token))
	return Key(hex.EncodeToString(sum[:]))
}

// Join seats a person in the first empty seat.
func (t *Table) Join(name string) (Joined, error) {
	return t.JoinOnce(Joining{Name: name})
}

// JoinOnce is Join, but a request sent again with its nonce gets the same seat. Without that, a
// lost reply leaves a seat whose token nobody has.
func (t *Table) JoinOnce(joining Joining) (Joined, error) {
	if joining.Nonce == "" {
		return t.seatPerson(joining, func() string { return t.freshSeed().String() })
	}
	if err := (Once{joining.Nonce}).CheckSecret(); err != nil {
		return Joined{}, err
	}
	token := string(KeyOf(t.room.Code + " " + joining.Nonce))
	if at := t.room.seatOf(KeyOf(token)); at != game.Spectator {
		return Joined{Seat: at, Token: token}, nil
	}
	if t.room.departureOf(KeyOf(token)).Why == moved {
		return Joined{}, t.room.noSeat(KeyOf(token))
	}
	return t.seatPerson(joining, func() string { return token })
}

func (t *Table) seatPerson(joining Joining, newToken func() string) (Joined, error) {
	at := slices.IndexFunc(t.room.Seats, seat.isEmpty)
	if at < 0 {
		return Joined{}, game.Refuse(TableFull, "all %d seats are taken", len(t.room.Seats))
	}
	name, err := t.room.nameFor(at, joining.Name)
	face := cmp.Or(joining.Face, usualFace)
	if err = cmp.Or(err, checkFace(face)); err != nil {
		return Joined{}, err
	}
	token := newToken()
	room := t.room.edit()
	room.Seats[at] = seat{Name: name, Face: room.faceFor(at, face), Key: KeyOf(token), Host: room.owner() == game.Spectator}
	room.resumeTally(at)
	room.Asking = slices.DeleteFunc(slices.Clone(room.Asking), func(asker string) bool { return sameName(asker, name) })
	t.write(op{Room: room})
	t.autostart()
	return Joined{Seat: at, Token: token}, nil
}

// Ask tells the table that a spectator would like a seat. The request lasts until the next match begins.
func (t *Table) Ask(request Naming) error {
	room, done := t.room.edit(), receiptOf("ask", Nobody, request.Nonce)
	name, err := room.nameFor(len(room.Seats), request.Name)
	if err != nil || slices.Contains(room.Asking, name) || slices.Contains(room.Asks, done) {
		return err
	}
	if room.Asking = latest(room.listLimit(), room.Asking, name); request.Nonce != "" {
		room.Asks = latest(room.listLimit(), room.Asks, done)
	}
	t.write(op{Room: room})
	return nil
}

// Rename changes the name of a key's holder.
func (t *Table) Rename(key Key, request Naming) error {
	at, err := t.holder(key)
	if err != nil {
		return err
	}
	room := t.room.edit()
	if room.Seats[at].Name, err = room.nameFor(at, request.Name); err == nil {
		room.resumeTally(at)
		t.rewrite(room)
	}
	return err
}

// holder is the seat that a key holds.
func (t *Table) holder(key Key) (int, error) {
	if key.IsSpectator() {
		return 0, game.Refuse(BadToken, "this needs a seat's token")
	}
	at := t.room.seatOf(key)
	if at == game.Spectator {
		return 0, t.room.noSeat(key)
	}
	return at, nil
}

// admit lets in a spectator or a seat's holder.
func (t *Table) admit(key Key) error {
	if key.IsSpectator() {
		return nil
	}
	_, err := t.holder(key)
	return err
}
