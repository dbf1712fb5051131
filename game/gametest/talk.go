package gametest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
)

// talk lets seats say anything at random while bots speak among them. It checks the vocabulary and the moments,
// that bots speak and choose legally whatever they hear, and that they do the same in a twin.
func (c checker[S, A, E, V]) talk(t reporter) {
	rng, bots := sampler(), make([]string, c.table.Seats)
	for number := range c.Matches {
		var state S
		match := engine.MatchOn(c.Definition, *c.rules, &state)
		talk := engine.NewConversation(match, c.table.Seats)
		var said []game.Statement
		moment := 0
		c.walk(t, number, func(at *step[S, A, E]) {
			if c.rules.Phase(&at.before) == game.Undealt {
				talk.Begin(at.seed)
				said, moment = nil, 0
				for seat := range bots {
					bots[seat] = c.Definition.Bots[rng.IntN(len(c.Definition.Bots))].Name
				}
			}
			if state = at.state; match.Phase() != game.InPlay {
				if honesty := c.rules.Talker.Honesty(&state, said); len(honesty) != len(said) {
					t.Fatalf("Honesty judges %d statements of %d", len(honesty), len(said))
				}
				talk.Explain(bots)
				return
			}
			if match.Moment().Number < moment {
				t.Fatalf("the Moment's Number fell from %d to %d", moment, match.Moment().Number)
			}
			moment = match.Moment().Number
			if random, ok := c.sayAnything(t, talk, &state, rng); ok {
				said = append(said, random)
			}
			if rng.IntN(16) == 0 || match.Moment().Room > 0 && rng.IntN(6) == 0 {
				if err := talk.Confer(bots); err != nil {
					t.Fatal(err)
				}
				c.checkSpeaker(t, at, talk, rng)
			}
		})
	}
}

// sayAnything has one seat make a random statement, now and then.
func (c checker[S, A, E, V]) sayAnything(t reporter, talk *engine.Conversation, state *S, rng *rand.Rand) (game.Statement, bool) {
	seat := rng.IntN(c.table.Seats)
	legal := talk.Legal(seat)
	if len(legal) == 0 || rng.IntN(3) != 0 {
		return game.Statement{}, false
	}
	if len(slices.Compact(slices.Sorted(slices.Values(legal)))) != len(legal) {
		t.Fatalf("a statement is offered twice in %q", legal)
	}
	channels := []game.Seats{0}
	for _, channel := range c.rules.Channels(state) {
		if channel.Has(seat) {
			channels = append(channels, channel)
		}
	}
	text := legal[rng.IntN(len(legal))]
	said, err := talk.Check(seat, text, channels[rng.IntN(len(channels))])
	if err != nil || strings.TrimSpace(text) == "" {
		t.Fatalf("the statement %q is offered, but cannot be made: %v", text, err)
	}
	talk.Add(said)
	return said, true
}

// checkSpeaker has one bot speak and choose in one seat, and again where only what that seat cannot know differs.
func (c checker[S, A, E, V]) checkSpeaker(t reporter, at *step[S, A, E], conversation *engine.Conversation, rng *rand.Rand) {
	bot, seat, seed := c.Definition.Bots[rng.IntN(len(c.Definition.Bots))], rng.IntN(c.table.Seats), game.SeedOf(rng.Uint64())
	speaker, ok := bot.Strategy.(game.Speaker[A, V])
	if !ok {
		return
	}
	talk := conversation.TalkFor(seat)
	conduct := func(state *S) (does string) {
		view := c.rules.ViewOf(state, game.Viewer{Seat: seat})
		var legal []A
		if c.rules.Waiting(state).Has(seat) {
			legal = c.rules.Legal(state, seat, nil)
			action := speaker.ChooseAfter(view, legal, talk, game.Budget{}, seed.Rand())
			if does = action.String(); !slices.Contains(legal, action) {
				t.Fatalf("%s chose %q from %v", bot.Name, action, legal)
			}
		}
		if len(talk.Legal) > 0 {
			text, channel := speaker.Speak(view, legal, talk, game.Budget{}, seed.Rand())
			does += fmt.Sprintf(", and says %q to %v", text, channel.List())
		}
		return does
	}
	if does := conduct(&at.state); c.Twin != nil {
		twin := c.Twin(c.rules.Rules, slices.Clone(c.copyEvents(at.history)), seat, rng)
		other := c.rules.Prior(c.copyEvents(twin)[0])
		if c.apply(&other, twin); does != conduct(&other) {
			t.Fatalf("%s does %s, but in a twin %s", bot.Name, does, conduct(&other))
		}
	}
}
