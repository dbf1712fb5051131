package runner

import (
	"context"
	"errors"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/table"
)

// Circles is what a runner asks about the circles that its tables belong to. It must not call the runner.
type Circles interface {
	// Roster is a circle as it is stored now, and the same pointer until that changes. It is nil for a deleted one.
	Roster(ctx context.Context, circle string) (*table.Roster, error)
	// CircleOf is "" for a table that has none.
	CircleOf(ctx context.Context, table string) (string, error)
	// Visit counts a member as connected to a table, until leave is called.
	Visit(circle, member string) (leave func())
}

// follow gives a circle's table its roster, once for each run, so that a key that has ended on any node is
// refused and hears nothing more.
func (l *liveTable) follow() (isNew bool, err error) {
	if l.followed || l.table.Circle() == "" {
		return false, nil
	}
	roster, err := l.runner.Circles.Roster(context.Background(), l.table.Circle())
	if err == nil && roster == nil {
		err = errNoTable
	}
	if isRefusal(err) {
		l.retire(err)
		return false, err
	} else if err != nil {
		return false, l.runner.readFailed(context.Background(), err, tableAttr(l.id))
	}
	if l.followed = true; !l.table.Follow(roster) {
		return false, nil
	}
	l.subscribers = slices.DeleteFunc(l.subscribers, func(s subscription) (dropped bool) {
		_, err := l.table.Identify(s.shown)
		if err != nil {
			l.table.Unwatch(s.key)
			s.Drop(err)
		}
		return err != nil
	})
	return true, nil
}

// withKey is with, for whoever has shown a key.
func (r *Runner) withKey(id string, shown table.Key, work func(*liveTable, table.Identity) error) error {
	return r.with(id, nil, func(l *liveTable) error {
		isNew, err := l.follow()
		if isNew {
			err = l.step()
		}
		if err != nil {
			return err
		}
		who, err := l.table.Identify(shown)
		if err != nil {
			return err
		}
		return work(l, who)
	})
}

// RosterOf is that of a table's circle, and nil if it has none. It does not load the table.
func (r *Runner) RosterOf(ctx context.Context, id string) (roster *table.Roster, err error) {
	if r.Circles == nil {
		return nil, nil
	}
	circle, err := r.Circles.CircleOf(ctx, id)
	if err == nil && circle != "" {
		if roster, err = r.Circles.Roster(ctx, circle); err == nil && roster == nil {
			return nil, errNoTable
		}
	}
	if err != nil && !isRefusal(err) {
		err = r.readFailed(ctx, err, tableAttr(id))
	}
	return roster, err
}

// isRefusal tells a circle that is gone or damaged from a store that failed.
func isRefusal(err error) bool { return errors.As(err, new(*game.Refusal)) }
