package yixing

import (
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
)

func TestTheDealerStaysOrPasses(t *testing.T) {
	hand := func(options game.Options, standing Standing, ending ...string) *rig {
		r := arrange(t, options, "3m", waits36m, waits36m)
		r.State.Standing = standing
		return r.play(ending...)
	}
	next := func(r *rig, want ...int) {
		r.Helper()
		r.equal("the phase", r.Rules.Phase(&r.State), game.Undealt)
		r.Deal(game.SeedOf(1))
		b := r.board(0)
		r.equal("hand, round, dealer and streak", []int{b.Hand, b.Round, b.Dealer, b.Streak}, want)
		r.equal("the dealer's wind", b.Seats[b.Dealer].Wind, "east")
	}
	over := func(r *rig) { r.Helper(); r.equal("the phase", r.Rules.Phase(&r.State), game.Over) }
	loses, draws := []string{"0 discard 3m", "1 win"}, []string{"0 discard 6z"}
	last := Standing{Played: 5, Passes: 3, Streak: 2}

	next(hand(nil, last, "0 win").pays(144, -48, -48, -48), 7, 1, 0, 3)
	next(hand(nil, last, draws...).drawnHand(), 7, 1, 0, 3)
	over(hand(nil, last, loses...).pays(-12, 12, 0, 0))
	next(hand(game.Options{"rounds": 2}, last, loses...), 7, 2, 1, 0)
	next(hand(game.Options{"hands": 7}, last, loses...), 7, 2, 1, 0)
	over(hand(game.Options{"hands": 6}, last, draws...))
	next(hand(byRulebook, Standing{Passes: 14}, loses...), 2, 4, 1, 0)
	over(hand(byRulebook, Standing{Passes: 15}, loses...))
}

func TestTheFirstDealerIsRandom(t *testing.T) {
	var dealers game.Seats
	for n := range uint64(30) {
		dealers = dealers.With(new(Rules).Deal(&State{}, game.SeedOf(n).Dice(0), nil)[0].deal.Dealer)
	}
	if dealers != game.Everyone(Seats) {
		t.Errorf("only seats %v dealt", dealers.List())
	}
}

func TestTheResultIsItemised(t *testing.T) {
	r := arrange(t, nil, "7z"+spare+"2z", "", "222m11122z5577z1f").pass(1)
	r.equal("another's hand", r.board(0).Seats[1].Hand, []string{}).play("1 win")
	none, board := []string{}, r.board(game.Spectator)
	r.equal("the result", board.Result, Result{Payments: []int{-22, 22, 0, 0}, Win: &ShownWin{
		Seat: 1, By: "discard", From: 0, Tile: "7z",
		Bill: Bill{Flowers: 22, Points: 22, Multipliers: []MultiplierLine{}, Lines: []FlowerLine{
			{ItemConcealed, none, "", 4},
			{ItemAllPungs, none, "", 6},
			{ItemHalfFlush, none, "", 6},
			{ItemOverlap, none, "", -2},
			{ItemConcealedPung, []string{"1z", "1z", "1z"}, "wind", 2},
			{ItemConcealedPung, []string{"2z", "2z", "2z"}, "seat_wind", 3},
			{ItemExposedPung, []string{"7z", "7z", "7z"}, "dragon", 2},
			{ItemFlowerTiles, []string{"1f"}, "", 1},
		}},
	}})
	r.equal("the winning tile", board.Seats[1].Drawn, "7z").equal("a loser's hand", len(board.Seats[3].Hand), 13)
}

func TestArraysAreNeverNull(t *testing.T) {
	r := arrange(t, nil, "3m"+spare, "", chows3m, "", waits36m).pass(1).play("3 pass", "1 chow 123m", "1 discard 1z")
	r.Restart()
	nullable := strings.NewReplacer(`"last":null`, "", `"no_win":null`, "", `"result":null`, "")
	for _, message := range append(r.heard[1], asJSON(r.board(game.Spectator))) {
		if strings.Contains(nullable.Replace(message), "null") {
			t.Fatal(message)
		}
	}
}

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		" Discard  5M ": "discard 5m", "chow 5m3m4m": "chow 345m", "pung 中": "pung 7z", "WIN": "win",
		"chow 346m": "three tiles in a row", "chow 123z": "three tiles in a row", "discard": "name one tile",
		"discard 1f": "flower tiles", "win 5m": "takes no tile", "ron": "must be one of",
	} {
		action, err := parseAction(text)
		if err == nil && action.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q reads as %v, %v; want %s", text, action, err, want)
		}
	}
}

func TestDamagedEventsAreRefused(t *testing.T) {
	for _, stored := range []string{
		`{}`, `{"kind":"riichi"}`, `{"kind":"deal"}`, `{"kind":"draw","seat":1}`, `{"kind":"draw","seat":4,"tile":"1m"}`,
		`{"kind":"offer","offer":"all"}`, `{"kind":"claim"}`, `{"kind":"discard","tile":"1f"}`,
		`{"kind":"end","outcome":{"win":{"seat":7}}}`,
	} {
		if err := new(Event).UnmarshalJSON([]byte(stored)); err == nil {
			t.Errorf("%s was accepted", stored)
		}
	}
}

func TestEveryOptionChangesTheHouse(t *testing.T) {
	houses := map[House]bool{}
	for _, option := range append(Options(), game.Option{}) {
		options := game.Options{}
		switch value := option.Default.(type) {
		case bool:
			options[option.Name] = !value
		case int:
			options[option.Name] = option.Min + (value+1-option.Min)%(option.Max+1-option.Min)
		case string:
			options[option.Name] = option.Choices[1]
		}
		house, err := NewHouse(options)
		if err != nil || houses[house] {
			t.Errorf("%v makes no house of its own: %v", options, err)
		}
		houses[house] = true
	}
}
