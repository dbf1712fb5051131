// Package engine runs any game's rules with their types erased, for tables, records and the arena. It supplies
// whatever a game leaves out, and keeps a game's mistakes from spreading.
package engine

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/parlor/parlor/game"
)

// The codes of the refusals of a name or a question.
const (
	BadQuestion = "bad_question"
	UnknownBot  = "unknown_bot"
	UnknownGame = "unknown_game"
)

// RandomBot is the name of the bot that every game has.
const RandomBot = "random"

// Game is a game.Definition with the types erased.
type Game interface {
	Name() string
	Revision() int
	// Check names what is wrong with the definition.
	Check() error
	// Describe takes 0 for the usual number of seats.
	Describe(seats int) (Info, error)
	// CheckBot refuses a bot that no table may seat.
	CheckBot(name string) error
	// StandIn is the bot that plays for a person who is away.
	StandIn() string
	// SecretSearch is that of a game.Bot, and 0 for an unknown one.
	SecretSearch(bot string) time.Duration
	// NewMatch also returns the resolved options.
	NewMatch(seats int, given game.Options) (Match, game.Options, error)
	NewContest(seats int, given game.Options, talk bool) (Contest, error)
	// UseTool also finds the coach's exercises, which IsExercise tells from the tools.
	UseTool(name string, question []byte, budget game.Budget) (any, error)
	IsExercise(name string) bool
}

// Define erases a definition's types.
func Define[S any, A game.Action, E, V any](d game.Definition[S, A, E, V]) Game { return define(d) }

func define[S any, A game.Action, E, V any](d game.Definition[S, A, E, V]) *typedGame[S, A, E, V] {
	return &typedGame[S, A, E, V]{definition: WithDefaults(d), views: sync.Pool{New: func() any { return new(V) }}}
}

// WithDefaults fills in a definition's revision, bots and stand-in.
func WithDefaults[S any, A game.Action, E, V any](d game.Definition[S, A, E, V]) game.Definition[S, A, E, V] {
	d.Revision, d.Bots = cmp.Or(d.Revision, 1), slices.Clone(d.Bots)
	if !slices.ContainsFunc(d.Bots, func(bot game.Bot[A, V]) bool { return bot.Name == RandomBot }) {
		d.Bots = append(d.Bots, game.Bot[A, V]{Name: RandomBot, Strategy: game.Random[A, V]{}})
	}
	d.StandIn = cmp.Or(d.StandIn, d.Bots[0].Name)
	for i := range d.Bots {
		if d.Bots[i].Pause == nil {
			d.Bots[i].Pause = func(_ *V, _ A, rng *rand.Rand) time.Duration {
				return time.Duration(800+rng.IntN(800)) * time.Millisecond
			}
		}
	}
	return d
}

type typedGame[S any, A game.Action, E, V any] struct {
	definition game.Definition[S, A, E, V]
	// views holds blank ones, since an incremental game's view lives only until it is shown.
	views sync.Pool
}

func (g *typedGame[S, A, E, V]) Name() string    { return g.definition.Name }
func (g *typedGame[S, A, E, V]) Revision() int   { return g.definition.Revision }
func (g *typedGame[S, A, E, V]) StandIn() string { return g.definition.StandIn }

func (g *typedGame[S, A, E, V]) Describe(seats int) (info Info, err error) {
	defer catch(g.Name(), &err)
	d := &g.definition
	if seats == 0 {
		seats = g.usualSeats()
	}
	info = Info{
		Name: d.Name, MinSeats: d.MinSeats, MaxSeats: d.MaxSeats, Seats: seats,
		Bots: g.botNames(), StandIn: d.StandIn, Coached: d.Coach.Hint != nil,
	}
	if s := d.Screen; s != nil {
		info.Words = &Words{Title: s.Title, Tagline: s.Tagline, Rules: s.Rules, Actions: s.Actions, Statements: s.Statements, Translations: s.Translations}
	}
	if info.Options, err = d.OptionsFor(info.Seats); err != nil {
		return Info{}, err
	}
	rules, _, err := g.open(info.Seats, nil)
	info.Options, info.Talks = orEmpty(info.Options), rules.Talker != nil
	return info, err
}

// usualSeats is the size nearest to four, or the smallest if the game refuses that one.
func (g *typedGame[S, A, E, V]) usualSeats() int {
	seats := min(max(4, g.definition.MinSeats), g.definition.MaxSeats)
	if _, _, err := g.open(seats, nil); err != nil {
		return g.definition.MinSeats
	}
	return seats
}

// botNames lists the bots that a table may seat.
func (g *typedGame[S, A, E, V]) botNames() (names []string) {
	for _, bot := range g.definition.Bots {
		if !bot.ArenaOnly {
			names = append(names, bot.Name)
		}
	}
	return names
}

func (g *typedGame[S, A, E, V]) bot(name string) (game.Bot[A, V], error) {
	at := slices.IndexFunc(g.definition.Bots, func(bot game.Bot[A, V]) bool { return bot.Name == name })
	if at < 0 {
		return game.Bot[A, V]{}, game.Refuse(UnknownBot, "%s has no bot %.40q; its bots are %s",
			g.Name(), name, strings.Join(g.botNames(), ", "))
	}
	return g.definition.Bots[at], nil
}

func (g *typedGame[S, A, E, V]) CheckBot(name string) error {
	bot, err := g.bot(name)
	if bot.ArenaOnly {
		return game.Refuse(UnknownBot, "the bot %q plays only in the arena", name)
	}
	return err
}

func (g *typedGame[S, A, E, V]) SecretSearch(name string) time.Duration {
	bot, _ := g.bot(name)
	return bot.SecretSearch
}

// open is the definition's Open, with any error of New's as a refusal.
func (g *typedGame[S, A, E, V]) open(seats int, given game.Options) (_ Rules[S, A, E, V], _ game.Options, err error) {
	defer catch(g.Name(), &err)
	rules, options, err := g.definition.Open(seats, given)
	return Complete(rules), options, asRefusal(game.BadOption, err)
}

func (g *typedGame[S, A, E, V]) NewMatch(seats int, given game.Options) (Match, game.Options, error) {
	rules, options, err := g.open(seats, given)
	if err != nil {
		return nil, nil, err
	}
	return &match[S, A, E, V]{game: g, rules: rules, state: new(S)}, options, nil
}

func (g *typedGame[S, A, E, V]) IsExercise(name string) bool {
	return g.definition.Coach.Exercises[name] != nil
}

func (g *typedGame[S, A, E, V]) UseTool(name string, question []byte, budget game.Budget) (answer any, err error) {
	defer catch(g.Name(), &err)
	switch tool := g.definition.Tools[name]; {
	case g.IsExercise(name):
		answer, err = g.definition.Coach.Exercises[name](question, budget)
	case tool != nil:
		answer, err = tool(question)
	default:
		return nil, game.Refuse(BadQuestion, "%s has no tool %.40q", g.Name(), name)
	}
	return answer, asRefusal(BadQuestion, err)
}

// asRefusal gives a code to an error that has none, so that its message reaches the client.
func asRefusal(code string, err error) error {
	if _, refused := errors.AsType[*game.Refusal](err); err != nil && !refused {
		return game.Refuse(code, "%v", err)
	}
	return err
}
