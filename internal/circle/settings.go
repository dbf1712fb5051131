package circle

import (
	"cmp"
	"context"
	"time"
	_ "time/tzdata" // Zones must work on a machine that has no list of them.

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/table"
)

// title is a circle's or a season's name.
func title(typed, of string) (string, error) {
	name, err := table.FreeName(table.Tidy(typed), nil)
	if err == nil && name == "" {
		err = game.Refuse(table.BadName, "%s needs a name", of)
	}
	return name, err
}

func (c *state) setName(typed string) (err error) {
	c.Name, err = title(typed, "a circle")
	return err
}

func (c *state) setZone(zone string) error {
	if _, err := time.LoadLocation(zone); err != nil || zone == "Local" {
		return game.Refuse(BadCircle, "a time zone is a name such as Asia/Shanghai, not %.40q", zone)
	}
	c.Zone = zone
	return nil
}

// Configure is an owner's change of the circle's name, zone, door or house rules.
func (s *Service) Configure(ctx context.Context, caller Caller, request Settings) error {
	return s.ownerOrder(ctx, caller, "settings", request.Once, func(c *state) error {
		if request.Approval != nil {
			c.Approval = *request.Approval
		}
		if request.NewLink {
			c.Invitation = secret("invitation", "")
		}
		if request.Game != "" || request.Options != nil {
			if err := s.checkRules(request.Game, request.Options); err != nil {
				return err
			}
			if c.Rules[request.Game] = request.Options; len(request.Options) == 0 {
				delete(c.Rules, request.Game)
			}
		}
		return cmp.Or(c.setName(cmp.Or(request.Name, c.Name)), c.setZone(cmp.Or(request.Zone, c.Zone)))
	})
}

// checkRules tries house rules at a table of the game's usual size.
func (s *Service) checkRules(name string, options game.Options) error {
	g, err := s.games.Find(name)
	if err != nil {
		return err
	}
	info, err := g.Describe(0)
	if err == nil {
		_, _, err = g.NewMatch(info.Seats, options)
	}
	return err
}

// Delete is an owner's end of a circle, with its ledger and its tables.
func (s *Service) Delete(ctx context.Context, caller Caller, _ table.Once) error {
	_, me, err := s.open(ctx, caller)
	if err != nil {
		return err
	} else if !me.Owner {
		return errNotOwner
	}
	return s.delete(ctx, caller.Circle)
}

func (s *Service) delete(ctx context.Context, id string) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storeTime)
	defer cancel()
	defer s.tellSoon()
	_, err := s.store.Delete(ctx, id)
	return err
}
