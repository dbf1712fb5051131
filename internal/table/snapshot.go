package table

import "github.com/parlor/parlor/internal/game"

// Snapshot is all that a key's holder, or a spectator, may know of the table.
func (t *Table) Snapshot(key Key) (Snapshot, error) {
	if err := t.admit(key); err != nil {
		return Snapshot{}, err
	}
	return t.snapshot(key), nil
}

func (t *Table) viewerOf(key Key) game.Viewer {
	return game.Viewer{Seat: t.room.seatOf(key), Open: t.room.Stage == abandoned}
}

func (t *Table) snapshot(key Key) Snapshot {
	r, viewer := t.room, t.viewerOf(key)
	s := Snapshot{
		Game: r.Game, Status: t.Status(), Options: r.Options, Pace: r.Pace, Timer: r.Timer, Coach: r.allowsHints(), Code: r.Code,
		Host: seatOrNull(t.host()), Seat: seatOrNull(viewer.Seat), Seats: make([]SeatInfo, len(r.Seats)),
		Match: r.Match, Abandoned: r.Stage == abandoned, Scores: t.scores(), WaitingFor: []int{},
		Chat: t.channelsOf(viewer.Seat),
	}
	for i, seat := range r.Seats {
		s.Seats[i] = SeatInfo{
			Name: seat.Name, Bot: seat.Bot, Present: t.isPresent(seat),
			StandIn: seat.StandIn, Left: seat.Left, Total: seat.Totals[r.Game],
		}
	}
	if spectators := t.feeds[Nobody]; spectators != nil {
		s.Spectators = spectators.connections
	}
	if t.play != nil {
		t.showPlay(&s, viewer)
	}
	return s
}

func (t *Table) showPlay(s *Snapshot, viewer game.Viewer) {
	p := t.play
	s.View, s.Prompt = p.match.View(viewer), t.promptOf(viewer.Seat)
	s.Deal = &DealInfo{Number: p.deals, Hash: p.seed.Hash()}
	if !p.inDeal() || viewer.Open {
		s.Deal.Seed = p.seed.String()
	}
	if !p.inDeal() || !p.match.Tempo().Secret {
		s.WaitingFor = p.asked.List()
	}
	for _, at := range append([]int{viewer.Seat}, s.WaitingFor...) {
		if p.asked.Has(at) && !t.deadline(at).IsZero() {
			s.Deadline = t.deadline(at).UnixMilli()
			break
		}
	}
}

func seatOrNull(at int) *int {
	if at == game.Spectator {
		return nil
	}
	return &at
}
