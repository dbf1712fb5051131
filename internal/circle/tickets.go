package circle

import (
	"context"
	"slices"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/table"
)

// ticket is the stored form of a link that gives a member a key. A member has at most one of each kind.
type ticket struct {
	Key  table.Key `json:"key"`
	Kind string    `json:"kind"`
	// Expires is in Unix seconds, and 0 for never.
	Expires int64 `json:"expires,omitempty"`
	// By is the owner who made it.
	By string `json:"by,omitempty"`
}

// The kinds of ticket.
const (
	// forDevice adds a key. The others end every earlier one.
	forDevice = "device"
	toKeep    = "keep"
	fromOwner = "owner"
)

// ownerTicketTime is how long an owner's ticket can be claimed.
const ownerTicketTime = 24 * time.Hour

// Link makes a ticket that gives the caller a key on one more device.
func (s *Service) Link(ctx context.Context, caller Caller, id string, request table.Once) (table.Ticket, error) {
	return s.issue(ctx, caller, "link", id, request, func(c *state, me, m *member) (ticket, error) {
		if m != me {
			return ticket{}, game.Refuse(NotOwner, "only a member can link their own devices")
		}
		return ticket{Kind: forDevice, Expires: c.now.Add(table.TicketTime).Unix()}, m.checkDevices()
	})
}

func (m *member) checkDevices() error {
	return checkRoom(len(m.Keys), MostDevices, "a member's devices, which a recovery resets,")
}

// Recover makes a ticket that ends a member's keys and gives a new one: the member's own, to keep, or an owner's.
func (s *Service) Recover(ctx context.Context, caller Caller, id string, request table.Once) (table.Ticket, error) {
	return s.issue(ctx, caller, "recover", id, request, func(c *state, me, m *member) (ticket, error) {
		switch {
		case m == me:
			return ticket{Kind: toKeep}, nil
		case !me.Owner:
			return ticket{}, errNotOwner
		}
		return ticket{Kind: fromOwner, Expires: c.now.Add(ownerTicketTime).Unix(), By: me.ID}, s.checkAway(ctx, caller.Circle, m)
	})
}

func (s *Service) issue(
	ctx context.Context, caller Caller, order, id string, request table.Once, describe func(c *state, me, m *member) (ticket, error),
) (table.Ticket, error) {
	if err := request.CheckSecret(); err != nil {
		return table.Ticket{}, err
	}
	made := secret(order+" "+id+" "+caller.Key, request.Nonce)
	err := s.order(ctx, caller, order+id, request, func(c *state, me *member) error {
		m, err := c.withID(id)
		if err != nil {
			return err
		}
		t, err := describe(c, me, m)
		t.Key = table.KeyOf(made)
		m.Tickets = append(slices.DeleteFunc(m.Tickets, func(old ticket) bool { return old.Kind == t.Kind }), t)
		return err
	})
	return table.Ticket{Ticket: made}, err
}

// checkAway keeps a recovery from being a way to see the hand of someone who is playing it.
func (s *Service) checkAway(ctx context.Context, circle string, m *member) error {
	present, err := s.present(ctx, circle)
	if err == nil && present[m.ID] == atTable {
		return game.Refuse(table.StillConnected, "this member's old device is still connected to a table")
	}
	return err
}

// findTicket passes over one whose maker is no longer an owner.
func (c *state) findTicket(key table.Key) (*member, ticket) {
	for _, m := range c.Members {
		for _, t := range m.Tickets {
			if t.Key != key || t.Expires != 0 && c.now.Unix() >= t.Expires {
				continue
			}
			if maker, _ := c.withID(t.By); t.By == "" || maker != nil && maker.Owner {
				return m, t
			}
		}
	}
	return nil, ticket{}
}

// Claim trades a ticket for a key.
func (s *Service) Claim(ctx context.Context, id string, request Claiming) (admitted Admitted, err error) {
	if err := request.CheckSecret(); err != nil {
		return admitted, err
	}
	key := secret("claim "+request.Ticket, request.Nonce)
	err = s.change(ctx, id, func(c *state) error {
		if m := c.withKey(table.KeyOf(key)); m != nil {
			admitted = c.admitted(id, m, key)
			return nil
		}
		m, t := c.findTicket(table.KeyOf(request.Ticket))
		if m == nil {
			return game.Refuse(table.BadTicket, "this link has been used, replaced or has run out")
		}
		admitted = c.admitted(id, m, key)
		switch admitted.Recovers = t.Kind != forDevice; {
		case request.Peek:
			admitted.Key = ""
			return nil
		case admitted.Recovers:
			if err := s.checkAway(ctx, id, m); err != nil {
				return err
			}
			c.endKeys(m, recovered)
			m.Recoveries, m.RecoveredAt = m.Recoveries+1, stamp(c.now)
			c.announce(News{Kind: recovered, Member: m.ID, By: t.By})
		default:
			if err := m.checkDevices(); err != nil {
				return err
			}
			c.announce(News{Kind: linked, Member: m.ID})
		}
		m.Keys, m.Tickets = append(m.Keys, table.KeyOf(key)), slices.DeleteFunc(m.Tickets, func(other ticket) bool { return other == t })
		return nil
	})
	if err == nil && admitted.Recovers && !request.Peek {
		s.refreshOpenTables(ctx, id)
	}
	return admitted, err
}
