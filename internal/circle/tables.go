package circle

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
)

// Roster is nil for a circle that has been deleted.
func (s *Service) Roster(ctx context.Context, id string) (*table.Roster, error) {
	c, _, err := s.load(ctx, id)
	if errors.Is(err, errNoCircle) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return c.roster, nil
}

// CircleOf is "" for a table that has none.
func (s *Service) CircleOf(ctx context.Context, id string) (string, error) {
	return s.store.CircleOf(ctx, id)
}

// Admit checks that a key may open a table in a set-up's circle, and gives the set-up the circle's house rules if it has none.
func (s *Service) Admit(ctx context.Context, key string, setup *table.Setup) error {
	c, _, err := s.open(ctx, Caller{setup.Circle, key})
	if err != nil {
		return err
	}
	if setup.Options == nil {
		setup.Options = c.Rules[setup.Game]
	}
	return nil
}

// CheckTableRoom refuses a new table in a circle that is full.
func (s *Service) CheckTableRoom(ctx context.Context, setup table.Setup) error {
	open, err := s.store.Tables(ctx, setup.Circle, time.Now())
	return cmp.Or(err, checkRoom(len(open), MostOpenTables, "a circle's open tables"), s.checkLedgerRoom(ctx, setup.Circle, setup.Game))
}

// refresh has a table read its roster, which it does before it refuses a stranger.
func (s *Service) refresh(id string) error {
	_, err := s.Tables.Snapshot(id, table.Nobody)
	if refusal, ok := errors.AsType[*game.Refusal](err); ok && (refusal.Code == table.MembersOnly || refusal.Code == runner.NoTable) {
		return nil
	}
	return err
}

// refreshOpenTables shows a change of a member at once to those who sit with them. A table that cannot be reached finds it at its next input.
func (s *Service) refreshOpenTables(ctx context.Context, id string) {
	open, _ := s.store.Tables(ctx, id, time.Now())
	present, _ := s.present(ctx, id)
	for _, t := range open {
		if slices.ContainsFunc(t.Members, func(member string) bool { return present[member] == atTable }) {
			_ = s.refresh(t.ID)
		}
	}
}

// finishErasing has each table that holds an erased member's name drop it. The circle stays marked until all have, so
// that a crash or a lost node only delays this.
func (s *Service) finishErasing(ctx context.Context, id string) {
	c, _, err := s.load(ctx, id)
	if err != nil {
		return
	}
	tables, err := s.store.Tables(ctx, id, time.Unix(0, 0))
	isErased := func(member string) bool { _, stays := c.roster.Members[member]; return !stays }
	for _, t := range tables {
		if slices.ContainsFunc(t.Known, isErased) && ctx.Err() == nil {
			err = cmp.Or(s.refresh(t.ID), err)
		}
	}
	if err = cmp.Or(err, ctx.Err()); err == nil {
		err = s.store.Erased(ctx, id, c.row.Version)
	}
	if err != nil && ctx.Err() == nil {
		s.log.Warn("cannot erase a member from every table yet", "error", err)
	}
}
