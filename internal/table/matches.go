package table

import (
	"slices"
	"time"

	"github.com/parlor/parlor/game"
)

// Start is the host's start of a match, or of a rematch. During a match it changes nothing.
func (t *Table) Start(key Key) error {
	if err := t.requireHost(key); err != nil || t.room.Phase == inMatch {
		return err
	}
	if at := slices.IndexFunc(t.room.Seats, seat.isEmpty); at >= 0 {
		return game.Refuse(EmptySeat, "seat %d is empty; wait for someone, or give it to a bot", at+1)
	}
	t.begin()
	return nil
}

// CheckMatch refuses an order that was given during another match.
func (t *Table) CheckMatch(order MatchOrder) error {
	if seen := order.Match; seen != nil && *seen != t.room.Match {
		return game.Refuse(StaleMatch, "this order is for match %d, and the table is at match %d", *seen, t.room.Match)
	}
	return nil
}

func (t *Table) autostart() {
	if t.room.Autostart && t.room.Match == 0 && !slices.ContainsFunc(t.room.Seats, seat.isEmpty) {
		t.begin()
	}
}

func (t *Table) begin() {
	room, lines, receipts := t.room.edit(), t.chat.linesOf(everyone), t.receipts
	room.Phase, room.Match, room.Rules, room.Asking = inMatch, room.Match+1, t.game().Revision(), nil
	t.write(op{Room: room})
	// Again in the new match's entries, which are all that a load reads.
	if lines != nil {
		t.write(op{Said: lines})
	}
	if receipts != nil {
		t.write(op{Receipts: receipts})
	}
}

func (t *Table) finish(now time.Time) {
	room := t.room.edit()
	room.Phase = finished
	for i, score := range t.play.match.Scores() {
		room.Seats[i].addTotals(map[string]float64{room.Game: score})
	}
	room.countMatch(t.play.match.Scores())
	if t.write(op{Room: room}); room.Circle != "" {
		t.ended = t.result(now)
	}
}

// End is the host's end of a match before its time. Its secrets are shown, and nobody wins.
func (t *Table) End(key Key) error {
	if err := t.requireHost(key); err != nil || t.Status() == StatusOver {
		return err
	}
	if t.room.Phase == inLobby {
		return game.Refuse(NotInPlay, "there is no match to end")
	}
	room := t.room.edit()
	room.Phase = abandoned
	t.write(op{Room: room})
	return nil
}

func (t *Table) scores() []float64 {
	if t.play == nil || t.room.Phase == abandoned {
		return make([]float64, len(t.room.Seats))
	}
	return t.play.match.Scores()
}
