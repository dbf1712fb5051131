package yixing

import (
	"testing"

	"github.com/parlor/parlor/game"
)

const (
	// kongThen3m6m waits on 3m and 6m once it has made a kong of 2p.
	kongThen3m6m = "45m222p456789s66z"
	twoFlowers   = "159m159p159s12z12f"
)

func TestPlayGoesRoundFromTheDealer(t *testing.T) {
	r := arrange(t, nil, "2m3m4m6m7m"+spare)
	for i, tile := range []string{"2m", "3m", "4m", "6m", "7m"} {
		seat := r.turn(i % Seats).board(i % Seats).Seats[i%Seats]
		r.equal("the hand", []any{seat.Wind, seat.Drawn, seat.Concealed}, []any{windNames[i%Seats], tile, 13}).pass(1)
	}
}

func TestDealtFlowersBeforePlay(t *testing.T) {
	r := arrange(t, nil, "2m"+spare+"7s6s4s4f", "159m159p159s123z3f", "", twoFlowers).turn(0)
	east, west := r.board(0).Seats[0], r.board(2).Seats[2]
	r.equal("East", []any{east.Flowers, east.Drawn, r.State.hands[0].Tiles.String()},
		[]any{[]string{"3f", "4f"}, "2m", "1259m159p1459s123z"})
	r.equal("West", []any{west.Flowers, west.HasDrawn, r.State.hands[2].Tiles.String()},
		[]any{[]string{"1f", "2f"}, false, "159m159p15679s12z"})
}

func TestDealtFlowersOnTheFirstTurn(t *testing.T) {
	options := game.Options{"dealt_flowers": "first_turn"}
	r := arrange(t, options, "2m3m"+spare+"7s6s", "", twoFlowers)
	r.equal("before its turn", r.board(0).Seats[1].Flowers, []string{}).equal("held", r.board(1).Seats[1].Hand[11:], []string{"1f", "2f"})
	r.pass(1).turn(1).equal("after its draw", r.State.hands[1].Tiles.String(), "1359m159p15679s12z")

	r = arrange(t, options, "3m"+spare+"6s", "", "3345m159p159s12z1f").pass(1).play("1 chow 345m").turn(1)
	r.equal("after its claim", r.board(0).Seats[1].Flowers, []string{"1f"}).refuses("1 discard 3m", "after that chow")

	// Ten tiles and the discard make three sets and a pair, but the flowers still fill three places.
	arrange(t, options, "3m"+spare, "", "", "45m123456p66z123f").pass(1).turn(1)
}

func TestFlowerAfterFlower(t *testing.T) {
	r := arrange(t, nil, "1f"+spare+"3m3f2f", waits36m)
	r.equal("flowers", r.board(game.Spectator).Seats[0].Flowers, []string{"1f", "2f", "3f"}).equal("left", r.State.TilesLeft, 8)
	r.play("0 win").times(Times{Heavenly: 2}).pays(42, -14, -14, -14)
}

func TestFlowerAfterAKong(t *testing.T) {
	win := func(options game.Options, back string) *rig {
		return arrange(t, options, "2p"+spare+back, kongThen3m6m).play("0 kong 2p", "0 win")
	}
	ends := game.Options{"kong_bonus_carries": false}
	win(nil, "3m2f1f").times(Times{KongReplacement: 2}).pays(48, -16, -16, -16)
	win(ends, "3m1f").times(Times{})
	win(ends, "3m").times(Times{KongReplacement: 2})
	arrange(t, nil, "2p8m8p8m1f 7z3m7z", kongThen3m6m).play("0 kong 2p").pass(4).play("0 win").times(Times{})
}

func TestFirstDrawWins(t *testing.T) {
	arrange(t, nil, "8m3m"+spare, "", waits36m).pass(1).play("1 win").times(Times{Earthly: 2})
	arrange(t, byRulebook, "8m3m"+spare, "", waits36m).pass(1).play("1 win").times(Times{})
	arrange(t, nil, "2p3m"+spare, kongThen3m6m, waits36m).play("0 kong 2p").pass(1).play("1 win").times(Times{})
	arrange(t, nil, "8m8p8s7z3m2s", waits36m).pass(4).play("0 win").times(Times{})
}

func TestTheWallRunsOut(t *testing.T) {
	arrange(t, nil, "8m8p").pass(2).drawnHand()
	r := arrange(t, nil, "8m1f").pass(1).drawnHand()
	r.equal("a flower as the last tile", r.board(0).Seats[1].Flowers, []string{"1f"})
	arrange(t, nil, "2p1f", kongThen3m6m).play("0 kong 2p").drawnHand()
	arrange(t, nil, "2p", kongThen3m6m).offers(0, "").refuses("0 kong 2p", "wall is empty").play("0 discard 4m").drawnHand()
	arrange(t, nil, "2p3m", kongThen3m6m).play("0 kong 2p", "0 win").times(Times{KongReplacement: 2, LastTile: 2})
}

func TestTheLastDiscardCanOnlyWin(t *testing.T) {
	last := func(options game.Options) *rig {
		return arrange(t, options, "3m", "", chows3m, kongs3m, waits36m).pass(1).offers(1, "").offers(2, "")
	}
	last(nil).refuses("3 pung 3m", "only to win").play("3 win").pays(-4, 0, 0, 4)
	last(game.Options{"triple_last_discard": true}).play("3 win").pays(-12, 0, 0, 12)
	last(nil).play("3 pass").drawnHand()
}

func TestOptionalLastTile(t *testing.T) {
	options := game.Options{"last_tile": "optional"}
	offered := func() *rig { return arrange(t, options, "8m3m", waits36m).pass(1).offers(1, "draw, decline") }
	offered().play("1 decline", "2 decline", "3 decline", "0 decline").drawnHand()
	offered().play("1 decline", "2 decline", "3 decline", "0 draw", "0 win").times(Times{LastTile: 2})
	offered().play("1 draw").refuses("1 discard 1z", "win or discard it").play("1 discard 3m", "0 win")
	// A replacement is not offered, but binds the seat all the same.
	arrange(t, options, "1f8m").turn(0).refuses("0 discard 1z", "win or discard it")
}

func TestDefaultsAreSafe(t *testing.T) {
	check := func(r *rig, seat int, want string) {
		r.equal("the default", r.Rules.(*Rules).Default(&r.State, seat), want)
	}
	check(arrange(t, nil, "3m"+spare), 0, "discard 3m")
	check(arrange(t, nil, "3m"+spare, waits36m), 0, "win")
	r := arrange(t, nil, "3m"+spare, "", "", pungs3m, waits36m).pass(1)
	check(r, 2, "pass")
	check(r, 3, "win")
}
