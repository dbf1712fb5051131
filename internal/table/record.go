package table

import (
	"fmt"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/record"
)

// Record builds the record of a match that has ended (for WholeMatch), or of one finished deal. It
// refuses whatever is still in play. For a packed deal, it reads nothing else.
func Record(env Env, from Source, match, number int, budget game.Budget) (record.Record, error) {
	var deals []Deal
	var err error
	if number != WholeMatch {
		deals, err = from.Deals(match, number)
	}
	if err == nil && len(deals) == 0 {
		deals, err = findDeals(env, from, match, number)
	}
	if err != nil {
		return record.Record{}, err
	}
	r := record.Record{Format: record.Format, Version: record.Version}
	for _, stored := range deals {
		if budget.Spent() {
			return record.Record{}, record.ErrStopped
		}
		deal, err := stored.open()
		if err != nil {
			return record.Record{}, err
		}
		r.Game, r.Rules, r.Options, r.Players, r.Ending, r.Scores = deal.Game, deal.Rules, deal.Options, deal.Players, deal.Ending, deal.Scores
		r.Deals = append(r.Deals, record.Deal{Number: stored.Number, Hash: deal.Seed.Hash(), Seed: deal.Seed, Steps: deal.Steps, Talk: deal.Talk})
	}
	switch {
	case number != WholeMatch && r.Scores == nil:
		return record.Record{}, game.Refuse(NoRecord, "that match has no finished deal %d", number)
	case number != WholeMatch:
		r.Ending = record.Excerpt
	case r.Ending == "" || deals[len(deals)-1].Number != len(deals):
		return record.Record{}, fmt.Errorf("the match is %w: some of its deals are missing", ErrDamaged)
	case r.Ending == record.Abandoned:
		r.Scores = make([]float64, len(r.Players))
	}
	return r, nil
}

// findDeals looks among the entries, and then among the packed deals, so one that is packed meanwhile is found.
func findDeals(env Env, from Source, match, number int) ([]Deal, error) {
	entries, err := from.Entries(match)
	if err != nil {
		return nil, err
	}
	var loose []Deal
	if len(entries) > 0 {
		match = entries[0].Match
		if loose, err = looseDeals(env, entries, from, number); err != nil {
			return nil, err
		}
	}
	deals, err := from.Deals(match, number)
	for _, deal := range loose {
		if (number == WholeMatch || number == deal.Number) && !slices.ContainsFunc(deals, func(d Deal) bool { return d.Number == deal.Number }) {
			deals = append(deals, deal)
		}
	}
	if err != nil || len(deals) > 0 {
		return deals, err
	}
	if entries, err = from.Entries(LatestMatch); err != nil {
		return nil, err
	} else if len(entries) == 0 {
		return nil, ErrNotStored
	} else if match > entries[0].Match {
		return nil, game.Refuse(NoRecord, "this table has no match %d", match)
	}
	return nil, nil
}

// looseDeals is the finished deals in a match's entries. It refuses if the one asked for may yet come.
func looseDeals(env Env, entries []Entry, from Source, number int) ([]Deal, error) {
	t, err := replay(env, entries, from)
	switch {
	case err != nil:
		return nil, err
	case t.room.Match > 0 && t.room.Phase != inMatch:
		return t.closed, nil
	case number == WholeMatch:
		return nil, game.Refuse(StillInPlay, "a match's record opens once the match is over")
	case t.play == nil || number > t.play.deals || number == t.play.deals && t.play.inDeal():
		return nil, game.Refuse(StillInPlay, "the record of deal %d opens once that deal is over", number)
	case number == t.play.deals:
		return []Deal{t.latestDeal()}, nil
	}
	return t.closed, nil
}
