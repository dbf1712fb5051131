package engine

import (
	"cmp"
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
	// CheckBot refuses a name that is none of the game's bots.
	CheckBot(name string) error
	// Measure notes the game's own figures for one seat of the last deal.
	Measure(seat int, note func(name string, value float64))
	// Outcome is how the last deal ended for one seat.
	Outcome(seat int) Outcome
	// Transcript is all that the seats did in the last deal.
	Transcript() Transcript
}

// Entrant is one of the game's bots by name, or else a program outside.
type Entrant struct {
	Bot     string
	Outside func(Question) (Answer, error)
}

type contest[S any, A game.Action, E, V any] struct {
	game   *typedGame[S, A, E, V]
	rules  Rules[S, A, E, V]
	driver *game.Driver[S, A, E, V]
	seats  []contestant[A, V]
	// match is the driver's state again, for the talk. It is nil in a contest with none.
	match Match
	// These are of the last deal.
	moves []move[A]
	talk  *Conversation
	bots  []string
}

type contestant[A game.Action, V any] struct {
	// strategy is nil for a program outside.
	strategy game.Strategy[A, V]
	source   *rand.PCG
	rng      *rand.Rand
}

func (g *typedGame[S, A, E, V]) NewContest(seats int, given game.Options, talk bool) (Contest, error) {
	rules, _, err := g.open(seats, given)
	if err != nil {
		return nil, err
	}
	c := &contest[S, A, E, V]{game: g, rules: rules, driver: game.Drive(rules.Rules)}
	if talk {
		c.match = &match[S, A, E, V]{game: g, rules: rules, state: &c.driver.State}
	}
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
	if c.moves = c.moves[:0]; c.match != nil {
		return c.playTalking(seed, entrants)
	}
	for waiting := d.Rules.Waiting(&d.State); waiting != 0; waiting = d.Rules.Waiting(&d.State) {
		seat := waiting.First()
		if err := c.answer(seat, entrants[seat], nil); err != nil {
			return nil, err
		}
	}
	return d.Rules.Scores(&d.State), nil
}

// playTalking lets the bots talk at each moment that has room for it. Programs are asked before the bots,
// because they speak only as they answer.
func (c *contest[S, A, E, V]) playTalking(seed game.Seed, entrants []Entrant) ([]float64, error) {
	talk, bots := NewConversation(c.match, len(entrants)), make([]string, len(entrants))
	talk.Begin(seed)
	c.talk, c.bots = talk, bots
	var programs game.Seats
	for seat, entrant := range entrants {
		if entrant.Outside != nil {
			programs = programs.With(seat)
		} else {
			bots[seat] = entrant.Bot
		}
	}
	for waiting := c.match.Waiting(); waiting != 0; waiting = c.match.Waiting() {
		if c.match.Moment().Room > 0 {
			if err := talk.Confer(bots); err != nil {
				return nil, err
			}
		}
		seat := cmp.Or(waiting&programs, waiting).First()
		if err := c.answer(seat, entrants[seat], talk); err != nil {
			return nil, err
		}
	}
	return c.match.Scores(), nil
}

// answer plays a seat's answer. talk is nil in a contest with none.
func (c *contest[S, A, E, V]) answer(seat int, entrant Entrant, talk *Conversation) (err error) {
	d, own := c.driver, &c.seats[seat]
	var action A
	switch {
	case own.strategy == nil:
		action, err = c.askProgram(seat, entrant, talk)
	case talk != nil && c.match.Speaks(entrant.Bot):
		view, legal := c.rules.ViewOf(&d.State, game.Viewer{Seat: seat}), d.Rules.Legal(&d.State, seat, nil)
		action = own.strategy.(game.Speaker[A, V]).ChooseAfter(view, legal, talk.TalkFor(seat), game.Budget{}, talk.luckOf(seat).Rand())
	default:
		action = d.Ask(seat, own.strategy, own.rng)
	}
	if err != nil {
		return err
	}
	made := move[A]{seat: seat, action: action}
	if talk != nil {
		made.heard = len(talk.said)
	}
	c.moves = append(c.moves, made)
	if err := d.Act(seat, action); err != nil {
		return fmt.Errorf("the bot %s chose %q: %w", entrant.Bot, action, err)
	}
	return nil
}

func (c *contest[S, A, E, V]) askProgram(seat int, entrant Entrant, talk *Conversation) (action A, err error) {
	state, viewer := &c.driver.State, game.Viewer{Seat: seat}
	legal := c.rules.Legal(state, seat, nil)
	question := Question{Game: c.game.Name(), Seat: seat, View: c.rules.Show(c.rules.ViewOf(state, viewer)), Legal: spell(legal)}
	if talk != nil {
		question.Talk = talk.Show(viewer)
	}
	answer, err := entrant.Outside(question)
	if err != nil {
		return action, err
	}
	for i := 0; talk != nil && i < len(answer.Say); i++ {
		channel, err := ChannelOf(answer.Say[i].Channel, len(c.seats))
		said, refusal := talk.Check(seat, answer.Say[i].Statement, channel)
		if err = cmp.Or(err, refusal); err != nil {
			return action, fmt.Errorf("the bot %q made an illegal statement: %w", entrant.Bot, err)
		}
		talk.Add(said)
		talk.Prompted(said)
	}
	return legal[answer.Choice], nil
}

func (c *contest[S, A, E, V]) CheckBot(name string) error {
	_, err := c.game.bot(name)
	return err
}

func (c *contest[S, A, E, V]) Measure(seat int, note func(string, float64)) {
	if measure := c.game.definition.Measure; measure != nil {
		measure(&c.driver.State, seat, note)
	}
}

func (c *contest[S, A, E, V]) Outcome(seat int) Outcome {
	state := &c.driver.State
	scores, view := c.rules.Scores(state), c.rules.ViewOf(state, game.Viewer{Seat: seat})
	return Outcome{Game: c.game.Name(), Seat: seat, View: c.rules.Show(view), Result: Result{scores[seat], scores}}
}
