package bot

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

func (s scene) critique(t *testing.T, chosen string) yixing.Critique {
	t.Helper()
	view, legal := s.prompt(t)
	at := slices.IndexFunc(legal, func(a yixing.Action) bool { return a.String() == chosen })
	return judge(view, legal, legal[at], game.Budget{}, game.SeedOf(1).Rand()).(yixing.Critique)
}

func TestABlunderCostsMostAndAnEqualChoiceNothing(t *testing.T) {
	ready := scene{hand: "123m456p34789s11z4z"}
	blunder, slip := ready.critique(t, "discard 5p"), scene{hand: "123m456p346789s11z"}.critique(t, "discard 3s")
	if !blunder.Mistake || blunder.Best.Action != "discard 4z" || blunder.Cost <= slip.Cost ||
		blunder.Best.Prospect.Shanten != 0 || blunder.Chosen.Prospect.Shanten != 1 {
		t.Errorf("breaking a ready hand is judged as %+v, and a narrower wait as %+v", blunder, slip)
	}
	// Neither wind is the seat's own, and the two suits mirror each other.
	for hand, equals := range map[string][]string{
		"123m456p2378s99s34z": {"discard 3z", "discard 4z"},
		"1m456m1456p2378s99s": {"discard 1m", "discard 1p"},
	} {
		for _, action := range equals {
			if got := (scene{hand: hand}).critique(t, action); got.Mistake {
				t.Errorf("in %s, %s is called a mistake: %+v", hand, action, got)
			}
		}
	}
}

func TestAMistakeHasAReasonThatCanBeChecked(t *testing.T) {
	for _, c := range []struct{ hand, chosen, reason string }{
		{"123m456p34789s11z4z", "discard 5p", "closer"},
		{"123m456p346789s11z", "discard 3s", "wider"},
		{"123m456p345789s11z", "discard 3s", ""},
		{"34566m33p2334499s", "discard 9s", "pattern"},
	} {
		if got := (scene{hand: c.hand}).critique(t, c.chosen); got.Reason != c.reason || got.Mistake != (c.reason != "") {
			t.Errorf("in %s, %s is judged as %+v, want the reason %q", c.hand, c.chosen, got, c.reason)
		}
	}
}

func TestNoStepBackMakesAMistakeOfPassing(t *testing.T) {
	if got := (scene{hand: "257m127p2468s227z", offered: "5s", legal: "chow 456s,pass"}).critique(t, "pass"); got.Mistake {
		t.Errorf("passing is judged as %+v", got)
	}
}

func TestAWaitSaysHowItWins(t *testing.T) {
	house, _ := yixing.NewHouse(nil)
	hand, unseen := mustHand(t, "23m456p789s11s"), mustHand(t, "111m4m")
	chow := []yixing.Set{{Kind: yixing.Chow, Tile: 9}}
	for flowers, want := range []yixing.Wait{{Wins: "not_yet", Lacks: 2}, {Wins: "not_yet", Lacks: 1}, {Wins: "self_drawn", Lacks: 1}, {Wins: "discard"}} {
		got := house.Prospect(hand, chow, 1, flowers, &unseen, 0)
		want.Wanted, want.Flowers, want.SelfDrawnFlowers = yixing.Wanted{Tile: "1m", Unseen: 3}, flowers, flowers
		if len(got.Waits) != 2 || got.Waits[0] != want || got.Unseen != 4 || got.Concealed {
			t.Errorf("with %d flowers: %+v, want first %+v", flowers, got, want)
		}
	}
	if got := house.Prospect(hand, chow, 1, 3, &unseen, 1).Waits[0]; got.Wins != "self_drawn" || !got.Passed {
		t.Errorf("a tile that was passed: %+v", got)
	}
}

// watcher shows each of a bot's prompts to a function.
type watcher struct {
	Strategy
	see func(*yixing.View, []yixing.Action, *rand.Rand)
}

func (w watcher) Choose(view *yixing.View, legal []yixing.Action, budget game.Budget, rng *rand.Rand) yixing.Action {
	w.see(view, legal, rng)
	return w.Strategy.Choose(view, legal, budget, rng)
}

func TestAHintIsLegalAndValuesEveryAction(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	for _, options := range []game.Options{nil, {game.Preset: "rulebook", "thirteen_unrelated": true}} {
		against(t, options, watcher{Greedy{}, func(view *yixing.View, legal []yixing.Action, rng *rand.Rand) {
			h, given := hint(view, legal, game.Budget{}, rng).(yixing.Hint)
			if !given && isShort(view) {
				return
			}
			if !slices.ContainsFunc(legal, func(a yixing.Action) bool { return a.String() == h.Suggestion }) ||
				len(h.Choices) != len(legal) && view.Step != yixing.LastTileOffered {
				t.Fatalf("for %v the hint is %+v", legal, h)
			}
		}}, 4)
	}
}

func TestNoHintUntilFlowersAreReplaced(t *testing.T) {
	var view yixing.View
	view.Hands[0].Tiles, _ = mahjong.ParseHand("123m456p789s1122z")
	view.Hands[0].Tiles[0], view.Hands[0].Flowers = 0, 1
	if h := hint(&view, nil, game.Budget{}, game.SeedOf(0).Rand()); h != nil {
		t.Errorf("twelve tiles and a flower have the hint %+v", h)
	}
}

// benchmarkPrompts times work on each of one seat's prompts, a hand an operation.
func benchmarkPrompts(b *testing.B, work func(*yixing.View, []yixing.Action, *rand.Rand)) {
	var total, longest, longestHand time.Duration
	prompts := 0
	timed := watcher{thinker{normal, balanced}, func(view *yixing.View, legal []yixing.Action, rng *rand.Rand) {
		start := time.Now()
		work(view, legal, rng)
		took := time.Since(start)
		total, longest, prompts = total+took, max(longest, took), prompts+1
	}}
	rules, _, _ := yixing.Definition.Open(yixing.Seats, nil)
	driver, rng := game.Drive(rules), game.SeedOf(0).Rand()
	for n := uint64(0); b.Loop(); n++ {
		before := total
		driver.Restart()
		driver.Deal(game.SeedOf(n))
		if err := driver.Finish([]Strategy{timed, Greedy{}, Greedy{}, Greedy{}}, rng); err != nil {
			b.Fatal(err)
		}
		longestHand = max(longestHand, total-before)
	}
	b.ReportMetric(total.Seconds()*1000/float64(prompts), "mean-ms")
	b.ReportMetric(longest.Seconds()*1000, "longest-ms")
	b.ReportMetric(longestHand.Seconds()*1000, "longest-hand-ms")
}

func BenchmarkHardDecision(b *testing.B) {
	benchmarkPrompts(b, func(view *yixing.View, legal []yixing.Action, rng *rand.Rand) {
		hard{balanced}.Choose(view, legal, game.Budget{}, rng)
	})
}

func BenchmarkMasterDecision(b *testing.B) {
	benchmarkPrompts(b, func(view *yixing.View, legal []yixing.Action, rng *rand.Rand) {
		master{balanced}.Choose(view, legal, game.Budget{}, rng)
	})
}

func BenchmarkHint(b *testing.B) {
	benchmarkPrompts(b, func(view *yixing.View, legal []yixing.Action, rng *rand.Rand) { hint(view, legal, game.Budget{}, rng) })
}

func BenchmarkReview(b *testing.B) {
	benchmarkPrompts(b, func(view *yixing.View, legal []yixing.Action, rng *rand.Rand) {
		judge(view, legal, legal[0], game.Budget{}, rng)
	})
}
