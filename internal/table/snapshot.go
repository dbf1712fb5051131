package table

import (
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
)

// Snapshot is all that a key's holder, or a spectator, may know of the table.
func (t *Table) Snapshot(key Key) (Snapshot, error) {
	if err := t.admit(key); err != nil {
		return Snapshot{}, err
	}
	var s Snapshot
	t.snapshot(&s, t.common(), t.viewerOf(key), nil, nil)
	return s, nil
}

func (t *Table) viewerOf(key Key) game.Viewer {
	return game.Viewer{Seat: t.room.seatOf(key), Open: t.room.Phase == abandoned}
}

// common is the part of a snapshot that is the same for every viewer. It keeps the lists of the last
// one that have not changed, so that no viewer's update need look into them.
func (t *Table) common() *Snapshot {
	r, last := &t.room, &t.shown
	s := Snapshot{
		Game: r.Game, Status: t.Status(), Options: r.Options, Pace: r.Pace, Timer: r.Timer, Coach: r.allowsHints(), BotsTalk: !r.MuteBots, Code: r.Code,
		Host: seatOrNull(t.host()), Deputy: t.host() != r.owner(), Asking: r.Asking, Match: r.Match, Abandoned: r.Phase == abandoned,
		Scores: unlessSame(t.scores(), last.Scores), WaitingFor: []int{}, Talk: engine.Silence, Chat: last.Chat,
	}
	if s.Chat == nil || len(t.chat) > 0 || len(s.Chat[0].Lines) > 0 {
		s.Chat = []Channel{t.channel(everyone, true)}
	}
	seats := make([]SeatInfo, 0, smallTable)
	for i := range r.Seats {
		seat := &r.Seats[i]
		seats = append(seats, SeatInfo{
			Name: seat.Name, Member: seat.Key.Member(), Bot: seat.shownBot(), Face: seat.Face, Present: t.isPresent(*seat),
			StandIn: seat.StandIn, Left: seat.Left, Total: seat.Totals[r.Game],
		})
	}
	s.Seats = unlessSame(seats, last.Seats)
	s.Spectators, s.Stages = t.connections(Nobody), t.connections(Stage)
	s.Played, s.Standings = r.Played, t.standings
	s.Circle, s.Locked, s.Barred = r.CircleName, r.Locked, unlessSame(r.barredNames(), last.Barred)
	if p := t.play; p != nil {
		deal := DealInfo{Number: p.deals, Hash: p.hash}
		if !p.inDeal() || s.Abandoned {
			deal.Seed = p.seed.String()
		}
		if s.Deal = last.Deal; s.Deal == nil || *s.Deal != deal {
			s.Deal = new(deal)
		}
		if !t.isSecret() {
			s.WaitingFor = p.asked.List()
		}
	}
	*last = s
	return last
}

func unlessSame[Item comparable](list, last []Item) []Item {
	if slices.Equal(list, last) {
		return last
	}
	return slices.Clone(list)
}

// snapshot adds a viewer's own part to the common one. last and spare are views, as game.Incremental takes them.
func (t *Table) snapshot(s, common *Snapshot, viewer game.Viewer, last, spare any) {
	*s = *common
	s.Seat = seatOrNull(viewer.Seat)
	// Clipped, so that one viewer's private channels are never appended to another's.
	s.Chat = append(slices.Clip(s.Chat), t.privateChannels(viewer.Seat)...)
	if t.play == nil {
		return
	}
	s.View, s.Scene = t.play.match.Show(viewer, last, spare)
	s.Prompt, s.Talk = t.promptOf(viewer.Seat), t.talkOf(viewer.Seat)
	if viewer.Seat != game.Spectator {
		s.Missed = t.play.missed[viewer.Seat]
	}
	if t.room.Timer == 0 {
		return
	}
	for _, at := range append([]int{viewer.Seat}, s.WaitingFor...) {
		if t.play.asked.Has(at) && !t.deadline(at).IsZero() {
			s.Deadline = t.deadline(at).UnixMilli()
			break
		}
	}
}

// seatNumbers gives seats an address that is the same in every snapshot.
var seatNumbers = game.Everyone(game.MaxSeats).List()

func seatOrNull(at int) *int {
	if at == game.Spectator {
		return nil
	}
	return &seatNumbers[at]
}
