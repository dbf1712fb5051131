package game

import (
	"encoding/json"
	"time"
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

// Match is Rules and a state with the types erased. Its methods mean what those of Rules do.
type Match interface {
	Phase() Phase
	Scores() []float64
	Waiting() Seats
	Legal(seat int) []string
	Default(seat int) string
	Tempo() Tempo
	Channels() []Seats

	Deal(seed Seed) []Event
	// Spell gives an action's one spelling, whether or not it is legal now.
	Spell(action string) (string, error)
	Decide(seat int, action string) ([]Event, error)
	Advance() []Event
	Apply(event Event)
	// Rewind goes to the moment before the deal that begins with this event.
	Rewind(opening Event)
	Decode(stored []byte) (Event, error)

	View(viewer Viewer) any
	// ViewAfter is View, given what this viewer was last shown of this deal, or nil. See Incremental.
	ViewAfter(viewer Viewer, last, spare any) any
	Tell(event Event, viewer Viewer) any
	// Consult prepares a bot's answer to a seat's open prompt.
	Consult(seat int, bot string) (Thought, error)
	// Hint, Judge and Summary prepare the coach's work, and are nil where the game has none.
	Hint(seat int) Advice
	Judge(seat int, chosen string) Advice
	Summary(seat int) Advice
}

// Thought works out a bot's action and its pause. It holds only a copy of the seat's view and
// legal actions, so it may run on any goroutine while the match goes on.
type Thought func(budget Budget, seed Seed) (action string, pause time.Duration)

type match[S any, A Action, E, V any] struct {
	kind  *kind[S, A, E, V]
	rules Rules[S, A, E, V]
	state S
	// incremental is the rules again, if they are that.
	incremental Incremental[V]
}

func (m *match[S, A, E, V]) Phase() Phase      { return m.rules.Phase(&m.state) }
func (m *match[S, A, E, V]) Scores() []float64 { return m.rules.Scores(&m.state) }
func (m *match[S, A, E, V]) Waiting() Seats    { return m.rules.Waiting(&m.state) }
func (m *match[S, A, E, V]) Tempo() Tempo      { return m.rules.Tempo(&m.state) }
func (m *match[S, A, E, V]) Channels() []Seats { return m.rules.Channels(&m.state) }

func (m *match[S, A, E, V]) Legal(seat int) []string {
	return spell(m.rules.Legal(&m.state, seat, nil))
}

func spell[A Action](actions []A) []string {
	legal := make([]string, len(actions))
	for i, action := range actions {
		legal[i] = action.String()
	}
	return legal
}

func (m *match[S, A, E, V]) Default(seat int) string {
	return m.rules.Default(&m.state, seat).String()
}

func (m *match[S, A, E, V]) Deal(seed Seed) []Event {
	return erase(m.rules.Deal(&m.state, seed, nil))
}

func (m *match[S, A, E, V]) Spell(text string) (string, error) {
	action, err := m.rules.Parse(text)
	if err != nil {
		return "", err
	}
	return action.String(), nil
}

func (m *match[S, A, E, V]) Decide(seat int, text string) ([]Event, error) {
	action, err := m.rules.Parse(text)
	if err != nil {
		return nil, err
	}
	if !m.Waiting().Has(seat) {
		return nil, notAsked(seat)
	}
	events, err := m.rules.Decide(&m.state, seat, action, nil)
	return erase(events), err
}

func (m *match[S, A, E, V]) Advance() []Event     { return erase(m.rules.Advance(&m.state, nil)) }
func (m *match[S, A, E, V]) Apply(event Event)    { m.rules.Apply(&m.state, *event.(*E)) }
func (m *match[S, A, E, V]) Rewind(opening Event) { m.state = m.rules.Prior(*opening.(*E)) }

func (m *match[S, A, E, V]) Decode(stored []byte) (Event, error) {
	event := new(E)
	return event, json.Unmarshal(stored, event)
}

func (m *match[S, A, E, V]) View(viewer Viewer) any { return m.ViewAfter(viewer, nil, nil) }

func (m *match[S, A, E, V]) ViewAfter(viewer Viewer, last, spare any) (shown any) {
	view := m.kind.views.Get().(*V)
	m.rules.View(&m.state, viewer, view)
	if m.incremental != nil && last != nil {
		shown = m.incremental.ShowAfter(view, last, spare)
	} else {
		shown = m.rules.Show(view)
	}
	*view = *new(V)
	m.kind.views.Put(view)
	return shown
}

func (m *match[S, A, E, V]) Tell(event Event, viewer Viewer) any {
	return m.rules.Tell(&m.state, *event.(*E), viewer)
}

func (m *match[S, A, E, V]) Consult(seat int, bot string) (Thought, error) {
	player, err := m.kind.player(bot)
	if err != nil {
		return nil, err
	}
	view, legal := m.position(seat)
	return func(budget Budget, seed Seed) (string, time.Duration) {
		rng := seed.Rand()
		action := player.Bot.Choose(view, legal, budget, rng)
		return action.String(), player.Pause(view, action, rng)
	}, nil
}

// position is all that a seat has to go on.
func (m *match[S, A, E, V]) position(seat int) (view *V, legal []A) {
	view = new(V)
	m.rules.View(&m.state, Viewer{Seat: seat}, view)
	if m.Waiting().Has(seat) {
		legal = m.rules.Legal(&m.state, seat, nil)
	}
	return view, legal
}

func erase[E any](events []E) []Event {
	erased := make([]Event, len(events))
	for i := range events {
		erased[i] = &events[i]
	}
	return erased
}
