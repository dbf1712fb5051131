package toy

import (
	"slices"
	"time"

	"github.com/parlor/parlor/game"
)

func (r rules) View(s *State, viewer game.Viewer, view *View) {
	*view = View{Deal: s.deal, seat: viewer.Seat}
	for seat := range r.seats {
		if viewer.Sees(seat) || s.stage == between {
			view.Cards[seat] = s.Cards[seat]
		}
	}
}

func (rules) Tell(_ *State, e Event, viewer game.Viewer) any {
	sealed := e.Kind == "bid" || e.Kind == "pass"
	if e.Kind == "opened" || e.Kind == "named" || sealed && viewer.Sees(e.Seat) {
		return Event{Kind: e.Kind, Seat: e.Seat}
	}
	return nil
}

func (rules) Parse(text string) (Action, error) {
	if !slices.Contains(Actions, Action(text)) {
		return "", game.Refuse(game.BadAction, "%.40q is no action", text)
	}
	return Action(text), nil
}

func (rules) Tempo(s *State) game.Tempo {
	return game.Tempo{Rest: 200 * time.Millisecond, Secret: s.stage == bidding}
}

// Channels lets the bidder and its rival talk terms.
func (rules) Channels(s *State) []game.Seats {
	if s.stage != answering {
		return nil
	}
	return []game.Seats{game.SeatsOf(s.bidders.First(), s.rival)}
}

// View holds the cards that the viewer may see, and 0 for the others.
type View struct {
	Deal  int           `json:"deal"`
	Cards [MaxSeats]int `json:"cards"`
	seat  int
}
