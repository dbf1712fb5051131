package table_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/testgames"
	"github.com/parlor/parlor/internal/toy"
)

func (w *watcher) updates() []table.Message {
	updates := make([]table.Message, len(w.heard))
	for i, message := range w.heard {
		if err := json.Unmarshal([]byte(message), &updates[i]); err != nil {
			panic(err)
		}
	}
	return updates
}

func (w *watcher) reactions() (all []table.Reacted) {
	for _, update := range w.updates() {
		all = append(all, update.Reactions...)
	}
	return all
}

func TestAReactionReachesEveryoneOnceAndIsNotKept(t *testing.T) {
	r := seated(t, 2)
	watchers := []*watcher{r.watch(r.keys[0]), r.watch(r.keys[1]), r.watch(table.Stage)}
	before, entries := asJSON(r.see(0)), len(r.entries)
	r.refused(table.BadReaction, r.React(r.keys[1], table.Reacting{Reaction: "👍"}))
	r.refused(table.BadToken, r.React(table.Nobody, table.Reacting{Reaction: game.Tea}))
	tea := table.Reacting{Once: table.Once{Nonce: "1"}, Reaction: game.Tea}
	r.ok(r.React(r.keys[1], tea))
	r.unchanged(r.React(r.keys[1], tea))
	for _, w := range watchers {
		want := fmt.Sprintf(`{"type":"update","seq":%d,"patch":[],"reactions":[{"seat":1,"reaction":"tea"}]}`, w.seq)
		if got := w.heard[len(w.heard)-1]; got != want {
			t.Errorf("a viewer was sent %s", got)
		}
	}
	if string(asJSON(r.see(0))) != string(before) || len(r.entries) != entries {
		t.Error("a reaction changed the table")
	}
	if late := r.watch(table.Nobody); len(late.reactions()) > 0 {
		t.Error("a viewer who came later saw it")
	}
}

// watchedMatch plays one deal, and returns the table and what a person and a spectator were sent.
func watchedMatch(t *testing.T, g engine.Game, talk bool) (r *rig, person, spectator *watcher) {
	short := map[string]game.Options{"yixing": {"hands": 1}, "outliar": {"games": 1, "max_rounds": 3}, "disland": {"games": 1, "turns": 3}}
	r = open(t, table.Setup{Game: g.Name(), Seats: []string{table.Human, "greedy", "greedy", "greedy"}, Options: short[g.Name()], Talk: &talk})
	spectator = r.watch(table.Nobody)
	r.join("one")
	person = r.watch(r.keys[0])
	r.finish()
	return r, person, spectator
}

func TestBotsReactInEveryGameToWhatAllAreTold(t *testing.T) {
	for _, g := range testgames.All {
		_, person, spectator := watchedMatch(t, g, true)
		if got := person.reactions(); len(got) == 0 || !slices.Equal(got, spectator.reactions()) {
			t.Errorf("%s: a person saw %v, and a spectator %v", g.Name(), got, spectator.reactions())
		}
		for _, update := range spectator.updates() {
			if len(update.Reactions) > 0 && len(update.Events) == 0 {
				t.Errorf("%s: %v came without its cause", g.Name(), update.Reactions)
			}
		}
		if slices.ContainsFunc(person.reactions(), func(r table.Reacted) bool { return r.Seat == 0 }) {
			t.Errorf("%s: a reaction was made for the person", g.Name())
		}
	}
}

// Mahjong has no statements, so reactions are all that the set-up's talk changes.
func TestSilencingBotsChangesNothingElse(t *testing.T) {
	lively, _, heard := watchedMatch(t, testgames.All[0], true)
	silent, _, unheard := watchedMatch(t, testgames.All[0], false)
	updates := heard.updates()
	for i := range updates {
		updates[i].Reactions = nil
	}
	if len(heard.reactions()) == 0 || !reflect.DeepEqual(updates, unheard.updates()) {
		t.Errorf("the messages differ in more than the reactions %v", heard.reactions())
	}
	if !lively.now.Equal(silent.now) || !reflect.DeepEqual(lively.stored.Packed, silent.stored.Packed) {
		t.Error("the match took another time, or was stored otherwise")
	}
}

type toyRules = game.Rules[toy.State, toy.Action, toy.Event, toy.View]

// blabbing is the toy with secrets that its seed does not fix, and with bots that give away all that they can.
type blabbing struct {
	toyRules
	game.Advancer[toy.State, toy.Event]
	secret int
}

func (b blabbing) Prior(opening toy.Event) toy.State {
	return b.toyRules.(game.Series[toy.State, toy.Event]).Prior(opening)
}

// Deal moves the cards round by the secret, and adds as many events that only the seats are told.
func (b blabbing) Deal(s *toy.State, dice *game.Dice, out []toy.Event) []toy.Event {
	out = b.toyRules.Deal(s, dice, out)
	cards := out[0].Cards[:]
	copy(cards, slices.Concat(cards[b.secret:], cards[:b.secret]))
	return append(out, slices.Repeat([]toy.Event{{Kind: "whispered"}}, b.secret)...)
}

func (blabbing) Tell(s *toy.State, e toy.Event, viewer game.Viewer) any {
	switch {
	case viewer.Seat != game.Spectator:
		return s.Cards[viewer.Seat]
	case e.Kind == "whispered":
		return nil
	}
	return "something happened"
}

func (blabbing) React(view *toy.View, told any, _ int) game.Reaction {
	return game.Reaction(fmt.Sprint(*view, told))
}

// yielding bids, and never has the cards compared.
type yielding struct{}

func (yielding) Choose(_ *toy.View, legal []toy.Action, _ game.Budget, _ *rand.Rand) toy.Action {
	if slices.Contains(legal, "bid") {
		return "bid"
	}
	return legal[0]
}

func TestNoSecretChangesAReactionOrItsTime(t *testing.T) {
	overhear := func(secret int) (heard []string) {
		definition := toy.Definition
		definition.Bots = []game.Bot[toy.Action, toy.View]{{Name: "yielding", Strategy: yielding{}}}
		definition.New = func(seats int, options game.Options) (toyRules, error) {
			rules, err := toy.Definition.New(seats, options)
			return blabbing{rules, rules.(game.Advancer[toy.State, toy.Event]), secret}, err
		}
		r := open(t, toySetup(table.PaceHuman, table.Human, table.Human))
		r.env.Games = engine.Catalog{engine.Define(definition)}
		var err error
		r.Table, err = table.Create(r.env, toySetup(table.PaceHuman, "yielding", "yielding", "yielding"), "C0DE42")
		r.ok(err)
		for spectator := r.watch(table.Nobody); r.Status() == table.StatusPlaying; spectator.heard = nil {
			// Once a deal has ended, its cards are no secret.
			if r.nudge(nil); len(spectator.reactions()) > 0 && r.see(0).Deal.Seed == "" {
				heard = append(heard, fmt.Sprint(r.now, spectator.seq, spectator.reactions()))
			}
		}
		return heard
	}
	if one, other := overhear(0), overhear(3); len(one) < 5 || !slices.Equal(one, other) {
		t.Errorf("with one secret a spectator gets\n%s\nand with another\n%s", strings.Join(one, "\n"), strings.Join(other, "\n"))
	}
}

func TestBotsTakeADealByItsOwnScoresAlsoAfterARestart(t *testing.T) {
	setup := toySetup(table.PaceHuman, "random", "random", "random")
	setup.Options = game.Options{"games": 30}
	r, seen := open(t, setup), map[game.Reaction]bool{}
	for r.ok(nil); r.Status() == table.StatusPlaying; r.wait(time.Minute) {
		r.restart()
		spectator, before := r.watch(table.Nobody), r.see(0).Scores
		for r.see(0).Deal.Seed == "" {
			r.nudge(nil)
		}
		after := r.see(0).Scores
		for _, got := range spectator.reactions() {
			gain := after[got.Seat] - before[got.Seat]
			fits := map[game.Reaction]bool{game.Joy: gain > 0, game.Tears: gain < 0, game.Tea: slices.Equal(before, after)}
			if seen[got.Reaction] = true; !fits[got.Reaction] {
				t.Fatalf("%+v follows a deal from %v to %v", got, before, after)
			}
		}
	}
	if !seen[game.Joy] || !seen[game.Tears] {
		t.Errorf("thirty deals brought only %v", slices.Collect(maps.Keys(seen)))
	}
}

func TestNoBotReactsBeforeTheOutliarIsUnmasked(t *testing.T) {
	const unmasked = 5800 // milliseconds, after a detonation
	for _, games := range []int{1, 6} {
		r := open(t, table.Setup{Game: "outliar", Seats: slices.Repeat([]string{"greedy"}, 7), Pace: table.PaceHuman, Options: game.Options{"games": games}})
		spectator := r.watch(table.Stage)
		for r.Status() == table.StatusPlaying {
			r.pass(time.Second)
		}
		if got := spectator.reactions(); len(got) == 0 || slices.ContainsFunc(got, func(r table.Reacted) bool { return r.Delay < unmasked }) {
			t.Errorf("%d games brought %+v", games, got)
		}
	}
}
