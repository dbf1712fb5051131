package arena

import (
	"cmp"
	"context"
	"io"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/program"
)

// worker plays deals on one goroutine, with its own copy of each program.
type worker struct {
	Trial
	contest engine.Contest
	// players holds the challenger, and then the field.
	players []player
}

type player struct {
	engine.Entrant
	// program is nil for one of the game's bots.
	program *program.Bot
}

func (t Trial) newWorker(ctx context.Context) (w *worker, err error) {
	w = &worker{Trial: t}
	if w.contest, err = t.Game.NewContest(t.Players, t.Options, t.Talk); err != nil {
		return w, err
	}
	for _, bot := range append([]string{t.Challenger}, t.Field...) {
		p := player{Entrant: engine.Entrant{Bot: bot}}
		if program.Is(bot) {
			if p.program, err = program.Start(bot, t.Patience, cmp.Or(t.Stderr, io.Discard)); err != nil {
				return w, err
			}
			p.Outside = func(q engine.Question) (engine.Answer, error) { return p.program.Ask(ctx, q) }
		}
		w.players = append(w.players, p)
	}
	return w, nil
}

func (w *worker) stop() {
	for _, p := range w.players {
		if p.program != nil {
			p.program.Stop()
		}
	}
}

// seated is who sits in a seat, when the challenger has another or the same.
func (w *worker) seated(deal, challenger, seat int) player {
	after := (seat - challenger + w.Players) % w.Players
	if after == 0 {
		return w.players[0]
	}
	return w.players[1+(after-1+deal)%len(w.Field)]
}

func (w *worker) play(ctx context.Context, deal int, into *tally) error {
	seed, points := game.SeedOf(w.Seed).Derive("deal", uint64(deal)), 0.0
	entrants := make([]engine.Entrant, w.Players)
	for challenger := range entrants {
		for seat := range entrants {
			entrants[seat] = w.seated(deal, challenger, seat).Entrant
		}
		scores, err := w.contest.Play(seed, entrants)
		if err == nil {
			err = w.tellResults(deal, challenger)
		}
		if err == nil && w.Save != "" {
			err = w.save(deal, challenger, seed, entrants)
		}
		if err != nil {
			return err
		}
		points += scores[challenger]
		into.wins.add(game.Rate(scores[challenger] > 0))
		w.contest.Measure(challenger, into.note)
	}
	into.points.add(points / float64(w.Players))
	if w.Progress != nil {
		w.Progress()
	}
	return ctx.Err()
}

func (w *worker) tellResults(deal, challenger int) error {
	for seat := range w.Players {
		if p := w.seated(deal, challenger, seat).program; p != nil && p.WantsResults() {
			if err := p.Tell(w.contest.Outcome(seat)); err != nil {
				return err
			}
		}
	}
	return nil
}
