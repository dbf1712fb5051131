package game

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"time"
)

// Definition is all that a game's package exports to be played.
type Definition[S any, A Action, E, V any] struct {
	Name string
	// Revision rises whenever an action or an advance comes to yield other events than before.
	Revision           int
	MinSeats, MaxSeats int
	// Options lists the house rules for a table of this size.
	Options func(seats int) []Option
	// New takes resolved options, and refuses a combination that cannot work.
	New func(seats int, options Options) (Rules[S, A, E, V], error)
	// Measure, if set, notes figures of one seat's finished deal, which the arena averages by name.
	Measure func(s *S, seat int, note func(name string, value float64))
	// Tools are the game's aids for a real table, by name.
	Tools map[string]Tool
}

// Tool answers a question in JSON with a value to send as JSON. It keeps nothing, and its error
// names what is wrong with the question.
type Tool func(question []byte) (any, error)

// Open checks a table's size and options, and returns its rules and the resolved options.
func (d Definition[S, A, E, V]) Open(seats int, given Options) (Rules[S, A, E, V], Options, error) {
	if err := d.checkSeats(seats); err != nil {
		return nil, nil, err
	}
	options, err := Resolve(d.Options(seats), given)
	if err != nil {
		return nil, nil, err
	}
	rules, err := d.New(seats, options)
	return rules, options, err
}

func (d Definition[S, A, E, V]) checkSeats(seats int) error {
	switch {
	case d.MinSeats <= seats && seats <= d.MaxSeats:
		return nil
	case d.MinSeats == d.MaxSeats:
		return Refuse(BadSeats, "%s needs %d seats, not %d", d.Name, d.MinSeats, seats)
	default:
		return Refuse(BadSeats, "%s needs %d to %d seats, not %d", d.Name, d.MinSeats, d.MaxSeats, seats)
	}
}

// Kind is a game and its bots with the types erased, for code that serves every game.
type Kind interface {
	Name() string
	Revision() int
	// Describe takes 0 for the usual number of seats.
	Describe(seats int) (Info, error)
	CheckBot(name string) error
	// SecretSearch is that of a Player, and 0 for an unknown one.
	SecretSearch(bot string) time.Duration
	// NewMatch also returns the resolved options.
	NewMatch(seats int, given Options) (Match, Options, error)
	NewContest(seats int, given Options) (Contest, error)
	UseTool(name string, question []byte) (any, error)
}

// Define joins a game to its bots.
func Define[S any, A Action, E, V any](definition Definition[S, A, E, V], players []Player[A, V]) Kind {
	return DefineCoached(definition, players, Coach[A, V]{})
}

// DefineCoached joins a game to its bots and its coach.
func DefineCoached[S any, A Action, E, V any](definition Definition[S, A, E, V], players []Player[A, V], coach Coach[A, V]) Kind {
	return &kind[S, A, E, V]{definition: definition, players: players, coach: coach, views: sync.Pool{New: func() any { return new(V) }}}
}

type kind[S any, A Action, E, V any] struct {
	definition Definition[S, A, E, V]
	players    []Player[A, V]
	coach      Coach[A, V]
	// views holds blank ones, since a view lives only until it is shown.
	views sync.Pool
}

const usualSeats = 4

func (k *kind[S, A, E, V]) Name() string  { return k.definition.Name }
func (k *kind[S, A, E, V]) Revision() int { return k.definition.Revision }

func (k *kind[S, A, E, V]) Describe(seats int) (Info, error) {
	d := k.definition
	if seats == 0 {
		seats = min(max(usualSeats, d.MinSeats), d.MaxSeats)
	}
	if err := d.checkSeats(seats); err != nil {
		return Info{}, err
	}
	return Info{
		Name: d.Name, MinSeats: d.MinSeats, MaxSeats: d.MaxSeats,
		Seats: seats, Bots: k.botNames(), Options: d.Options(seats), Coached: k.coach.Hint != nil,
	}, nil
}

func (k *kind[S, A, E, V]) botNames() []string {
	names := make([]string, len(k.players))
	for i, player := range k.players {
		names[i] = player.Name
	}
	return names
}

func (k *kind[S, A, E, V]) player(name string) (Player[A, V], error) {
	at := slices.IndexFunc(k.players, func(p Player[A, V]) bool { return p.Name == name })
	if at < 0 {
		return Player[A, V]{}, Refuse(UnknownBot, "%s has no bot %.40q; its bots are %s",
			k.Name(), name, strings.Join(k.botNames(), ", "))
	}
	return k.players[at], nil
}

func (k *kind[S, A, E, V]) CheckBot(name string) error {
	_, err := k.player(name)
	return err
}

func (k *kind[S, A, E, V]) SecretSearch(bot string) time.Duration {
	player, _ := k.player(bot)
	return player.SecretSearch
}

func (k *kind[S, A, E, V]) NewMatch(seats int, given Options) (Match, Options, error) {
	rules, options, err := k.definition.Open(seats, given)
	if err != nil {
		return nil, nil, err
	}
	incremental, _ := rules.(Incremental[V])
	return &match[S, A, E, V]{kind: k, rules: rules, state: rules.Start(), incremental: incremental}, options, nil
}

func (k *kind[S, A, E, V]) UseTool(name string, question []byte) (any, error) {
	tool := k.definition.Tools[name]
	if tool == nil {
		return nil, Refuse(BadQuestion, "%s has no tool %.40q", k.Name(), name)
	}
	answer, err := tool(question)
	if _, refused := errors.AsType[*Refusal](err); err != nil && !refused {
		return nil, Refuse(BadQuestion, "%v", err)
	}
	return answer, err
}

// Catalog is the games that a program offers.
type Catalog []Kind

// Find refuses a name that is not in the catalog.
func (c Catalog) Find(name string) (Kind, error) {
	names := make([]string, len(c))
	for i, kind := range c {
		if names[i] = kind.Name(); names[i] == name {
			return kind, nil
		}
	}
	return nil, Refuse(UnknownGame, "there is no game %.40q; the games are %s", name, strings.Join(names, ", "))
}
