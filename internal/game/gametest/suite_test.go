package gametest

import (
	"fmt"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/game/toy"
)

// sound is the toy's rules with a view that can hold anything, for the faulty games below to change.
type sound struct {
	game.Rules[toy.State, toy.Action, toy.Event, toy.View]
}

type view struct {
	own  toy.Row
	lent []int
}

func (sound) View(s *toy.State, _ game.Viewer, v *view) { *v = view{own: s.Points} }
func (sound) Show(v *view) any                          { return v.own }

type intoState struct{ sound }

func (intoState) View(s *toy.State, _ game.Viewer, v *view) { v.lent = s.Points[:] }
func (intoState) Show(v *view) any                          { return v.lent }

type intoView struct{ sound }

func (intoView) Show(v *view) any { return v.own[:] }

type reusedBuffer struct{ intoState }

func (reusedBuffer) View(s *toy.State, _ game.Viewer, v *view) {
	v.lent = append(v.lent[:0], s.Points[:]...)
}

// inTurn asks one seat at a time.
type inTurn struct{ sound }

func (r inTurn) Waiting(s *toy.State) game.Seats {
	if waiting := r.Rules.Waiting(s); waiting != 0 {
		return game.SeatsOf(waiting.First())
	}
	return 0
}

// listener keeps the failure that would end a test.
type listener struct {
	testing.TB
	failure string
}

func (l *listener) Fatal(words ...any) {
	l.failure = fmt.Sprint(words...)
	runtime.Goexit()
}

func (l *listener) Fatalf(format string, words ...any) { l.Fatal(fmt.Sprintf(format, words...)) }

func TestTheSuiteFindsFaults(t *testing.T) {
	type toyExam = exam[toy.State, toy.Action, toy.Event, view]
	rules, _, err := toy.Definition.Open(3, nil)
	if err != nil {
		t.Fatal(err)
	}
	base := sound{rules}
	for name, c := range map[string]struct {
		rules      game.Rules[toy.State, toy.Action, toy.Event, view]
		takesTurns bool
		check      func(toyExam, testing.TB)
		want       string
	}{
		"a copy is shown":             {base, false, toyExam.kept, ""},
		"the state is shown":          {intoState{base}, false, toyExam.kept, "points into the state"},
		"the view is shown":           {intoView{base}, false, toyExam.kept, "what Show"},
		"a buffer is shown again":     {reusedBuffer{intoState{base}}, false, toyExam.kept, "was changed"},
		"no order to check":           {inTurn{base}, false, toyExam.order, "checked nothing"},
		"no seal to check":            {inTurn{base}, false, toyExam.seals, "checked nothing"},
		"turns are taken, as it says": {inTurn{base}, true, toyExam.order, ""},
		"turns are not taken":         {base, true, toyExam.order, "TakesTurns is set"},
	} {
		e := toyExam{table: Table{Seats: 3}, rules: c.rules}
		e.Matches, e.Field, e.TakesTurns = 4, game.Random[toy.Action, view]{}, c.takesTurns
		heard := listener{TB: t}
		var running sync.WaitGroup
		running.Go(func() { c.check(e, &heard) })
		running.Wait()
		if !strings.Contains(heard.failure, c.want) || c.want == "" && heard.failure != "" {
			t.Errorf("%s: the suite says %q, want %q", name, heard.failure, c.want)
		}
	}
}
