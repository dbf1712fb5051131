package game

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// Driver plays the rules with no table around them, as fast as they go: for tests and for bots that
// search. It reuses its buffers, so it serves one goroutine. Make one with [Drive].
type Driver[S any, A Action, E, V any] struct {
	// Rules is what Drive was given.
	Rules Rules[S, A, E, V]
	// State is the match. Assign to it to play on from another position.
	State S
	// Seed is where the dice of each Advance come from. Deal sets it; a search should set its own.
	Seed Seed
	// OnEvent, if set, hears each event once it is applied.
	OnEvent func(event E)

	advancer  Advancer[S, E]
	validator Validator[S, A]
	advances  int
	dice      Dice
	events    []E
	legal     []A
	view      V
}

// Drive starts a match.
func Drive[S any, A Action, E, V any](rules Rules[S, A, E, V]) *Driver[S, A, E, V] {
	d := &Driver[S, A, E, V]{Rules: rules}
	d.advancer, _ = rules.(Advancer[S, E])
	d.validator, _ = rules.(Validator[S, A])
	return d
}

// Restart goes back to before the first deal.
func (d *Driver[S, A, E, V]) Restart() { d.State = *new(S) }

// Deal deals, and plays on to the first question.
func (d *Driver[S, A, E, V]) Deal(seed Seed) {
	d.Seed, d.advances = seed, 0
	d.events = d.Rules.Deal(&d.State, seed.Dice(0), d.events[:0])
	d.Inject(d.events...)
}

// Inject applies events, such as a deal that a test arranged, and plays on to the next question.
func (d *Driver[S, A, E, V]) Inject(events ...E) {
	for {
		for _, event := range events {
			d.Rules.Apply(&d.State, event)
			if d.OnEvent != nil {
				d.OnEvent(event)
			}
		}
		if d.Rules.Waiting(&d.State) != 0 || d.Rules.Phase(&d.State) != InPlay {
			return
		}
		if d.advancer == nil {
			panic("a deal in play waits for nobody, and the rules have no Advance")
		}
		d.advances++
		d.dice = Dice{seed: d.Seed, step: d.advances}
		if d.events = d.advancer.Advance(&d.State, &d.dice, d.events[:0]); len(d.events) == 0 {
			panic("Advance yielded no event")
		}
		events = d.events
	}
}

// Act answers a seat's question, and plays on to the next. It refuses an answer that is not legal.
func (d *Driver[S, A, E, V]) Act(seat int, action A) error {
	if err := d.validate(seat, action); err != nil {
		return err
	}
	d.events = d.Rules.Decide(&d.State, seat, action, d.events[:0])
	d.Inject(d.events...)
	return nil
}

func (d *Driver[S, A, E, V]) validate(seat int, action A) error {
	switch {
	case !d.Rules.Waiting(&d.State).Has(seat):
		return Refuse(IllegalAction, "seat %d has nothing to answer now", seat+1)
	case d.validator != nil:
		return d.validator.Validate(&d.State, seat, action)
	case !slices.Contains(d.Rules.Legal(&d.State, seat, nil), action):
		return Refuse(IllegalAction, "%q is not legal now", action)
	}
	return nil
}

// Ask is a strategy's answer to a seat's open question. A nil strategy plays at random, and needs no view.
func (d *Driver[S, A, E, V]) Ask(seat int, strategy Strategy[A, V], rng *rand.Rand) A {
	d.legal = d.Rules.Legal(&d.State, seat, d.legal[:0])
	if strategy == nil {
		return d.legal[rng.IntN(len(d.legal))]
	}
	d.Rules.View(&d.State, Viewer{Seat: seat}, &d.view)
	return strategy.Choose(&d.view, d.legal, Budget{}, rng)
}

// Finish plays the deal to its end, with one strategy a seat.
func (d *Driver[S, A, E, V]) Finish(strategies []Strategy[A, V], rng *rand.Rand) error {
	for waiting := d.Rules.Waiting(&d.State); waiting != 0; waiting = d.Rules.Waiting(&d.State) {
		seat := waiting.First()
		action := d.Ask(seat, strategies[seat], rng)
		if err := d.Act(seat, action); err != nil {
			return fmt.Errorf("the bot in seat %d chose %q: %w", seat+1, action, err)
		}
	}
	return nil
}
