package circle

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/store/circles"
	"github.com/parlor/parlor/internal/table"
)

// Found makes a circle, if there are fewer than most (0 for no limit).
func (s *Service) Found(ctx context.Context, request Founding, most int) (Admitted, error) {
	c := &state{Rules: map[string]game.Options{}, Seasons: []Season{}, News: []News{}, now: time.Now()}
	id, key := idOf(secret("circle", request.Nonce)), secret("founder", request.Nonce)
	if err := cmp.Or(request.CheckSecret(), c.setName(request.Name), c.setZone(cmp.Or(request.Zone, "UTC"))); err != nil {
		return Admitted{}, err
	}
	founder, err := c.add(request.Owner, request.Face, key)
	if err != nil {
		return Admitted{}, err
	}
	founder.Owner = true
	// A request that is sent again finds its circle, even if that took the server's last place.
	if _, _, err = s.load(ctx, id); errors.Is(err, errNoCircle) {
		err = s.create(ctx, id, c, most)
	}
	if err != nil {
		return Admitted{}, err
	}
	stored, founder, err := s.open(ctx, Caller{id, key})
	if err != nil {
		return Admitted{}, err
	}
	return stored.admitted(id, founder, key), nil
}

func (s *Service) create(ctx context.Context, id string, c *state, most int) error {
	if most > 0 {
		count, err := s.store.Count(ctx)
		if err := cmp.Or(err, checkRoom(count, most, "circles on this server")); err != nil {
			return err
		}
	}
	// A version is never that of a deleted circle with the same id, which some node may remember.
	_, err := s.store.Create(ctx, circles.Circle{ID: id, Version: c.now.UnixMicro(), UsedAt: c.now.Unix(), Data: encode(c)})
	return err
}

func (c *state) admitted(id string, m *member, key string) Admitted {
	return Admitted{ID: id, Member: m.ID, Key: key, Circle: c.Name, Name: m.Name, Waiting: m.Waiting}
}

// Join makes a member of whoever has the circle's link.
func (s *Service) Join(ctx context.Context, id string, request Joining) (admitted Admitted, err error) {
	key := secret("member "+id, request.Nonce)
	if err := request.CheckSecret(); err != nil {
		return admitted, err
	}
	err = s.change(ctx, id, func(c *state) error {
		m, err := c.holder(table.KeyOf(key))
		switch {
		case m != nil:
		case c.whyEnded(table.KeyOf(key)) != "":
			return err
		case subtle.ConstantTimeCompare([]byte(request.Invitation), []byte(c.Invitation)) == 0:
			return game.Refuse(BadInvitation, "this link no longer leads to the circle; ask a member for its present one")
		case request.Peek:
			admitted = Admitted{ID: id, Circle: c.Name, Waiting: c.Approval}
			return nil
		default:
			if m, err = c.add(request.Name, request.Face, key); err != nil {
				return err
			}
		}
		admitted = c.admitted(id, m, key)
		return nil
	})
	return admitted, err
}

func isWaiting(m *member) bool { return m.Waiting }
func isOwner(m *member) bool   { return m.Owner }

func (c *state) add(name, face, key string) (*member, error) {
	waiting := c.count(isWaiting)
	err := checkRoom(len(c.Members)-waiting, MostMembers, "a circle's members")
	if c.Approval {
		err = cmp.Or(err, checkRoom(waiting, MostWaiting, "people who wait for approval"))
	}
	c.Joined++
	m := &member{ID: fmt.Sprint(c.Joined, "-", strings.ToLower(rand.Text()[:8])), Waiting: c.Approval, Keys: []table.Key{table.KeyOf(key)}}
	if err = cmp.Or(err, c.rename(m, name), m.setFace(cmp.Or(face, table.UsualFace))); err != nil {
		return nil, err
	}
	c.Members = append(c.Members, m)
	return m, nil
}

// rename gives a number to a name that another member has.
func (c *state) rename(m *member, typed string) (err error) {
	name := table.Tidy(typed)
	if strings.TrimRight(name, "0123456789") == "#" || name == "" {
		return game.Refuse(table.BadName, "a member needs a name, and # with a number is for those who have been erased")
	}
	var others []string
	for _, other := range c.Members {
		if other != m {
			others = append(others, other.Name)
		}
	}
	m.Name, err = table.FreeName(name, others)
	return err
}

func (m *member) setFace(face string) error {
	m.Face = face
	return table.CheckFace(face)
}

// SetProfile changes the caller's own name or face.
func (s *Service) SetProfile(ctx context.Context, caller Caller, request Profile) error {
	err := s.order(ctx, caller, "profile", request.Once, func(c *state, me *member) error {
		return cmp.Or(c.rename(me, cmp.Or(request.Name, me.Name)), me.setFace(cmp.Or(request.Face, me.Face)))
	})
	if err == nil {
		s.refreshOpenTables(ctx, caller.Circle)
	}
	return err
}

// Approve lets in a member who waits.
func (s *Service) Approve(ctx context.Context, caller Caller, id string, request table.Once) error {
	return s.ownerOrder(ctx, caller, "approve", request, func(c *state) error {
		m, err := c.withID(id)
		if err != nil || !m.Waiting {
			return err
		}
		err = checkRoom(len(c.Members)-c.count(isWaiting), MostMembers, "a circle's members")
		m.Waiting = false
		return err
	})
}

// SetOwner shares ownership with a member, or takes it from one. A circle always has an owner.
func (s *Service) SetOwner(ctx context.Context, caller Caller, id string, request Owning) error {
	return s.ownerOrder(ctx, caller, "owner", request.Once, func(c *state) error {
		m, err := c.withID(id)
		if err != nil {
			return err
		} else if m.Waiting {
			return game.Refuse(NotApproved, "let this member in first")
		}
		if m.Owner = request.On; c.count(isOwner) == 0 {
			return game.Refuse(LastOwner, "a circle needs an owner; make another member one first")
		}
		return nil
	})
}

var errNobodyLeft = errors.New("the circle's last member is leaving")

// Remove ends a member's keys and erases their name and chat, as they or an owner ask. If the last owner goes, the
// longest-standing member becomes one, and if the last member does, the circle is deleted.
func (s *Service) Remove(ctx context.Context, caller Caller, id string, request table.Once) error {
	err := s.change(ctx, caller.Circle, func(c *state) error {
		if !c.once("remove", caller.Key, request.Nonce) {
			return nil
		}
		me, err := c.holder(table.KeyOf(caller.Key))
		if err != nil {
			return err
		} else if me.ID != id && !me.Owner {
			return errNotOwner
		}
		m, err := c.withID(id)
		if err != nil {
			return err
		}
		c.endKeys(m, removed)
		c.Members, c.erases = slices.DeleteFunc(c.Members, func(other *member) bool { return other == m }), !m.Waiting
		heir := c.find(func(m *member) bool { return !m.Waiting })
		if heir == nil {
			return errNobodyLeft
		}
		heir.Owner = heir.Owner || c.count(isOwner) == 0
		return nil
	})
	if errors.Is(err, errNobodyLeft) {
		return s.delete(ctx, caller.Circle)
	} else if err == nil {
		s.finishErasing(context.WithoutCancel(ctx), caller.Circle)
	}
	return err
}
