package circle

import (
	"cmp"
	"context"
	"slices"
)

// ChangeSeason is an owner's end of the running season, and the beginning of the next if it has a name.
func (s *Service) ChangeSeason(ctx context.Context, caller Caller, request SeasonChange) error {
	return s.ownerOrder(ctx, caller, "season", request.Once, func(c *state) error {
		when, err := readTime("from", request.From, c.now)
		if err != nil {
			return err
		}
		from := min(stamp(when), stamp(c.now))
		if c.endSeason(from); request.Name == "" {
			return nil
		}
		return c.beginSeason(request.Name, from)
	})
}

// endSeason ends the running one at a time, or drops it if that would leave it none.
func (c *state) endSeason(end string) {
	if n := len(c.Seasons); n > 0 && c.Seasons[n-1].To == "" {
		if c.Seasons[n-1].To = end; end <= c.Seasons[n-1].From {
			c.Seasons = c.Seasons[:n-1]
		}
	}
}

// beginSeason replaces one that began at the same time, since a season is known by its beginning. It may overlap the others.
func (c *state) beginSeason(typed, from string) error {
	c.Seasons = slices.DeleteFunc(c.Seasons, func(season Season) bool { return season.From == from })
	name, err := title(typed, "a season")
	err = cmp.Or(err, checkRoom(len(c.Seasons), MostSeasons, "a circle's seasons"))
	c.Seasons = append(c.Seasons, Season{Name: name, From: from})
	return err
}
