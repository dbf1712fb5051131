package table

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"github.com/parlor/parlor/game"
)

// Key is the hash of a seat's token, or at a circle's table what Identify gives. A table never keeps a token itself.
type Key string

// Nobody is a spectator's key.
const Nobody Key = ""

// Stage is the key of a spectator that is a room's big screen, and so wants no seat.
const Stage Key = "stage"

// IsSpectator reports whether a key claims no seat.
func (k Key) IsSpectator() bool { return k == Nobody || strings.HasPrefix(string(k), string(Stage)) }

// KeyOf is Nobody for no token.
func KeyOf(token string) Key {
	if token == "" {
		return Nobody
	}
	sum := sha256.Sum256([]byte(token))
	return Key(hex.EncodeToString(sum[:]))
}

// memberPrefix begins the key that stands for a member.
const memberPrefix = "@"

// Member is the id in a key that Identify gave for a member, and "" in any other.
func (k Key) Member() string {
	if id, ok := strings.CutPrefix(string(k), memberPrefix); ok {
		return id
	}
	return ""
}

// OnStage is the key that a big screen shows, with the key of any token that it has.
func OnStage(key Key) Key { return Stage + key }

// Short is as much of a key as tells it from the others, for lists that are stored again at each change.
func (k Key) Short() Key { return k[:min(len(k), 16)] }

// newToken is random, or with a nonce the same each time, so that a request can be sent again.
func (t *Table) newToken(scope, nonce string) string {
	if nonce == "" {
		return t.freshSeed().String()
	}
	return string(KeyOf(scope + " " + nonce))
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
