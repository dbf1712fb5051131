package table

import "github.com/parlor/parlor/internal/game"

// Snapshot is all that a key's holder, or a spectator, may know of the table.
func (t *Table) Snapshot(key Key) (Snapshot, error) {
	if err := t.admit(key); err != nil {
		return Snapshot{}, err
	}
	return t.snapshot(key), nil
}

func (t *Table) viewerOf(key Key) game.Viewer { return game.Viewer{Seat: t.room.seatOf(key)} }

func (t *Table) snapshot(key Key) Snapshot {
	r, viewer := t.room, t.viewerOf(key)
	s := Snapshot{
		Game: r.Game, Status: t.Status(), Options: r.Options, Pace: r.Pace, Match: r.Match,
		Seats: make([]SeatInfo, len(r.Seats)), Scores: make([]float64, len(r.Seats)), WaitingFor: []int{},
	}
	for i, seat := range r.Seats {
		s.Seats[i] = SeatInfo{Name: seat.Name, Bot: seat.Bot}
	}
	if viewer.Seat != game.Spectator {
		s.Seat = &viewer.Seat
	}
	p := t.play
	if p == nil {
		return s
	}
	s.View, s.Prompt, s.Scores = p.match.View(viewer), t.promptOf(viewer.Seat), p.match.Scores()
	s.Deal = &DealInfo{Number: p.deals, Hash: p.seed.Hash()}
	if !p.inDeal() {
		s.Deal.Seed = p.seed.String()
	}
	if !p.inDeal() || !p.match.Tempo().Secret {
		s.WaitingFor = p.asked.List()
	}
	return s
}
