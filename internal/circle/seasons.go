package circle

import (
	"cmp"
	"context"

	"github.com/parlor/parlor/game"
)

// ChangeSeason is an owner's end of the running season, and the beginning of the next if it has a name.
func (s *Service) ChangeSeason(ctx context.Context, caller Caller, request SeasonChange) error {
	return s.ownerOrder(ctx, caller, "season", request.Once, func(c *state) error {
		when, err := readTime("from", request.From, c.now)
		if err != nil {
			return err
		}
		from := min(stamp(when), stamp(c.now))
		if request.Name != "" {
			return c.beginSeason(request.Name, from)
		}
		if n := len(c.Seasons); n > 0 && c.Seasons[n-1].To == "" {
			c.cutLastSeason(from)
		}
		return nil
	})
}

// beginSeason keeps the seasons in order and apart. It may take all of the last one's time, which is the way to correct that one.
func (c *state) beginSeason(typed, from string) error {
	if n := len(c.Seasons); n > 1 && from <= c.Seasons[n-2].From {
		return game.Refuse(BadPeriod, "a season can replace only the latest one, so it must begin after %s", c.Seasons[n-2].From)
	}
	if c.cutLastSeason(from) {
		c.cutLastSeason(from)
	}
	name, err := title(typed, "a season")
	err = cmp.Or(err, checkRoom(len(c.Seasons), MostSeasons, "a circle's seasons"))
	c.Seasons = append(c.Seasons, Season{Name: name, From: from})
	return err
}

// cutLastSeason ends it by a time, or drops it if that would leave it none.
func (c *state) cutLastSeason(end string) (dropped bool) {
	n := len(c.Seasons)
	if n == 0 {
		return false
	}
	last := &c.Seasons[n-1]
	if end <= last.From {
		c.Seasons = c.Seasons[:n-1]
		return true
	}
	last.To = min(cmp.Or(last.To, end), end)
	return false
}
