package circle

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/store/circles"
)

const (
	usualMatches = 50
	mostMatches  = 1000
	// leastParts is the fewest spans that a long range is cut into, for its chart.
	leastParts  = 6
	mostCharted = 8
)

// Ledger is one game's results over some time.
func (s *Service) Ledger(ctx context.Context, caller Caller, q LedgerQuery) (Ledger, error) {
	c, me, err := s.open(ctx, caller)
	if err != nil {
		return Ledger{}, err
	}
	zone := c.location()
	from, to, err := q.bounds(zone, time.Now())
	r := circles.Range{Circle: caller.Circle, Game: q.Game, From: from.UnixMilli(), To: to.UnixMilli()}
	if err == nil {
		r.Game, err = s.pickGame(ctx, r)
	}
	if err != nil {
		return Ledger{}, err
	}
	ledger := Ledger{Game: r.Game, Totals: []Total{}, Best: []BestDeal{}, Chart: Chart{[]string{}, []ChartPoint{}}, Matches: []Match{}}
	results, err := s.listMatches(ctx, r, q, &ledger)
	for _, each := range results {
		ledger.Matches = append(ledger.Matches, c.match(each, zone))
	}
	if err != nil || q.Before != "" {
		return ledger, s.fault(err)
	}
	parts := eachAlone(results)
	if ledger.Next != "" {
		parts, err = s.addUp(ctx, r, results[0].At)
	}
	all := sumOf(parts)
	ledger.Count, ledger.Totals, ledger.Best = all.Matches, c.totals(all), append(ledger.Best, all.Best...)
	ledger.Chart.draw(ledger.Totals, me.ID, byEvening(parts, zone))
	err = cmp.Or(err, s.noteBounds(ctx, r, &ledger), s.dropLostReplays(ctx, ledger.Best))
	return ledger, s.fault(err)
}

// dropLostReplays is needed because stored sums outlast the tables that they name.
func (s *Service) dropLostReplays(ctx context.Context, best []BestDeal) error {
	for i, deal := range best {
		if circle, err := s.store.CircleOf(ctx, deal.Table); err != nil {
			return err
		} else if circle == "" {
			best[i].Table, best[i].Match = "", 0
		}
	}
	return nil
}

// pickGame checks a range's game, or finds the one that was played last.
func (s *Service) pickGame(ctx context.Context, r circles.Range) (string, error) {
	if r.Game != "" {
		_, err := s.games.Find(r.Game)
		return r.Game, err
	}
	picked, pickedAt := s.games[0].Name(), int64(0)
	for _, name := range s.games.Names() {
		last, err := s.store.Last(ctx, circles.Range{Circle: r.Circle, Game: name, To: r.To})
		if err != nil {
			return "", err
		} else if last > pickedAt {
			picked, pickedAt = name, last
		}
	}
	return picked, nil
}

// listMatches reads the matches that a query lists, and notes the way to the next ones.
func (s *Service) listMatches(ctx context.Context, r circles.Range, q LedgerQuery, ledger *Ledger) ([]result, error) {
	if q.Limit > mostMatches {
		return nil, game.Refuse(BadPeriod, `"limit" is at most %d, not %d`, mostMatches, q.Limit)
	}
	when, beforeID, _ := strings.Cut(q.Before, ".")
	if at, err := strconv.ParseInt(when, 10, 64); err == nil {
		r.To = at
	} else if q.Before != "" {
		return nil, game.Refuse(BadPeriod, `"before" must be a ledger's "next", not %.40q`, q.Before)
	}
	most := cmp.Or(q.Limit, usualMatches)
	results, err := readResults(s.store.Results(ctx, r, beforeID, most+1))
	if len(results) > most {
		results = results[:most]
		ledger.Next = fmt.Sprint(results[most-1].At, ".", results[most-1].ID)
	}
	return results, err
}

// addUp cuts a range into a few parts, in order. last is when its last match ended.
func (s *Service) addUp(ctx context.Context, r circles.Range, last int64) ([]sums, error) {
	first, err := s.store.First(ctx, r)
	if err != nil {
		return nil, err
	}
	shift := circles.LongestShift
	for shift > circles.ShortestShift && (last-first)>>shift < leastParts {
		shift -= circles.ShiftStep
	}
	a := adder{ctx: ctx, store: s.store}
	defer a.keep(r)
	return a.parts(r, shift)
}

// noteBounds notes a range's bounds, and the nearest matches beyond them.
func (s *Service) noteBounds(ctx context.Context, r circles.Range, ledger *Ledger) error {
	note := func(into *string, at int64) {
		if at > 0 && at < latest.UnixMilli() {
			*into = stamp(time.UnixMilli(at))
		}
	}
	earlier, badEarlier := s.store.Last(ctx, circles.Range{Circle: r.Circle, Game: r.Game, To: r.From})
	later, badLater := s.store.First(ctx, circles.Range{Circle: r.Circle, Game: r.Game, From: r.To, To: latest.UnixMilli()})
	note(&ledger.From, r.From)
	note(&ledger.To, r.To)
	note(&ledger.Earlier, earlier)
	note(&ledger.Later, later)
	return cmp.Or(badEarlier, badLater)
}

func (c *loaded) match(r result, zone *time.Location) Match {
	at := time.UnixMilli(r.At)
	m := Match{ID: r.ID, At: stamp(at), Evening: eveningOf(at.In(zone)).Format(time.DateOnly), Players: r.Players}
	for i, p := range m.Players {
		if p.Member != "" {
			m.Players[i].Name = c.roster.NameOf(p.Member)
		}
	}
	if r.HasTable {
		m.Table, m.Match = r.Source, r.Match
	}
	if r.By != "" {
		m.AddedBy = c.roster.NameOf(r.By)
	}
	if r.VoidedBy != "" {
		m.VoidedBy = c.roster.NameOf(r.VoidedBy)
	}
	return m
}

// exact drops what adding fractions in another order could change. Adding 0 turns -0 into 0.
func exact(points float64) float64 { return math.Round(points*1e6)/1e6 + 0 }

func (c *loaded) totals(all sums) []Total {
	totals := make([]Total, 0, len(all.Members))
	for id, figures := range all.Members {
		totals = append(totals, Total{
			Member: id, Name: c.roster.NameOf(id), Face: c.roster.Members[id].Face, Points: exact(figures[ofPoints]),
			Matches: int(figures[ofMatches]), Wins: int(figures[ofWins]), AveragePlace: exact(figures[ofPlaces] / figures[ofMatches]),
		})
	}
	slices.SortFunc(totals, func(a, b Total) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.AveragePlace, b.AveragePlace), cmp.Compare(a.Name, b.Name))
	})
	return totals
}

// byEvening joins the parts that end in one evening, unless they all do.
func byEvening(parts []sums, zone *time.Location) (joined []sums) {
	evening := func(part sums) int64 { return eveningOf(time.UnixMilli(part.Last).In(zone)).Unix() }
	for _, part := range parts {
		if n := len(joined); n > 0 && evening(joined[n-1]) == evening(part) {
			joined[n-1] = sumOf([]sums{joined[n-1], part})
		} else {
			joined = append(joined, part)
		}
	}
	if len(joined) == 1 {
		return parts
	}
	return joined
}

func (chart *Chart) draw(totals []Total, viewer string, parts []sums) {
	for place, total := range totals {
		if place < mostCharted {
			chart.Members = append(chart.Members, total.Member)
		} else if total.Member == viewer {
			chart.Members[mostCharted-1] = viewer
		}
	}
	running := make([]float64, len(chart.Members))
	for _, part := range parts {
		for i, member := range chart.Members {
			running[i] = exact(running[i] + part.Members[member][ofPoints])
		}
		chart.Points = append(chart.Points, ChartPoint{stamp(time.UnixMilli(part.Last)), slices.Clone(running)})
	}
}
