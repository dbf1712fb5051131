package engine

import (
	"slices"

	"github.com/brunoga/deep"

	"github.com/parlor/parlor/game"
)

// Rules is a game's rules with every optional part: the game's own, or else the default. Whatever it
// gives out stays as it is while the match goes on.
type Rules[S any, A game.Action, E, V any] struct {
	game.Rules[S, A, E, V]
	// Each of these is the same rules again, or nil.
	Series      game.Series[S, E]
	Validator   game.Validator[S, A]
	Incremental game.Incremental[V]
	Talker      game.Talker[S]
	advancer    game.Advancer[S, E]
	defaulter   game.Defaulter[S, A]
	pacer       game.Pacer[S]
	chat        game.PrivateChat[S]
	teller      game.Teller[S, E]
	reactor     game.Reactor[V]
	presenter   game.Presenter[V]
}

// Complete finds the optional parts that some rules have.
func Complete[S any, A game.Action, E, V any](rules game.Rules[S, A, E, V]) Rules[S, A, E, V] {
	r := Rules[S, A, E, V]{Rules: rules}
	r.Series, _ = rules.(game.Series[S, E])
	r.Validator, _ = rules.(game.Validator[S, A])
	r.Incremental, _ = rules.(game.Incremental[V])
	r.Talker, _ = rules.(game.Talker[S])
	r.advancer, _ = rules.(game.Advancer[S, E])
	r.defaulter, _ = rules.(game.Defaulter[S, A])
	r.pacer, _ = rules.(game.Pacer[S])
	r.chat, _ = rules.(game.PrivateChat[S])
	r.teller, _ = rules.(game.Teller[S, E])
	r.reactor, _ = rules.(game.Reactor[V])
	r.presenter, _ = rules.(game.Presenter[V])
	return r
}

// Copy is a deep copy, unexported fields included. It panics at a function or a channel. The library is
// held at 1.2, since 1.3 links encoding/gob, for which the offline file has no room.
func Copy[Value any](value Value) Value { return deep.MustCopy(value) }

// detach copies a value, unless the rules have promised to leave it alone.
func detach[Value any](promised bool, value Value) Value {
	if promised {
		return value
	}
	return Copy(value)
}

// Scores is the game's.
func (r *Rules[S, A, E, V]) Scores(s *S) []float64 {
	return detach(r.Incremental != nil, r.Rules.Scores(s))
}

// ViewOf is a new view, which a bot may keep on another goroutine.
func (r *Rules[S, A, E, V]) ViewOf(s *S, viewer game.Viewer) *V {
	view := new(V)
	r.View(s, viewer, view)
	return detach(r.Incremental != nil, view)
}

// Show is what is sent of a view from ViewOf: by default, that view.
func (r *Rules[S, A, E, V]) Show(view *V) any {
	if r.presenter == nil {
		return view
	}
	return detach(r.Incremental != nil, r.presenter.Show(view))
}

// Tell is by default nil.
func (r *Rules[S, A, E, V]) Tell(s *S, event E, viewer game.Viewer) any {
	if r.teller == nil {
		return nil
	}
	return detach(r.Incremental != nil, r.teller.Tell(s, event, viewer))
}

// Advance panics if the deal cannot go on.
func (r *Rules[S, A, E, V]) Advance(s *S, dice *game.Dice) []E {
	if r.advancer == nil {
		panic("the deal is in play and waits for nobody, but the rules are no game.Advancer")
	}
	return some("Advance", r.advancer.Advance(s, dice, nil))
}

func some[E any](method string, events []E) []E {
	if len(events) == 0 {
		panic(method + " yielded no event")
	}
	return events
}

// Prior is by default the state before the first deal.
func (r *Rules[S, A, E, V]) Prior(opening E) (s S) {
	if r.Series == nil {
		return s
	}
	return r.Series.Prior(opening)
}

// Default is by default the first legal action.
func (r *Rules[S, A, E, V]) Default(s *S, seat int) A {
	if r.defaulter == nil {
		return r.Legal(s, seat, nil)[0]
	}
	return r.defaulter.Default(s, seat)
}

// Tempo is by default the zero one.
func (r *Rules[S, A, E, V]) Tempo(s *S) game.Tempo {
	if r.pacer == nil {
		return game.Tempo{}
	}
	return r.pacer.Tempo(s)
}

// Channels is by default none.
func (r *Rules[S, A, E, V]) Channels(s *S) []game.Seats {
	if r.chat == nil {
		return nil
	}
	return r.chat.Channels(s)
}

// Read turns a seat's answer into a legal action, or refuses it.
func (r *Rules[S, A, E, V]) Read(s *S, seat int, text string) (action A, err error) {
	if r.Validator != nil {
		if action, err = r.Validator.Parse(text); err != nil {
			return action, asRefusal(game.BadAction, err)
		}
	}
	if !r.Waiting(s).Has(seat) {
		return action, game.Refuse(game.IllegalAction, "seat %d has nothing to answer now", seat+1)
	}
	if r.Validator != nil {
		return action, asRefusal(game.IllegalAction, r.Validator.Validate(s, seat, action))
	}
	legal := r.Legal(s, seat, nil)
	at := slices.IndexFunc(legal, func(a A) bool { return a.String() == text })
	if at < 0 {
		return action, game.Refuse(game.IllegalAction, "%.40q is not among the legal actions, such as %q", text, legal[0])
	}
	return legal[at], nil
}
