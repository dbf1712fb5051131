package table

import (
	"cmp"
	"maps"
	"slices"
)

// tally is a player's results over all of a table's matches. Games score on different scales, so it counts places.
type tally struct {
	Points  int `json:"points,omitempty"`
	Wins    int `json:"wins,omitempty"`
	Matches int `json:"matches,omitempty"`
	// Gained is the points from the table's latest finished match.
	Gained int `json:"gained,omitempty"`
}

// sittingOut is a person who has got up, perhaps because the next game has fewer seats.
type sittingOut struct {
	Name   string             `json:"name"`
	Tally  tally              `json:"tally"`
	Totals map[string]float64 `json:"totals,omitempty"`
}

// countMatch adds a finished match to the standings.
func (r *room) countMatch(scores []float64) {
	for at, score := range scores {
		own := &r.Seats[at].Tally
		own.Gained = 0
		for _, other := range scores {
			if other < score {
				own.Gained++
			}
		}
		own.Points += own.Gained
		own.Matches++
		if own.Gained > 0 && score == slices.Max(scores) {
			own.Wins++
		}
	}
	r.SittingOut = slices.Clone(r.SittingOut)
	for i := range r.SittingOut {
		r.SittingOut[i].Tally.Gained = 0
	}
	r.Played = slices.Clone(r.Played)
	if at := slices.IndexFunc(r.Played, func(p Played) bool { return p.Game == r.Game }); at >= 0 {
		r.Played[at].Matches++
	} else {
		r.Played = append(r.Played, Played{r.Game, 1})
	}
}

// shelveTally keeps the tally and the totals of a person who is getting up, under their name.
func (r *room) shelveTally(at int) {
	if s := r.Seats[at]; s.Name != "" && (s.Tally.Matches > 0 || s.Totals != nil) {
		r.SittingOut = Latest(r.listLimit(), r.SittingOut, sittingOut{s.Name, s.Tally, s.Totals})
	}
}

// resumeTally gives a seat whatever was kept under its name.
func (r *room) resumeTally(at int) {
	i := slices.IndexFunc(r.SittingOut, func(out sittingOut) bool { return sameName(out.Name, r.Seats[at].Name) })
	if i < 0 {
		return
	}
	own, kept := r.Seats[at].Tally, r.SittingOut[i].Tally
	r.Seats[at].Tally = tally{own.Points + kept.Points, own.Wins + kept.Wins, own.Matches + kept.Matches, max(own.Gained, kept.Gained)}
	r.Seats[at].addTotals(r.SittingOut[i].Totals)
	r.SittingOut = slices.Delete(slices.Clone(r.SittingOut), i, i+1)
}

func (s *seat) addTotals(added map[string]float64) {
	totals := map[string]float64{}
	maps.Copy(totals, s.Totals)
	for name, points := range added {
		totals[name] += points
	}
	s.Totals = totals
}

// standings ranks everyone who has finished a match.
func (r *room) standings() (ranks []Rank) {
	add := func(at *int, name string, t tally) {
		if t.Matches > 0 {
			ranks = append(ranks, Rank{Seat: at, Name: name, Points: t.Points, Gained: t.Gained, Wins: t.Wins, Matches: t.Matches})
		}
	}
	for at := range r.Seats {
		add(seatOrNull(at), "", r.Seats[at].Tally)
	}
	for _, out := range r.SittingOut {
		add(nil, out.Name, out.Tally)
	}
	better := func(a, b Rank) int { return cmp.Or(b.Points-a.Points, b.Wins-a.Wins) }
	slices.SortStableFunc(ranks, better)
	for i := range ranks {
		if ranks[i].Place = i + 1; i > 0 && better(ranks[i-1], ranks[i]) == 0 {
			ranks[i].Place = ranks[i-1].Place
		}
	}
	return ranks
}
