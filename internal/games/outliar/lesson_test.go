package outliar

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/patch"
	"github.com/parlor/parlor/internal/table"
)

// The page's guided first game needs no table. These tests play its every path by the real rules, and
// write down what a table would send the learner.

const (
	lessonFile = "../../../web/src/games/outliar/lesson/script.gen.ts"
	learner    = 0
)

var lessonDeal = &deal{
	Game: 1, Outliar: learner, Decoy: 2, Pile: cardsOf("c1 wild c3 blank"),
	Hands: []Hand{
		HandOf(cardsOf("c0 c0 blank")...), HandOf(cardsOf("c2 c3 blank")...),
		HandOf(cardsOf("c1 c2 c2")...), HandOf(cardsOf("c0 c1 c3")...),
	},
}

// lessonAnswers is each bot's answers in turn. All three go for the learner, and then vote.
var lessonAnswers = [][]string{
	1: {"trade", "target 0", "give c3", "vote", "cast c0"},
	2: {"peek", "target 0", "give c2", "vote", "cast c0"},
	3: {"peek", "target 0", "vote", "cast c0"},
}

// lessonOffers is what the learner is held to at its first prompts. Later it may give any legal answer.
var lessonOffers = []string{"trade", "target 2"}

var lessonTalk = []game.Statement{
	{Seat: 1, Text: "suspect 2", Moment: MomentOf(1, WhileChoosing)},
	{Seat: 1, Text: "ready", Moment: MomentOf(2, WhileChoosing)},
	{Seat: 3, Text: "ready", Moment: MomentOf(2, WhileChoosing)},
}

// lessonStep is one update, and the milliseconds that pass before the next.
type lessonStep struct {
	Patch  json.RawMessage `json:"patch"`
	Events []any           `json:"events"`
	Rest   int64           `json:"rest"`
}

// lesson is one path so far. A copy plays on without touching it.
type lesson struct {
	*testing.T
	house   *House
	state   State
	answers []string
	// given counts each bot's answers.
	given [MinSeats]int
	shown table.Snapshot
}

func beginLesson(t *testing.T) lesson {
	rules, _, err := Definition.Open(MinSeats, game.Options{"games": 1})
	if err != nil {
		t.Fatal(err)
	}
	l := lesson{T: t, house: rules.(*House)}
	l.playOn([]Event{{Kind: dealt, Deal: lessonDeal}})
	return l
}

func (l *lesson) decide(seat int, text string) []Event {
	action, err := l.house.Parse(text)
	if err == nil {
		err = l.house.Validate(&l.state, seat, action)
	}
	if err != nil {
		l.Fatalf("after %q, seat %d: %v", l.answers, seat, err)
	}
	return l.house.Decide(&l.state, seat, action, nil)
}

// playOn applies events, and plays until only the learner is asked or the game has ended.
func (l *lesson) playOn(events []Event) (steps []lessonStep) {
	told := []any{}
	for {
		for _, event := range events {
			l.house.Apply(&l.state, event)
			if cue := l.house.Tell(&l.state, event, game.Viewer{Seat: learner}); cue != nil {
				told = append(told, cue)
			}
		}
		if bots := l.state.asked.Without(learner); bots != 0 {
			seat := bots.First()
			events = l.decide(seat, lessonAnswers[seat][l.given[seat]])
			l.given[seat]++
			continue
		}
		if l.state.asked != 0 || l.state.outcome != nil {
			return append(steps, lessonStep{l.show(), told, 0})
		}
		if rest := l.house.Tempo(&l.state).Rest; rest > 0 {
			steps, told = append(steps, lessonStep{l.show(), told, rest.Milliseconds()}), []any{}
		}
		events = l.house.Advance(&l.state, nil, nil)
	}
}

// show takes a new snapshot, and returns the patch that leads to it.
func (l *lesson) show() json.RawMessage {
	var view View
	l.house.View(&l.state, game.Viewer{Seat: learner}, &view)
	bot, before := table.SeatInfo{Bot: "easy"}, l.shown
	l.shown = table.Snapshot{
		Game: Definition.Name, Status: "playing", Options: game.Options{}, Pace: "human", Match: 1,
		Seat: new(learner), Seats: []table.SeatInfo{{Present: true}, bot, bot, bot}, Deal: &table.DealInfo{Number: 1},
		View: l.house.Show(&view), Scores: l.house.Scores(&l.state), WaitingFor: append([]int{}, l.state.asked.List()...),
		Talk: l.talk(), Chat: []table.Channel{},
	}
	if l.state.outcome != nil {
		l.shown.Status = "over"
	} else if l.state.asked != 0 {
		l.shown.Prompt = &table.Prompt{ID: len(l.answers) + 1, Legal: l.offered()}
	}
	return json.RawMessage("[" + string(patch.Append(nil, &before, &l.shown)) + "]")
}

func (l *lesson) offered() (texts []string) {
	if at := len(l.answers); at < len(lessonOffers) {
		return lessonOffers[at : at+1]
	}
	for _, action := range l.house.Legal(&l.state, learner, nil) {
		texts = append(texts, action.String())
	}
	return texts
}

func (l *lesson) talk() *engine.Talk {
	talk, ended := &engine.Talk{Legal: []string{}}, l.state.outcome != nil
	for i, said := range lessonTalk {
		if ended || said.Moment <= l.house.Moment(&l.state).Number {
			lie := ended && l.house.Honesty(&l.state, lessonTalk)[i] == game.Lie
			talk.Said = append(talk.Said, engine.Said{Seat: said.Seat, Statement: said.Text, Moment: said.Moment, Lie: lie})
		}
	}
	return talk
}

// explore gives every answer that is offered from here on, and visits what each leads to.
func (l lesson) explore(visit func(after lesson, steps []lessonStep)) {
	if l.shown.Prompt == nil {
		return
	}
	for _, answer := range l.shown.Prompt.Legal {
		next := l
		next.answers = append(slices.Clone(l.answers), answer)
		steps := next.playOn(next.decide(learner, answer))
		visit(next, steps)
		next.explore(visit)
	}
}

func TestLessonMakesItsPointOnEveryPath(t *testing.T) {
	start := beginLesson(t)
	cards := HandOf(lessonDeal.Pile...)
	for _, hand := range lessonDeal.Hands {
		cards += hand
	}
	if cards != HandOf(start.house.Deck(nil)...) {
		t.Errorf("the lesson's cards are no deck: %v", cards.Cards())
	}
	endings := map[Ending]int{}
	start.explore(func(l lesson, _ []lessonStep) {
		if l.state.outcome == nil {
			return
		}
		want := Caught
		if slices.Contains(l.answers, "detonate") {
			want = Detonated
		}
		if endings[want]++; l.state.outcome.Ending != want {
			t.Errorf("%q ends as %s, want %s", l.answers, l.state.outcome.Ending, want)
		}
		// The closing card names these clues.
		for seat, verb := range map[int]Verb{1: Trade, 2: Peek, 3: Peek} {
			if move := l.state.rounds[0].Moves[seat]; move.Verb != verb || !move.Aims(learner) {
				t.Errorf("%q: seat %d played %+v", l.answers, seat, move)
			}
		}
	})
	if endings[Caught] == 0 || endings[Detonated] == 0 {
		t.Errorf("the endings are %v", endings)
	}
}

// The rest of the minute is for reading, for six taps, and for the page's unmasking.
func TestLessonPausesForAThirdOfItsMinute(t *testing.T) {
	paused := map[string]int64{}
	beginLesson(t).explore(func(l lesson, steps []lessonStep) {
		path := strings.Join(l.answers, ",")
		paused[path] = paused[strings.Join(l.answers[:len(l.answers)-1], ",")]
		for _, step := range steps {
			paused[path] += step.Rest
		}
		if paused[path] > 20_000 {
			t.Errorf("%q pauses for %d ms", path, paused[path])
		}
	})
	t.Logf("the suggested path pauses for %d ms", paused["trade,target 2,give c0,give c0,vote,cast c2"])
}

const lessonScript = `// Generated by ` + "`go test ./internal/games/outliar -run Lesson -gametest.update`" + `. Do not edit.
import type { Change, Snapshot } from "../../../kit/wire/table.gen";
import type { Told } from "../wire.gen";

/** One update, and the milliseconds that pass before the next. */
export interface Step {
  patch: Change[];
  events: Told[];
  rest: number;
}

export const opening: Snapshot = %s;

/** What follows the learner's last answer, by all its answers joined with commas. */
export const stepsAfter: Record<string, Step[]> = {
%s};
`

func TestLessonIsFresh(t *testing.T) {
	start := beginLesson(t)
	var paths strings.Builder
	start.explore(func(l lesson, steps []lessonStep) {
		fmt.Fprintf(&paths, "  %q: [\n", strings.Join(l.answers, ","))
		for _, step := range steps {
			line, err := json.Marshal(step)
			if err != nil {
				t.Fatal(err)
			}
			fmt.Fprintf(&paths, "    %s,\n", line)
		}
		paths.WriteString("  ],\n")
	})
	want := fmt.Sprintf(lessonScript, patch.AppendJSON(nil, &start.shown), &paths)
	if flag.Lookup("gametest.update").Value.String() == "true" {
		if err := os.WriteFile(lessonFile, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(lessonFile); err != nil || string(got) != want {
		t.Errorf("%s is not what the rules play; run the test with -gametest.update (%v)", lessonFile, err)
	}
}
