package table

import (
	"cmp"
	"slices"
	"time"

	"github.com/parlor/parlor/game"
)

// TicketTime is how long a ticket can be claimed.
const TicketTime = 10 * time.Minute

// ticket is the stored form of a Ticket. A link carries this rather than the token, so one left
// in a chat's history is worth nothing.
type ticket struct {
	Key     Key   `json:"key"`
	Expires int64 `json:"expires"`
}

// Transfer makes a ticket for the holder's seat, in place of any earlier one.
func (t *Table) Transfer(key Key, request Once, now time.Time) (Ticket, error) {
	at, err := t.holder(key)
	if err = cmp.Or(err, request.CheckSecret()); err != nil {
		return Ticket{}, err
	}
	// 128 bits keep the link's QR code small.
	secret := string(KeyOf(string(key) + " " + cmp.Or(request.Nonce, t.freshSeed().String())))[:32]
	return Ticket{Ticket: secret}, t.once("transfer", key, request.Nonce, func() error {
		room := t.room.edit()
		room.Seats[at].Ticket = ticket{Key: KeyOf(secret), Expires: now.Add(TicketTime).Unix()}
		t.write(op{Room: room})
		return nil
	})
}

// Claim trades a ticket for a new token, and ends the old one. held is the key that the claimant has already, if any.
func (t *Table) Claim(held Key, claim Ticket, now time.Time) (Joined, error) {
	token := string(KeyOf(claim.Ticket + " " + claim.Nonce))
	if claim.Nonce == "" {
		token = t.freshSeed().String()
	}
	if at := t.room.seatOf(KeyOf(token)); at != game.Spectator {
		return Joined{Seat: at, Token: token}, nil
	}
	at := slices.IndexFunc(t.room.Seats, func(s seat) bool {
		return s.Ticket.Key == KeyOf(claim.Ticket) && now.Unix() < s.Ticket.Expires
	})
	if at < 0 {
		return Joined{}, game.Refuse(BadTicket, "this link has been used, or is over %.0f minutes old", TicketTime.Minutes())
	}
	room := t.room.edit()
	room.depart(room.Seats[at].Key, moved, "")
	room.Seats[at].Key, room.Seats[at].Ticket = KeyOf(token), ticket{}
	t.write(op{Room: room})
	if claim.Leave && t.room.seatOf(held) != game.Spectator {
		must(t.Leave(held))
	}
	return Joined{Seat: at, Token: token}, nil
}
