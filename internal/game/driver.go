package game

import (
	"fmt"
	"math/rand/v2"
)

// Driver plays the rules with no table around them, as fast as they go: for tests, the arena and
// rollouts. It reuses its buffers, so it serves one goroutine.
type Driver[S any, A Action, E, V any] struct {
	Rules Rules[S, A, E, V]
	State S
	// OnEvent, if set, hears each event once it is applied.
	OnEvent func(event E)

	events []E
	legal  []A
	view   V
}

// Drive starts a match.
func Drive[S any, A Action, E, V any](rules Rules[S, A, E, V]) *Driver[S, A, E, V] {
	return &Driver[S, A, E, V]{Rules: rules, State: rules.Start()}
}

// Deal deals, and plays on to the first prompt.
func (d *Driver[S, A, E, V]) Deal(seed Seed) {
	d.events = d.Rules.Deal(&d.State, seed, d.events[:0])
	d.Inject(d.events...)
}

// Inject applies events, such as a deal that a test arranged, and plays on to the next prompt.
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
		d.events = d.Rules.Advance(&d.State, d.events[:0])
		events = d.events
	}
}

// Act answers a seat's prompt, and plays on to the next.
func (d *Driver[S, A, E, V]) Act(seat int, action A) error {
	if !d.Rules.Waiting(&d.State).Has(seat) {
		return notAsked(seat)
	}
	events, err := d.Rules.Decide(&d.State, seat, action, d.events[:0])
	if err != nil {
		return err
	}
	d.events = events
	d.Inject(events...)
	return nil
}

// Ask is a bot's answer to a seat's open prompt. A nil bot plays at random, and needs no view.
func (d *Driver[S, A, E, V]) Ask(seat int, bot Bot[A, V], rng *rand.Rand) A {
	d.legal = d.Rules.Legal(&d.State, seat, d.legal[:0])
	if bot == nil {
		return d.legal[rng.IntN(len(d.legal))]
	}
	d.Rules.View(&d.State, Viewer{Seat: seat}, &d.view)
	return bot.Choose(&d.view, d.legal, Budget{}, rng)
}

// Finish plays the deal to its end, with one bot a seat.
func (d *Driver[S, A, E, V]) Finish(bots []Bot[A, V], rng *rand.Rand) error {
	for waiting := d.Rules.Waiting(&d.State); waiting != 0; waiting = d.Rules.Waiting(&d.State) {
		seat := waiting.First()
		action := d.Ask(seat, bots[seat], rng)
		if err := d.Act(seat, action); err != nil {
			return fmt.Errorf("the bot in seat %d chose %q: %w", seat+1, action, err)
		}
	}
	return nil
}

func notAsked(seat int) error {
	return Refuse(IllegalAction, "seat %d has nothing to answer now", seat+1)
}
