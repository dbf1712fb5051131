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
	// By is the name of the host who made it for an absent player.
	By string `json:"by,omitempty"`
}

// Transfer makes a ticket for the holder's seat, in place of any earlier one.
func (t *Table) Transfer(key Key, request Once, now time.Time) (Ticket, error) {
	at, err := t.holder(key)
	if err != nil {
		return Ticket{}, err
	}
	return t.issueTicket(key, request, at, "", now)
}

// Recover is the host's Transfer of the seat of a player who is away, for their new device.
func (t *Table) Recover(key Key, request Recovering, now time.Time) (Ticket, error) {
	if err := cmp.Or(t.requireHost(key), t.room.checkSeat(request.Seat)); err != nil {
		return Ticket{}, err
	}
	if s := t.room.Seats[request.Seat]; !s.isPerson() || s.Key == key {
		return Ticket{}, game.Refuse(BadSeat, "seat %d is not another person's", request.Seat+1)
	}
	if err := t.checkAway(request.Seat); err != nil {
		return Ticket{}, err
	}
	return t.issueTicket(key, request.Once, request.Seat, t.room.Seats[t.room.seatOf(key)].Name, now)
}

// checkAway keeps a recovery from being a way to see the hand of someone who is playing it.
func (t *Table) checkAway(at int) error {
	if t.feedOf(t.room.Seats[at].Key) != nil {
		return game.Refuse(StillConnected, "the player in seat %d is still connected, and can move the seat themselves", at+1)
	}
	return nil
}

func (t *Table) issueTicket(key Key, request Once, at int, by string, now time.Time) (Ticket, error) {
	if err := cmp.Or(t.room.checkNoCircle("a member links or recovers a device"), request.CheckSecret()); err != nil {
		return Ticket{}, err
	}
	// 128 bits keep the link's QR code small.
	secret := string(KeyOf(string(key) + " " + cmp.Or(request.Nonce, t.freshSeed().String())))[:32]
	return Ticket{Ticket: secret}, t.once("transfer", key, request.Nonce, func() error {
		room := t.room.edit()
		room.Seats[at].Ticket = ticket{Key: KeyOf(secret), Expires: now.Add(TicketTime).Unix(), By: by}
		t.write(op{Room: room})
		return nil
	})
}

// Claim trades a ticket for a new token, and ends the old one. held is the key that the claimant has already, if any.
func (t *Table) Claim(held Key, claim Ticket, now time.Time) (Joined, error) {
	token := t.newToken(claim.Ticket, claim.Nonce)
	if at := t.room.seatOf(KeyOf(token)); at != game.Spectator {
		return Joined{Seat: at, Token: token}, nil
	}
	at := slices.IndexFunc(t.room.Seats, func(s seat) bool {
		return s.Ticket.Key == KeyOf(claim.Ticket) && now.Unix() < s.Ticket.Expires
	})
	if at < 0 {
		return Joined{}, game.Refuse(BadTicket, "this link has been used, or is over %.0f minutes old", TicketTime.Minutes())
	}
	room, why, by := t.room.edit(), moved, t.room.Seats[at].Ticket.By
	if by != "" {
		if err := t.checkAway(at); err != nil {
			return Joined{}, err
		}
		why = recovered
	}
	room.depart(room.Seats[at].Key, why, by)
	room.Seats[at].Key, room.Seats[at].Ticket = KeyOf(token), ticket{}
	if t.write(op{Room: room}); why == recovered {
		t.announceRecovery(at)
	}
	if claim.Leave && t.room.seatOf(held) != game.Spectator {
		must(t.Leave(held))
	}
	return Joined{Seat: at, Token: token}, nil
}
