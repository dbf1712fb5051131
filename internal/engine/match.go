package engine

import (
	"encoding/json"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/game/plain"
)

// Event is some game's event. It marshals to its stored form.
type Event any

// Encode gives an event's stored form. It calls an event's own MarshalJSON directly, which spares
// the second pass that json.Marshal makes over the result.
func Encode(event Event) ([]byte, error) {
	if own, ok := event.(json.Marshaler); ok {
		return own.MarshalJSON()
	}
	return json.Marshal(event)
}

// Match is rules and a state with the types erased. Its methods mean what those of package game do.
type Match interface {
	Phase() game.Phase
	Scores() []float64
	Waiting() game.Seats
	Legal(seat int) []string
	Default(seat int) string
	Tempo() game.Tempo
	Channels() []game.Seats

	Deal(seed game.Seed) []Event
	// Spell gives an action's one spelling, whether or not it is legal now.
	Spell(action string) (string, error)
	Decide(seat int, action string) ([]Event, error)
	// Advance takes the deal's seed, and which of the deal's advances this is, from 1.
	Advance(seed game.Seed, number int) []Event
	Apply(event Event)
	// Rewind goes to the moment before the deal that begins with this event.
	Rewind(opening Event)
	Decode(stored []byte) (Event, error)

	// Show is what a viewer is sent. last and spare are nil, or as game.Incremental takes them. The scene is nil
	// unless the game has one for the plain screen.
	Show(viewer game.Viewer, last, spare any) (view any, scene *plain.Scene)
	Tell(event Event, viewer game.Viewer) any
	// Reactor gives each seat's reaction to an event that was just applied. It is nil unless the game is a
	// game.Reactor, and tells spectators of the event.
	Reactor(event Event) func(seat int) game.Reaction
	// AskBot prepares a bot's answer to a seat's open prompt. talk is nil unless the bot is to listen.
	AskBot(seat int, bot string, talk *game.Talk) (BotTask, error)
	talker
	// Hint, Judge and Summary prepare the coach's work, and are nil where the game has none.
	Hint(seat int) CoachTask
	Judge(seat int, action string) CoachTask
	Summary(seat int) CoachTask
}

// BotTask works out a bot's action and its pause. It holds only a copy of the seat's view and
// legal actions, so it may run on any goroutine while the match goes on.
type BotTask func(budget game.Budget, seed game.Seed) (action string, pause time.Duration)

type match[S any, A game.Action, E, V any] struct {
	game  *typedGame[S, A, E, V]
	rules Rules[S, A, E, V]
	state *S
	// begun is set by the first event.
	begun bool
}

// MatchOn is a match on a state that its caller keeps and plays on.
func MatchOn[S any, A game.Action, E, V any](d game.Definition[S, A, E, V], rules Rules[S, A, E, V], state *S) Match {
	return &match[S, A, E, V]{game: define(d), rules: rules, state: state}
}

func (m *match[S, A, E, V]) Phase() game.Phase      { return m.rules.Phase(m.state) }
func (m *match[S, A, E, V]) Scores() []float64      { return m.rules.Scores(m.state) }
func (m *match[S, A, E, V]) Waiting() game.Seats    { return m.rules.Waiting(m.state) }
func (m *match[S, A, E, V]) Tempo() game.Tempo      { return m.rules.Tempo(m.state) }
func (m *match[S, A, E, V]) Channels() []game.Seats { return m.rules.Channels(m.state) }

func (m *match[S, A, E, V]) Legal(seat int) []string {
	return spell(m.rules.Legal(m.state, seat, nil))
}

func spell[A game.Action](actions []A) []string {
	legal := make([]string, len(actions))
	for i, action := range actions {
		legal[i] = action.String()
	}
	return legal
}

func (m *match[S, A, E, V]) Default(seat int) string {
	return m.rules.Default(m.state, seat).String()
}

// NoSeries is the mistake of rules that deal twice, and could not be loaded again.
const NoSeries = "the match has a second deal, but the rules are no game.Series"

func (m *match[S, A, E, V]) Deal(seed game.Seed) []Event {
	if m.begun && m.rules.Series == nil {
		panic(NoSeries)
	}
	return erase(some("Deal", m.rules.Deal(m.state, seed.Dice(0), nil)))
}

func (m *match[S, A, E, V]) Spell(text string) (string, error) {
	if m.rules.Validator == nil {
		return text, nil
	}
	action, err := m.rules.Validator.Parse(text)
	if err != nil {
		return "", asRefusal(game.BadAction, err)
	}
	return action.String(), nil
}

func (m *match[S, A, E, V]) Decide(seat int, text string) ([]Event, error) {
	action, err := m.rules.Read(m.state, seat, text)
	if err != nil {
		return nil, err
	}
	return erase(some("Decide", m.rules.Decide(m.state, seat, action, nil))), nil
}

func (m *match[S, A, E, V]) Advance(seed game.Seed, number int) []Event {
	return erase(m.rules.Advance(m.state, seed.Dice(number)))
}

func (m *match[S, A, E, V]) Apply(event Event) {
	m.rules.Apply(m.state, *event.(*E))
	m.begun = true
}

func (m *match[S, A, E, V]) Rewind(opening Event) {
	*m.state, m.begun = m.rules.Prior(*opening.(*E)), false
}

func (m *match[S, A, E, V]) Decode(stored []byte) (Event, error) {
	event := new(E)
	return event, json.Unmarshal(stored, event)
}

func (m *match[S, A, E, V]) Show(viewer game.Viewer, last, spare any) (shown any, scene *plain.Scene) {
	if m.rules.Incremental == nil {
		view := m.rules.ViewOf(m.state, viewer)
		return m.rules.Show(view), m.scene(view)
	}
	view := m.game.views.Get().(*V)
	if m.rules.View(m.state, viewer, view); last != nil {
		shown = m.rules.Incremental.ShowAfter(view, last, spare)
	} else {
		shown = m.rules.Incremental.Show(view)
	}
	scene = m.scene(view)
	*view = *new(V)
	m.game.views.Put(view)
	return shown, scene
}

func (m *match[S, A, E, V]) scene(view *V) *plain.Scene {
	screen := m.game.definition.Screen
	if screen == nil || screen.Scene == nil {
		return nil
	}
	return Copy(new(screen.Scene(view)))
}

func (m *match[S, A, E, V]) Tell(event Event, viewer game.Viewer) any {
	return m.rules.Tell(m.state, *event.(*E), viewer)
}

func (m *match[S, A, E, V]) Reactor(event Event) func(seat int) game.Reaction {
	if m.rules.reactor == nil {
		return nil
	}
	spectator := game.Viewer{Seat: game.Spectator}
	told := m.Tell(event, spectator)
	if told == nil {
		return nil
	}
	view := m.rules.ViewOf(m.state, spectator)
	return func(seat int) game.Reaction { return m.rules.reactor.React(view, told, seat) }
}

func (m *match[S, A, E, V]) AskBot(seat int, name string, talk *game.Talk) (BotTask, error) {
	bot, err := m.game.bot(name)
	if err != nil {
		return nil, err
	}
	view, legal := m.position(seat)
	return func(budget game.Budget, seed game.Seed) (string, time.Duration) {
		rng := seed.Rand()
		var action A
		if speaker, ok := bot.Strategy.(game.Speaker[A, V]); ok && talk != nil {
			action = speaker.ChooseAfter(view, legal, talk, budget, rng)
		} else {
			action = bot.Strategy.Choose(view, legal, budget, rng)
		}
		return action.String(), bot.Pause(view, action, rng)
	}, nil
}

// position is all that a seat has to go on.
func (m *match[S, A, E, V]) position(seat int) (view *V, legal []A) {
	if m.Waiting().Has(seat) {
		legal = detach(m.rules.Incremental != nil, m.rules.Legal(m.state, seat, nil))
	}
	return m.rules.ViewOf(m.state, game.Viewer{Seat: seat}), legal
}

func erase[E any](events []E) []Event {
	erased := make([]Event, len(events))
	for i := range events {
		erased[i] = &events[i]
	}
	return erased
}
