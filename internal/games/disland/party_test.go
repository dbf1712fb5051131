package disland

import (
	"slices"
	"testing"

	"github.com/parlor/parlor/game"
)

func TestThePartyStartsScatteredRoundTheCentre(t *testing.T) {
	for seats := 3; seats <= MaxSeats; seats++ {
		rules, _, err := Definition.Open(seats, game.Options{game.Preset: party})
		if err != nil {
			t.Fatal(err)
		}
		var firsts game.Seats
		var starts Cells
		for seed := range uint64(100) {
			d := game.Drive(rules)
			d.Deal(game.SeedOf(seed))
			var taken Cells
			for _, player := range d.State.Players[:seats] {
				taken = taken.With(player.Cell)
			}
			if taken.Has(Centre) || taken.Len() != min(seats, tinyIsland-1) {
				t.Fatalf("%d players start on %v", seats, slices.Collect(taken.All()))
			}
			firsts, starts = firsts.With(d.State.First), starts.With(d.State.Players[0].Cell)
		}
		if firsts != game.Everyone(seats) || starts.Len() != tinyIsland-1 {
			t.Errorf("of %d players, %v went first, and seat 0 started on %v", seats, firsts.List(), slices.Collect(starts.All()))
		}
	}
}

func TestIllegalAnswersNameThePartyRule(t *testing.T) {
	r := rig{t: t, options: game.Options{game.Preset: party}}
	r.deal([]string{"/", "/", "/", "/"})
	r.run("set cells 1 0 2 4")
	r.run("begin AMMM")
	r.until("attack")
	wantRefusal(t, r.Act(0, Action{Verb: DoAttack, Number: 3}), "on the same cell or the next")
}

func TestTheCentreRateCountsAttacksFromItOrOnIt(t *testing.T) {
	r := rig{t: t, options: game.Options{game.Preset: party, "turns": 1}}
	r.deal([]string{"/", "/", "/", "/"})
	r.run("set cells 0 1 2 1")
	r.run("turn AAAA, 0 attack 1, 1 attack 0, 2 attack 1, 3 attack nobody")
	notes := map[string][]float64{}
	measure(&r.State, 3, func(name string, value float64) { notes[name] = append(notes[name], value) })
	// The log runs backward. Seat 3 was asked for a card, a mutation card and a target.
	for name, want := range map[string][]float64{"centre_attack_rate": {0, 1, 1}, "mean_attacks": {0}, "mean_answers": {3}} {
		if !slices.Equal(notes[name], want) {
			t.Errorf("%s is %v, want %v", name, notes[name], want)
		}
	}
}
