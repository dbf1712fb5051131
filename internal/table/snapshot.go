package table

import (
	"slices"

	"github.com/parlor/parlor/internal/game"
)

// Snapshot is all that a key's holder, or a spectator, may know of the table.
func (t *Table) Snapshot(key Key) (Snapshot, error) {
	if err := t.admit(key); err != nil {
		return Snapshot{}, err
	}
	return *t.snapshot(t.common(), key), nil
}

func (t *Table) viewerOf(key Key) game.Viewer {
	return game.Viewer{Seat: t.room.seatOf(key), Open: t.room.Stage == abandoned}
}

// common is the part of a snapshot that is the same for every viewer, which they can all share.
func (t *Table) common() Snapshot {
	r := &t.room
	s := Snapshot{
		Game: r.Game, Status: t.Status(), Options: r.Options, Pace: r.Pace, Timer: r.Timer, Coach: r.allowsHints(), Code: r.Code,
		Host: seatOrNull(t.host()), Seats: make([]SeatInfo, len(r.Seats)),
		Match: r.Match, Abandoned: r.Stage == abandoned, Scores: t.scores(), WaitingFor: []int{},
		Chat: []Channel{t.channel(everyone, true)},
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
	if p := t.play; p != nil {
		s.Deal = &DealInfo{Number: p.deals, Hash: p.hash}
		if !p.inDeal() || s.Abandoned {
			s.Deal.Seed = p.seed.String()
		}
		if !p.inDeal() || !p.match.Tempo().Secret {
			s.WaitingFor = p.asked.List()
		}
	}
	return s
}

// snapshot adds a viewer's own part to the common one.
func (t *Table) snapshot(s Snapshot, key Key) *Snapshot {
	viewer := t.viewerOf(key)
	s.Seat = seatOrNull(viewer.Seat)
	// Clipped, so that one viewer's private channels are never appended to another's.
	s.Chat = append(slices.Clip(s.Chat), t.privateChannels(viewer.Seat)...)
	if t.play == nil {
		return &s
	}
	s.View, s.Prompt = t.play.match.View(viewer), t.promptOf(viewer.Seat)
	for _, at := range append([]int{viewer.Seat}, s.WaitingFor...) {
		if t.play.asked.Has(at) && !t.deadline(at).IsZero() {
			s.Deadline = t.deadline(at).UnixMilli()
			break
		}
	}
	return &s
}

func seatOrNull(at int) *int {
	if at == game.Spectator {
		return nil
	}
	return &at
}
