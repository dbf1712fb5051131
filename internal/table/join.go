package table

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/parlor/parlor/internal/game"
)

const (
	// MaxName is the longest name, in characters.
	MaxName = 32
	// minNonce keeps out counters and dates, since a join's nonce is as good as its token.
	minNonce = 32
)

// Key is the hash of a seat's token. A table never keeps the token itself.
type Key string

// Nobody is a spectator's key.
const Nobody Key = ""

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
	return t.seatPerson(name, func() string { return t.freshSeed().String() })
}

// JoinOnce is Join, but a request sent again with its nonce gets the same seat. Without that, a
// lost reply leaves a seat whose token nobody has.
func (t *Table) JoinOnce(joining Joining) (Joined, error) {
	if joining.Nonce == "" {
		return t.Join(joining.Name)
	}
	if len(joining.Nonce) < minNonce {
		return Joined{}, game.Refuse(BadNonce, "a nonce has at least %d random characters, not %d", minNonce, len(joining.Nonce))
	}
	token := string(KeyOf(t.room.Code + " " + joining.Nonce))
	if at := t.room.seatOf(KeyOf(token)); at != game.Spectator {
		return Joined{Seat: at, Token: token}, nil
	}
	return t.seatPerson(joining.Name, func() string { return token })
}

func (t *Table) seatPerson(name string, newToken func() string) (Joined, error) {
	at := slices.IndexFunc(t.room.Seats, seat.isEmpty)
	if at < 0 {
		return Joined{}, game.Refuse(TableFull, "all %d seats are taken", len(t.room.Seats))
	}
	name, err := nameFor(at, name)
	if err != nil {
		return Joined{}, err
	}
	token := newToken()
	room := t.room.edit()
	room.Seats[at] = seat{Name: name, Key: KeyOf(token), Host: room.owner() == game.Spectator}
	t.write(entry{Room: room})
	t.autostart()
	return Joined{Seat: at, Token: token}, nil
}

// Rename changes the name of a key's holder.
func (t *Table) Rename(key Key, request Naming) error {
	at, err := t.holder(key)
	if err != nil {
		return err
	}
	room := t.room.edit()
	if room.Seats[at].Name, err = nameFor(at, request.Name); err == nil {
		t.rewrite(room)
	}
	return err
}

func nameFor(at int, typed string) (string, error) {
	name := tidy(typed)
	if length := utf8.RuneCountInString(name); length > MaxName {
		return "", game.Refuse(BadName, "a name has at most %d characters, not %d", MaxName, length)
	}
	return cmp.Or(name, fmt.Sprint("Player ", at+1)), nil
}

// tidy makes one line of what a person typed, without the marks that would reorder the text
// around it.
func tidy(text string) string {
	visible := strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && (unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == '\ufeff' || r == '\u200b') {
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.Fields(visible), " ")
}

// holder is the seat that a key holds.
func (t *Table) holder(key Key) (int, error) {
	if key == Nobody {
		return 0, game.Refuse(BadToken, "this needs a seat's token")
	}
	at := t.room.seatOf(key)
	if at == game.Spectator {
		return 0, game.Refuse(BadToken, "this token holds no seat at this table")
	}
	return at, nil
}

// admit lets in a spectator or a seat's holder.
func (t *Table) admit(key Key) error {
	if key == Nobody {
		return nil
	}
	_, err := t.holder(key)
	return err
}
