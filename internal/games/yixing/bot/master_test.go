package bot

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/yixing"
)

func TestTheWeightsFitTheNets(t *testing.T) {
	var saved bytes.Buffer
	if err := learned().Save(&saved); err != nil || !bytes.Equal(saved.Bytes(), weights) {
		t.Errorf("the nets hold %d bytes, and the file %d: %v", saved.Len(), len(weights), err)
	}
}

// spying plays as normal, and hears of each of its seat's turns.
type spying struct {
	Strategy
	see func(view *yixing.View)
}

func (s spying) Choose(view *yixing.View, legal []yixing.Action, budget game.Budget, rng *rand.Rand) yixing.Action {
	if view.Step == yixing.Playing {
		s.see(view)
	}
	return s.Strategy.Choose(view, legal, budget, rng)
}

// The master's edge is too small to show in a quick test, but what it comes from is not.
func TestTheReaderForetellsWaitsBetterThanRulesOfThumb(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	rules, _, err := yixing.Definition.Open(yixing.Seats, nil)
	if err != nil {
		t.Fatal(err)
	}
	d, usual := game.Drive(rules), Named("normal")
	var read, thumb float32
	spy := spying{usual, func(view *yixing.View) {
		a := newAppraisal(view, 1, game.Budget{}, game.Seed{}.Rand())
		r := a.read(learned().Reader)
		for tile := range (allKinds &^ byCount(view.Hand())[0]).All() {
			var wins float32
			for seat := 1; seat < yixing.Seats; seat++ {
				var rival yixing.View
				rules.View(&d.State, game.Viewer{Seat: seat}, &rival)
				if hand := positionOf(&rival); a.house.Waits(&hand.hand, hand.declaredSets()).Has(tile) {
					wins = 1
				}
			}
			readOff, thumbOff := r.risks[tile].chance-wins, float32(a.thumb.danger[tile].chance)/1000-wins
			read, thumb = read+readOff*readOff, thumb+thumbOff*thumbOff
		}
	}}
	for hand := range uint64(300) {
		d.Restart()
		d.Deal(game.SeedOf(hand))
		if err := d.Finish([]Strategy{spy, usual, usual, usual}, game.SeedOf(hand).Rand()); err != nil {
			t.Fatal(err)
		}
	}
	if t.Logf("squared errors: %.1f read, %.1f by rule of thumb", read, thumb); read >= thumb {
		t.Error("the reader is no better")
	}
}

func TestTheMasterWeighsTheHousesValues(t *testing.T) {
	for _, test := range []struct {
		options             game.Options
		hand, usual, bolder string
	}{
		{game.Options{"full_flush_flowers": 24}, "111234567899m44z", "discard 9m", "discard 4z"},
		{game.Options{"all_honours_flowers": 39}, "11122233z456z123m", "discard 6z", "discard 1m"},
		{game.Options{"seven_pairs_flowers": 30}, "1122m3344p567s89s1z", "discard 1m", "discard 5s"},
	} {
		lead := func(options game.Options) (points float32) {
			view, legal := scene{options: options, hand: test.hand}.prompt(t)
			a := learned().appraiser(view, 1, game.SeedOf(1).Rand())()
			for _, action := range legal {
				points += map[string]float32{test.bolder: 1, test.usual: -1}[action.String()] * a.of(action).points
			}
			return points
		}
		if before, after := lead(nil), lead(test.options); after < before+1 {
			t.Errorf("%s leads %s by %v, and under %v by %v", test.bolder, test.usual, before, test.options, after)
		}
	}
}
