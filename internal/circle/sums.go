package circle

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/parlor/parlor/internal/store/circles"
	"github.com/parlor/parlor/internal/table"
)

const keptBest = 5

// sums is what some matches add up to. It holds no name, so that an erased member's stay as they are.
type sums struct {
	Matches int `json:"matches"`
	// Last is when the latest of them ended.
	Last int64 `json:"last"`
	// Members has each one's points, matches, wins, and places added up.
	Members map[string][4]float64 `json:"members"`
	Best    []BestDeal            `json:"best"`
}

// The places of a member's figures.
const (
	ofPoints = iota
	ofMatches
	ofWins
	ofPlaces
)

func (s *sums) add(other sums) {
	if s.Members == nil {
		s.Members = map[string][4]float64{}
	}
	s.Matches, s.Last = s.Matches+other.Matches, max(s.Last, other.Last)
	for member, figures := range other.Members {
		for i, own := range s.Members[member] {
			figures[i] += own
		}
		s.Members[member] = figures
	}
	s.Best = append(s.Best, other.Best...)
	slices.SortFunc(s.Best, func(a, b BestDeal) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.At, b.At), cmp.Compare(a.Member, b.Member))
	})
	s.Best = s.Best[:min(len(s.Best), keptBest)]
}

func sumOf(parts []sums) (all sums) {
	for _, part := range parts {
		all.add(part)
	}
	return all
}

// result is a row of a ledger, read.
type result struct {
	circles.Result
	table.Outcome
}

func readResults(rows []circles.Result, err error) (results []result, _ error) {
	for i := 0; err == nil && i < len(rows); i++ {
		results = append(results, result{Result: rows[i]})
		err = json.Unmarshal(rows[i].Data, &results[i].Outcome)
	}
	return results, err
}

// eachAlone is the sums of each result that counts, the earliest first. The results run from the latest back.
func eachAlone(results []result) (parts []sums) {
	for _, r := range slices.Backward(results) {
		if r.VoidedBy != "" {
			continue
		}
		part := sums{Matches: 1, Last: r.At, Members: map[string][4]float64{}}
		anyBeaten := slices.ContainsFunc(r.Players, func(p table.Placed) bool { return p.Place > 1 })
		for _, p := range r.Players {
			if p.Member == "" {
				continue
			}
			figures := [4]float64{ofPoints: p.Points, ofMatches: 1, ofPlaces: float64(p.Place)}
			if p.Place == 1 && anyBeaten {
				figures[ofWins] = 1
			}
			best := BestDeal{Member: p.Member, Points: p.Best, At: stamp(time.UnixMilli(r.At)), Deal: p.BestDeal}
			if part.Members[p.Member] = figures; r.By == "" {
				best.Table, best.Match = r.Source, r.Match
			}
			if best.Points > 0 {
				part.Best = append(part.Best, best)
			}
		}
		parts = append(parts, part)
	}
	return parts
}

const (
	// fewResults are quicker to read than the shorter spans that hold them.
	fewResults = 32
	// keptAtOnce bounds the write of sums that a move may wait behind.
	keptAtOnce = 128
)

// adder adds up a range from the sums of the spans that lie inside it, so that the work does not grow with the ledger.
type adder struct {
	ctx   context.Context
	store circles.Store
	// fresh is the sums that have been worked out, and are still to be stored.
	fresh []circles.Span
}

// parts is the sums, in order, of a range's part of each span of one length.
func (a *adder) parts(r circles.Range, shift int) (parts []sums, err error) {
	spans, err := a.store.Spans(a.ctx, r, shift)
	for i := 0; err == nil && i < len(spans); i++ {
		var part sums
		if part, err = a.part(r, spans[i]); part.Matches > 0 {
			parts = append(parts, part)
		}
	}
	return parts, err
}

func (a *adder) part(r circles.Range, span circles.Span) (part sums, err error) {
	from, to := span.Number<<span.Shift, (span.Number+1)<<span.Shift
	whole := r.From <= from && to <= r.To
	if whole && json.Unmarshal(span.Sums, &part) == nil {
		return part, nil
	}
	var parts []sums
	if r.From, r.To = max(r.From, from), min(r.To, to); span.Shift > circles.ShortestShift && span.Changes > fewResults {
		parts, err = a.parts(r, span.Shift-circles.ShiftStep)
	} else {
		var results []result
		results, err = readResults(a.store.Results(a.ctx, r, "", MostResults))
		parts = eachAlone(results)
	}
	if part = sumOf(parts); err == nil && whole {
		span.Sums = encode(part)
		if a.fresh = append(a.fresh, span); len(a.fresh) == keptAtOnce {
			a.keep(r)
		}
	}
	return part, err
}

// keep stores the fresh sums. If it fails, they are worked out again next time.
func (a *adder) keep(r circles.Range) {
	if len(a.fresh) > 0 {
		_ = a.store.KeepSums(a.ctx, r, a.fresh)
		a.fresh = nil
	}
}
