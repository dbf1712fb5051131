package gametest_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/game/gametest"
	"github.com/parlor/parlor/game/plain"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/toy"
	"github.com/parlor/parlor/internal/toy/pig"
)

type (
	rules = game.Rules[pig.State, pig.Action, pig.Event, pig.View]
	suite = gametest.Suite[pig.State, pig.Action, pig.Event, pig.View]
)

func pigSuite(wrap func(pig.Rules) rules) suite {
	return suite{
		Definition: pig.Definition(wrap), TakesTurns: true, Tables: []gametest.Table{{Name: "ten", Seats: 10}},
		Twin: func(_ rules, history []pig.Event, viewer int, rng *rand.Rand) []pig.Event {
			for seat := range history[0].Bonuses {
				if seat != viewer {
					history[0].Bonuses[seat] = rng.IntN(10)
				}
			}
			return history
		},
	}
}

func TestAGameNeedsOnlyItsRules(t *testing.T) {
	suite{Definition: pig.Definition(nil), TakesTurns: true, Matches: 4}.Run(t)
}

type leaking struct{ pig.Rules }

func (r leaking) View(s *pig.State, viewer game.Viewer, view *pig.View) {
	r.Rules.View(s, game.Viewer{Seat: viewer.Seat, Open: true}, view)
}

type writing struct{ pig.Rules }

func (r writing) Decide(s *pig.State, seat int, action pig.Action, out []pig.Event) []pig.Event {
	s.Totals[seat]++
	return r.Rules.Decide(s, seat, action, out)
}

type misspelled struct{ pig.Rules }

func (misspelled) Tempo(pig.State) game.Tempo { return game.Tempo{} }

type onPointer struct{ pig.Rules }

func (*onPointer) Channels(*pig.State) []game.Seats { return nil }

type dealingTwice struct{ pig.Rules }

func (r dealingTwice) Phase(s *pig.State) game.Phase { return r.Rules.Phase(s) % game.Over }

type lax struct{ pig.Rules }

func (lax) Parse(text string) (pig.Action, error)      { return pig.Action(text), nil }
func (lax) Validate(*pig.State, int, pig.Action) error { return nil }

// blabbing names a rival's secret in a refusal.
type blabbing struct{ lax }

func (blabbing) Validate(s *pig.State, seat int, action pig.Action) error {
	if action != "cheat" {
		return nil
	}
	return game.Refuse("no", "the next seat's bonus is %d", s.Bonuses[(seat+1)%len(s.Bonuses)])
}

// intoView promises to need no copy, and shows the view itself.
type intoView struct{ pig.Rules }

func (intoView) Show(view *pig.View) any                { return view }
func (intoView) ShowAfter(view *pig.View, _, _ any) any { return view }

type reusedBuffer struct{ intoView }

func (reusedBuffer) Show(view *pig.View) any { return *view }
func (reusedBuffer) View(s *pig.State, _ game.Viewer, view *pig.View) {
	view.Totals = append(view.Totals[:0], s.Totals...)
}

func TestTheSuiteNamesMistakesInRules(t *testing.T) {
	effort.Whole(t)
	for want, wrap := range map[string]func(pig.Rules) rules{
		"": nil,
		"aliasing: a shown value points into the state": func(r pig.Rules) rules { return pig.Aliasing{Rules: r} },
		"aliasing: a shown value points into the view":  func(r pig.Rules) rules { return intoView{r} },
		"changed by showing the next":                   func(r pig.Rules) rules { return reusedBuffer{intoView{r}} },
		"play: panic: a bug in the game":                func(r pig.Rules) rules { return pig.Panicking{Rules: r} },
		"does not end":                                  func(r pig.Rules) rules { return pig.Endless{Rules: r} },
		"secrets: viewer":                               func(r pig.Rules) rules { return leaking{r} },
		"only Apply may change it":                      func(r pig.Rules) rules { return writing{r} },
		"a method Tempo, which is ignored":              func(r pig.Rules) rules { return misspelled{r} },
		"a method Channels, which is ignored":           func(r pig.Rules) rules { return onPointer{r} },
		"no game.Series":                                func(r pig.Rules) rules { return dealingTwice{r} },
		"a twin by a refusal":                           func(r pig.Rules) rules { return blabbing{lax{r}} },
		`Parse("nonsense") = <nil>`:                     func(r pig.Rules) rules { return lax{r} },
	} {
		s := pigSuite(wrap)
		if want == "a twin by a refusal" {
			s.Actions = []pig.Action{"cheat"}
		}
		if want == "does not end" {
			// Its twins would each replay thousands of steps.
			s.Twin = nil
		}
		wantFault(t, s.Check(), want)
	}
}

func TestTheSuiteNamesMistakesInAScreen(t *testing.T) {
	saying := func(text plain.Text) func(*pig.View) plain.Scene {
		return func(*pig.View) plain.Scene { return plain.Scene{Log: []plain.Text{text}} }
	}
	for want, screen := range map[string]plain.Screen[pig.View]{
		"":                  {Scene: saying(plain.Say("{0:seat} rolls {1:die}", 9, 6)), Translations: map[string]map[string]string{"zh": {"a": "甲"}}},
		"refers to {1}":     {Scene: saying(plain.Say("rolls", 1)), Translations: map[string]map[string]string{"ja": {"rolls": "{1}"}}},
		"for a seat":        {Scene: saying(plain.Say("{0:seat}", 10))},
		"seat, die or card": {Scene: saying(plain.Say("{0:coin}", 1))},
		"refers to {0}":     {Actions: map[string]string{"roll": "Roll {0}"}},
		"but not into ja":   {Translations: map[string]map[string]string{"en": {"a": "A"}, "ja": {}}},
		"has 1 Seats":       {Scene: func(*pig.View) plain.Scene { return plain.Scene{Seats: make([]plain.Area, 1)} }},
	} {
		s := suite{Definition: pig.Definition(nil), TakesTurns: true, Matches: 2, Tables: []gametest.Table{{Seats: 10}}}
		s.Definition.Screen = &screen
		wantFault(t, s.Check(), want)
	}
}

func TestTakingTurnsMustBeDeclaredTruly(t *testing.T) {
	together := gametest.Suite[toy.State, toy.Action, toy.Event, toy.View]{Definition: toy.Definition, Matches: 2, TakesTurns: true}
	wantFault(t, together.Check(), "TakesTurns is set")
	if !effort.Racing {
		wantFault(t, suite{Definition: pig.Definition(nil), Matches: 1}.Check(), "order: it checked nothing")
	}
}

func wantFault(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
		t.Errorf("the suite says %.300v, want %q", err, want)
	}
}
