package disland

import (
	"errors"
	"maps"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
)

func wantRefusal(t *testing.T, err error, reason string) {
	t.Helper()
	if refusal, ok := errors.AsType[*game.Refusal](err); !ok || !strings.Contains(refusal.Message, reason) {
		t.Errorf("got %v, want a refusal that says %q", err, reason)
	}
}

func TestOptionsThatCannotWork(t *testing.T) {
	for _, c := range []struct {
		seats   int
		options game.Options
		reason  string
	}{
		{5, game.Options{"turns": 19}, "from 1 to 18, not 19: there can be no more turns than cells"},
		{6, game.Options{"turns": 37}, "from 1 to 36, not 37"},
		{3, game.Options{"lives": 0}, "from 1 to 9, not 0"},
		{8, game.Options{"handgun_copies": 0}, "as many weapon cards, not 7"},
		{8, game.Options{"charm_copies": 0, "levitate_copies": 8}, "as many mutation cards, not 7"},
	} {
		_, _, err := Definition.Open(c.seats, c.options)
		wantRefusal(t, err, c.reason)
	}
}

func TestDealsUseTheHostsDecks(t *testing.T) {
	for _, c := range []struct {
		options            game.Options
		weapons, mutations int
		most               map[string]int
	}{
		{nil, 8, 8, nil},
		{game.Options{"extra_deck": true}, 8, 16, nil},
		{game.Options{"handgun_copies": 0, "molotov_copies": 2, "charm_copies": 3}, 7, 8, map[string]int{"handgun": 0, "molotov": 2, "charm": 3}},
	} {
		rules, _, err := Definition.Open(8, c.options)
		if err != nil {
			t.Fatal(err)
		}
		most := map[string]int{}
		for seed := range uint64(100) {
			deal, copies := rules.Deal(&State{}, game.SeedOf(seed).Dice(0), nil)[0].Deal, map[string]int{}
			for seat, weapon := range deal.Weapons {
				copies[weapon.String()]++
				copies[deal.Mutations[seat].String()]++
			}
			for card, count := range copies {
				most[card] = max(most[card], count)
			}
		}
		want := maps.Clone(most)
		for card := range want {
			want[card] = max(1, c.most[card])
		}
		if len(most) != c.weapons+c.mutations || !maps.Equal(most, want) {
			t.Errorf("%v dealt at most %v", c.options, most)
		}
	}
}

func TestIllegalAnswersNameTheRule(t *testing.T) {
	r := rig{t: t}
	r.deal([]string{"/", "/", "/"})
	r.run("set cells 0 0 7")
	r.run("begin AMM")
	r.until("attack")
	wantRefusal(t, r.Act(0, Action{Verb: DoAttack, Number: 2}), "on the same cell")
	wantRefusal(t, r.Act(0, Action{Verb: DoAttack, Number: 255}), "on the same cell")
	wantRefusal(t, r.Act(0, Action{Verb: DoMove}), "attack nobody or attack N")
}

func TestWinRatesCountOneGame(t *testing.T) {
	s := State{Public: Public{Shares: [MaxSeats]int{3 * wholeWin}, Outcome: &Outcome{Winners: []int{0, 1}, Players: []Reckoning{{Rank: 1}}}}}
	notes := map[string]float64{}
	measure(&s, 0, func(name string, value float64) { notes[name] = value })
	if got := notes["seat_1_win_rate"]; got != 0.5 {
		t.Errorf("a shared win late in a match counts %v, want 0.5", got)
	}
}
