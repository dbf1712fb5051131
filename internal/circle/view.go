package circle

import (
	"context"
	"slices"
	"time"
)

// View is a circle as the caller sees it.
func (s *Service) View(ctx context.Context, caller Caller) (View, error) {
	c, me, err := s.open(ctx, caller)
	if err != nil {
		return View{}, err
	}
	present, err := s.present(ctx, caller.Circle)
	if err != nil {
		return View{}, err
	}
	open, err := s.store.Tables(ctx, caller.Circle, time.Now())
	view := View{
		Name: c.Name, Member: me.ID, Tables: []Table{}, Zone: c.Zone, Approval: c.Approval, Invitation: c.Invitation,
		Rules: c.Rules, Seasons: c.Seasons, News: c.news(), Devices: len(me.Keys),
		Recoverable: slices.ContainsFunc(me.Tickets, func(t ticket) bool { return t.Kind == toKeep }),
	}
	for _, m := range c.Members {
		shown := Member{
			Member: m.ID, Name: m.Name, Face: m.Face, Present: present[m.ID] != away, Playing: present[m.ID] == atTable,
			Owner: m.Owner, RecoveredAt: m.RecoveredAt,
		}
		if !m.Waiting {
			view.Members = append(view.Members, shown)
		} else if me.Owner {
			view.Waiting = append(view.Waiting, shown)
		}
	}
	for _, t := range open {
		view.Tables = append(view.Tables, Table{ID: t.ID, Game: t.Game, Status: t.Status, Free: t.Free, Members: t.Members, Locked: t.Locked})
	}
	return view, err
}

// Summary is a circle as whoever runs the server sees it.
type Summary struct {
	ID      string    `json:"id"`
	Name    string    `json:"name"`
	Members int       `json:"members"`
	UsedAt  time.Time `json:"used_at"`
}

// Summary needs no key.
func (s *Service) Summary(ctx context.Context, id string) (Summary, error) {
	c, usedAt, err := s.load(ctx, id)
	if err != nil {
		return Summary{ID: id}, err
	}
	return Summary{ID: id, Name: c.Name, Members: len(c.roster.Members), UsedAt: time.Unix(usedAt, 0).UTC()}, nil
}
