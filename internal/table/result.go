package table

import (
	"fmt"
	"time"

	"github.com/parlor/parlor/game"
)

// Result is a match for a circle's ledger. A table stores it in the write that ends the match, so it counts exactly once.
type Result struct {
	Circle, ID, Game string
	// Source is the table's id, which the store fills in, or names a score sheet.
	Source string
	// At is when it ended, in Unix milliseconds.
	At int64
	// Data is the JSON of an Outcome.
	Data []byte
}

// Outcome is how a match ended.
type Outcome struct {
	Match   int      `json:"match"`
	Players []Placed `json:"players"`
	// By is the member who added a score sheet, and Receipt knows a repeat of that request.
	By      string `json:"by,omitempty"`
	Receipt string `json:"receipt,omitempty"`
}

// bestDeal is a seat's largest gain from one deal of a match.
type bestDeal struct {
	Deal   int     `json:"deal,omitempty"`
	Points float64 `json:"points,omitempty"`
}

func (p *play) noteBestDeals() {
	for at, score := range p.match.Scores() {
		if gain := score - p.scoresBefore[at]; gain > p.best[at].Points {
			p.best[at] = bestDeal{p.deals, gain}
		}
	}
}

// result is that of the match that has just ended, or nil if no member played it.
func (t *Table) result(now time.Time) *Result {
	r, p := &t.room, t.play
	outcome, anyMember := Outcome{Match: r.Match}, false
	for at, score := range p.match.Scores() {
		s := r.Seats[at]
		placed := Placed{Member: s.Key.Member(), Bot: s.Bot, Points: score, Best: p.best[at].Points, BestDeal: p.best[at].Deal}
		if s.Left && p.absent.Has(at) {
			// A rematch that a stand-in played from start to end is not the person's.
			placed.Member, placed.Bot = "", t.game().StandIn()
		}
		outcome.Players, anyMember = append(outcome.Players, placed), anyMember || placed.Member != ""
	}
	if !anyMember {
		return nil
	}
	Place(outcome.Players)
	id := KeyOf(fmt.Sprint(r.Code, " ", r.Match, " ", p.hash))
	return &Result{Circle: r.Circle, ID: string(id.Short()), Game: r.Game, At: now.UnixMilli(), Data: encode(outcome)}
}

// Place numbers players by their points. Those who tie share the better place.
func Place(players []Placed) {
	for at := range players {
		players[at].Place = 1
		for _, other := range players {
			if other.Points > players[at].Points {
				players[at].Place++
			}
		}
	}
}

// leftSeats is those whose people have said that they are leaving.
func (r *room) leftSeats() (seats game.Seats) {
	for at, s := range r.Seats {
		if s.Left {
			seats = seats.With(at)
		}
	}
	return seats
}
