package circle

import (
	"context"
	"slices"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/store/circles"
)

const (
	called = "called"
	// linked would show up an owner who took a recovery's key, and gave the member only a second device's.
	linked = "linked"
	// keptNews is for each kind, so that calls never push out a recovery.
	keptNews = 10
	// callEvery is how often one member may call.
	callEvery = 30 * time.Second
)

func (c *state) announce(news News) {
	if news.Number, news.At = 1, stamp(c.now); len(c.News) > 0 {
		news.Number += c.News[len(c.News)-1].Number
	}
	var alike []int
	for at, old := range c.News {
		if old.Kind == news.Kind {
			alike = append(alike, at)
		}
	}
	if len(alike) >= keptNews {
		c.News = slices.Delete(c.News, alike[0], alike[0]+1)
	}
	c.News = append(c.News, news)
}

// news is the circle's, with names.
func (c *loaded) news() []News {
	all := slices.Clone(c.News)
	for i, news := range all {
		if all[i].Name = c.roster.NameOf(news.Member); news.By != "" {
			all[i].By = c.roster.NameOf(news.By)
		}
	}
	return all
}

// Call tells the other members that the caller wants to play.
func (s *Service) Call(ctx context.Context, caller Caller, request Calling) error {
	return s.order(ctx, caller, "call", request.Once, func(c *state, me *member) error {
		if c.now.Sub(time.Unix(me.CalledAt, 0)) < callEvery {
			return game.Refuse(CalledAlready, "the limit on calls from one member is one every %v", callEvery)
		}
		news := News{Kind: called, Member: me.ID, Table: request.Table}
		if news.Table != "" {
			open, err := s.store.Tables(ctx, caller.Circle, c.now)
			at := slices.IndexFunc(open, func(t circles.Table) bool { return t.ID == news.Table })
			if err != nil {
				return err
			} else if at < 0 {
				return game.Refuse(runner.NoTable, "this circle has no such open table")
			}
			news.Game = open[at].Game
		}
		me.CalledAt = c.now.Unix()
		c.announce(news)
		return nil
	})
}
