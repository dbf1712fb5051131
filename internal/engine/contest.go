package engine

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"

	"github.com/parlor/parlor/game"
)

// Contest plays first deals between bots, as fast as the rules go. It serves one goroutine.
type Contest interface {
	// Play plays one deal with an entrant in each seat, and returns the scores. Each seat's bot
	// draws on its own random source, which follows from the seed.
	Play(seed game.Seed, entrants []Entrant) ([]float64, error)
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

type contest[S any, A game.Action, E, V any] struct {
	game   *typedGame[S, A, E, V]
	rules  Rules[S, A, E, V]
	driver *game.Driver[S, A, E, V]
	seats  []contestant[A, V]
}

type contestant[A game.Action, V any] struct {
	// strategy is nil for a program outside.
	strategy game.Strategy[A, V]
	source   *rand.PCG
	rng      *rand.Rand
}

func (g *typedGame[S, A, E, V]) NewContest(seats int, given game.Options) (Contest, error) {
	rules, _, err := g.open(seats, given)
	if err != nil {
		return nil, err
	}
	c := &contest[S, A, E, V]{game: g, rules: rules, driver: game.Drive(rules.Rules)}
	for range seats {
		source := new(rand.PCG)
		c.seats = append(c.seats, contestant[A, V]{source: source, rng: rand.New(source)})
	}
	return c, nil
}

func (c *contest[S, A, E, V]) Play(seed game.Seed, entrants []Entrant) (_ []float64, err error) {
	defer catch(c.game.Name(), &err)
	for seat, entrant := range entrants {
		if c.seats[seat].strategy = nil; entrant.Outside != nil {
			continue
		}
		bot, err := c.game.bot(entrant.Bot)
		if err != nil {
			return nil, err
		}
		luck := seed.Derive("bot", uint64(seat))
		c.seats[seat].source.Seed(binary.BigEndian.Uint64(luck[:]), binary.BigEndian.Uint64(luck[8:]))
		c.seats[seat].strategy = bot.Strategy
	}
	d := c.driver
	d.Restart()
	d.Deal(seed)
	for waiting := d.Rules.Waiting(&d.State); waiting != 0; waiting = d.Rules.Waiting(&d.State) {
		seat := waiting.First()
		action, err := c.ask(seat, entrants[seat])
		if err != nil {
			return nil, err
		}
		if err := d.Act(seat, action); err != nil {
			return nil, fmt.Errorf("the bot %s chose %q: %w", entrants[seat].Bot, action, err)
		}
	}
	return d.Rules.Scores(&d.State), nil
}

func (c *contest[S, A, E, V]) ask(seat int, entrant Entrant) (action A, err error) {
	d := c.driver
	if own := &c.seats[seat]; own.strategy != nil {
		return d.Ask(seat, own.strategy, own.rng), nil
	}
	legal, view := d.Rules.Legal(&d.State, seat, nil), c.rules.ViewOf(&d.State, game.Viewer{Seat: seat})
	choice, err := entrant.Outside(Question{Game: c.game.Name(), Seat: seat, View: c.rules.Show(view), Legal: spell(legal)})
	if err != nil {
		return action, err
	}
	return legal[choice], nil
}

func (c *contest[S, A, E, V]) Measure(seat int, note func(string, float64)) {
	if measure := c.game.definition.Measure; measure != nil {
		measure(&c.driver.State, seat, note)
	}
}
