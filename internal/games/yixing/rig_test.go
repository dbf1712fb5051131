package yixing

import (
	"cmp"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/mahjong"
)

// idle is a hand that can claim nothing.
const idle = "159m159p159s1234z"

var byRulebook = game.Options{game.Preset: rulebook}

// rig plays an arranged deal in which seat 0 is the dealer.
type rig struct {
	*testing.T
	*game.Driver[State, Action, Event, View]
	// heard holds every view and told event that each seat was sent.
	heard [Seats][]string
	shown [Seats]string
}

// arrange deals these hands, idle for "", and leaves only the given wall, front to back.
func arrange(t *testing.T, options game.Options, wall string, hands ...string) *rig {
	t.Helper()
	rules, _, err := Definition.Open(Seats, options)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{T: t, Driver: game.Drive(rules)}
	var tiles []mahjong.Tile
	for _, hand := range append(hands, make([]string, Seats-len(hands))...) {
		if tiles = append(tiles, r.tiles(cmp.Or(hand, idle))...); len(tiles)%handSize != 0 {
			t.Fatalf("%s is not 13 tiles", hand)
		}
	}
	d := &deal{}
	left := copy(d.Wall[copy(d.Wall[:], tiles):], r.tiles(wall))
	rules.Apply(&r.State, Event{kind: dealt, deal: d})
	r.State.TilesLeft, r.OnEvent = left, r.listen
	r.Inject()
	return r
}

func (r *rig) tiles(text string) []mahjong.Tile {
	r.Helper()
	tiles, err := mahjong.Parse(text)
	if err != nil {
		r.Fatal(err)
	}
	return tiles
}

func (r *rig) listen(e Event) {
	for seat := range r.heard {
		if told := r.Rules.(*Rules).Tell(&r.State, e, game.Viewer{Seat: seat}); told != nil {
			r.heard[seat] = append(r.heard[seat], asJSON(told))
		}
		if board := asJSON(r.board(seat)); board != r.shown[seat] {
			r.heard[seat], r.shown[seat] = append(r.heard[seat], board), board
		}
	}
}

func (r *rig) board(seat int) *Board {
	var view View
	r.Rules.View(&r.State, game.Viewer{Seat: seat}, &view)
	return r.Rules.(*Rules).Show(&view).(*Board)
}

// try takes a move such as "2 pung 5m".
func (r *rig) try(move string) error {
	action, err := r.Rules.(*Rules).Parse(move[2:])
	if err != nil {
		return err
	}
	return r.Act(int(move[0]-'0'), action)
}

func (r *rig) play(moves ...string) *rig {
	r.Helper()
	for _, move := range moves {
		if err := r.try(move); err != nil {
			r.Fatalf("%s: %v", move, err)
		}
	}
	return r
}

// pass has the next seats each discard the tile that they drew.
func (r *rig) pass(turns int) *rig {
	r.Helper()
	for range turns {
		r.equal("the step", r.State.Step, Playing)
		if err := r.Act(r.State.Turn, Action{DoDiscard, r.State.hands[r.State.Turn].Drawn}); err != nil {
			r.Fatal(err)
		}
	}
	return r
}

func (r *rig) refuses(move, cause string) *rig {
	r.Helper()
	if err := r.try(move); err == nil || !strings.Contains(err.Error(), cause) {
		r.Fatalf("%s gave %v, want %q", move, err, cause)
	}
	return r
}

// offers checks a seat's legal actions, discards apart.
func (r *rig) offers(seat int, want string) *rig {
	r.Helper()
	var got []string
	if r.Rules.Waiting(&r.State).Has(seat) {
		for _, action := range r.Rules.Legal(&r.State, seat, nil) {
			if action.Verb != DoDiscard {
				got = append(got, action.String())
			}
		}
	}
	return r.equal("the offer", strings.Join(got, ", "), want)
}

func (r *rig) equal(what string, got, want any) *rig {
	r.Helper()
	if asJSON(got) != asJSON(want) {
		r.Fatalf("%s: got %s, want %s", what, asJSON(got), asJSON(want))
	}
	return r
}

func (r *rig) turn(seat int) *rig {
	r.Helper()
	return r.equal("the step and turn", []int{int(r.State.Step), r.State.Turn}, []int{int(Playing), seat})
}

func (r *rig) pays(payments ...int) *rig {
	r.Helper()
	return r.equal("the step", r.State.Step, Ended).equal("payments", r.board(game.Spectator).Result.Payments, payments)
}

func (r *rig) drawnHand() *rig {
	r.Helper()
	return r.pays(0, 0, 0, 0).equal("the win", r.board(game.Spectator).Result.Win, nil)
}

func (r *rig) times(want Times) *rig {
	r.Helper()
	return r.equal("the multipliers", r.State.Outcome.Win.Times, want)
}
