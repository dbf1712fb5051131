package table

import (
	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/record"
)

// WholeMatch asks Record for every deal.
const WholeMatch = 0

// Record builds the record of a match that has ended, or of one finished deal (counted from 1),
// from that match's pages. It refuses whatever is still in play.
func Record(env Env, pages []Page, deal int) (record.Record, error) {
	var r recorder
	if _, err := replay(env, pages, r.note); err != nil {
		return record.Record{}, err
	}
	whole := r.record
	switch {
	case deal == WholeMatch && whole.Ending != "":
		return whole, nil
	case deal == WholeMatch:
		return record.Record{}, game.Refuse(StillInPlay, "a match's record opens once the match is over")
	case deal <= len(r.scores):
		whole.Deals, whole.Scores, whole.Ending = whole.Deals[deal-1:deal], r.scores[deal-1], record.Excerpt
		return whole, nil
	case whole.Ending != "":
		return record.Record{}, game.Refuse(NoRecord, "that match has no finished deal %d; it has %d", deal, len(r.scores))
	default:
		return record.Record{}, game.Refuse(StillInPlay, "the record of deal %d opens once that deal is over", deal)
	}
}

type recorder struct {
	record record.Record
	// scores holds the match's scores after each finished deal.
	scores [][]float64
}

func (r *recorder) note(t *Table, e entry) {
	if t.play == nil || r.record.Ending != "" {
		return
	}
	if r.record.Format == "" {
		r.open(t.room)
	}
	if e.Seed != nil {
		r.record.Deals = append(r.record.Deals, record.Deal{Number: t.play.deals, Hash: e.Seed.Hash(), Seed: *e.Seed})
	}
	if e.Step != nil {
		deal := &r.record.Deals[len(r.record.Deals)-1]
		deal.Steps = append(deal.Steps, *e.Step)
		if !t.play.inDeal() && len(r.scores) < len(r.record.Deals) {
			r.scores = append(r.scores, t.play.match.Scores())
		}
	}
	switch t.room.Stage {
	case finished:
		r.record.Ending, r.record.Scores = record.Finished, t.scores()
	case abandoned:
		r.record.Ending, r.record.Scores = record.Abandoned, t.scores()
	}
}

func (r *recorder) open(room room) {
	r.record = record.Record{
		Format: record.Format, Version: record.Version,
		Game: room.Game, Rules: room.Rules, Options: room.Options,
	}
	for _, s := range room.Seats {
		r.record.Players = append(r.record.Players, record.Player{Name: s.Name, Bot: s.Bot})
	}
}
