package game

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
)

// Contest plays first deals between bots, as fast as the rules go. It serves one goroutine.
type Contest interface {
	// Play plays one deal with an entrant in each seat, and returns the scores. Each seat's bot
	// draws on its own random source, which follows from the seed.
	Play(seed Seed, entrants []Entrant) ([]float64, error)
	// Measure notes the game's own figures for one seat of the last deal.
	Measure(seat int, note func(name string, value float64))
}

// Entrant is one of the game's bots by name, or else a program outside.
type Entrant struct {
	Bot string
	// Outside returns the index of its choice among the question's legal actions.
	Outside func(Question) (int, error)
}

// Question is one decision, as a program outside is sent it.
type Question struct {
	Game  string   `json:"game"`
	Seat  int      `json:"seat"`
	View  any      `json:"view"`
	Legal []string `json:"legal"`
}

type contest[S any, A Action, E, V any] struct {
	kind    *kind[S, A, E, V]
	driver  *Driver[S, A, E, V]
	sources [MaxSeats]rand.PCG
	rngs    [MaxSeats]*rand.Rand
}

func (k *kind[S, A, E, V]) NewContest(seats int, given Options) (Contest, error) {
	rules, _, err := k.definition.Open(seats, given)
	if err != nil {
		return nil, err
	}
	c := &contest[S, A, E, V]{kind: k, driver: Drive(rules)}
	for seat := range c.rngs {
		c.rngs[seat] = rand.New(&c.sources[seat])
	}
	return c, nil
}

func (c *contest[S, A, E, V]) Play(seed Seed, entrants []Entrant) ([]float64, error) {
	var bots [MaxSeats]Bot[A, V]
	for seat, entrant := range entrants {
		if entrant.Outside != nil {
			continue
		}
		player, err := c.kind.player(entrant.Bot)
		if err != nil {
			return nil, err
		}
		luck := seed.Derive("bot", uint64(seat))
		c.sources[seat].Seed(binary.BigEndian.Uint64(luck[:]), binary.BigEndian.Uint64(luck[8:]))
		bots[seat] = player.Bot
	}
	d := c.driver
	d.State = d.Rules.Start()
	d.Deal(seed)
	for waiting := d.Rules.Waiting(&d.State); waiting != 0; waiting = d.Rules.Waiting(&d.State) {
		seat := waiting.First()
		action, err := c.ask(seat, bots[seat], entrants[seat])
		if err != nil {
			return nil, err
		}
		if err := d.Act(seat, action); err != nil {
			return nil, fmt.Errorf("the bot %s chose %q: %w", entrants[seat].Bot, action, err)
		}
	}
	return d.Rules.Scores(&d.State), nil
}

func (c *contest[S, A, E, V]) ask(seat int, bot Bot[A, V], entrant Entrant) (action A, err error) {
	d := c.driver
	if bot != nil {
		return d.Ask(seat, bot, c.rngs[seat]), nil
	}
	legal := d.Rules.Legal(&d.State, seat, nil)
	d.Rules.View(&d.State, Viewer{Seat: seat}, &d.view)
	choice, err := entrant.Outside(Question{Game: c.kind.Name(), Seat: seat, View: d.Rules.Show(&d.view), Legal: spell(legal)})
	if err != nil {
		return action, err
	}
	return legal[choice], nil
}

func (c *contest[S, A, E, V]) Measure(seat int, note func(string, float64)) {
	if measure := c.kind.definition.Measure; measure != nil {
		measure(&c.driver.State, seat, note)
	}
}

// Rate is 1 for true, so that a mean of it is a rate.
func Rate(happened bool) float64 {
	if happened {
		return 1
	}
	return 0
}
