package yixing

import (
	"strings"
	"testing"

	"github.com/parlor/parlor/mahjong"

	"github.com/parlor/parlor/game"
)

const (
	chows3m  = "1245m159p159s123z"
	pungs3m  = "339m159p159s1234z"
	kongs3m  = "333m159p159s1234z"
	waits36m = "45m123456p789s66z"
	// spare is wall enough for a few turns, and of use to nobody.
	spare = " 8m8p8s7z 8m8p8s7z"
)

func TestRankDecidesInAnyOrder(t *testing.T) {
	for _, test := range []struct {
		answers [3]string
		step    Step
		turn    int
	}{
		{[3]string{"1 chow 345m", "2 pung 3m", "3 win"}, Ended, 3},
		{[3]string{"1 chow 345m", "2 pung 3m", "3 pass"}, Playing, 2},
		{[3]string{"1 chow 345m", "2 pass", "3 pass"}, Playing, 1},
	} {
		for _, order := range []string{"012", "021", "102", "120", "201", "210"} {
			r := arrange(t, nil, "3m"+spare, "", chows3m, pungs3m, waits36m).pass(1)
			r.offers(1, "chow 123m, chow 234m, chow 345m, pass").offers(2, "pung 3m, pass").offers(3, "win, pass")
			for _, i := range order {
				if r.State.Step == Claiming {
					r.play(test.answers[i-'0'])
				}
			}
			r.equal(order, []any{r.State.Step, r.State.Turn}, []any{test.step, test.turn})
			r.equal("the river", r.board(0).Seats[0].River, []RiverTile{{mahjong.Tile(2), true}})
		}
	}
}

func TestPromptsCloseOnlyWhenNoAnswerMatters(t *testing.T) {
	r := arrange(t, nil, "3m"+spare, "", chows3m, pungs3m, waits36m).pass(1).play("2 pung 3m")
	r.equal("the prompts", r.Rules.Waiting(&r.State).List(), []int{1, 3}).equal("sealed", r.board(2).Sealed, "pung 3m")
	r.play("3 pass").turn(2)
}

func TestNearestWinnerWinsAlone(t *testing.T) {
	deal := func() *rig { return arrange(t, nil, "8m8p3m"+spare, waits36m, waits36m, "", waits36m).pass(3) }
	deal().play("1 win", "0 win", "3 win").pays(0, 0, -4, 4)
	deal().play("1 win", "3 pass", "0 win").pays(4, 0, -4, 0)
	deal().play("3 win").pays(0, 0, -4, 4)
}

func TestOnlyTheNextSeatChows(t *testing.T) {
	arrange(t, nil, "3m"+spare, "", "", "3345m159p159s123z", chows3m).pass(1).
		offers(2, "pung 3m, pass").offers(3, "").
		refuses("2 chow 345m", "only the seat after").refuses("2 pung 4m", "on offer is 3m").
		refuses("2 kong 3m", "do not hold").refuses("2 win", "does not complete").refuses("2 discard 3m", "you may pung 3m, pass")
}

func TestNoKongStraightAfterAClaim(t *testing.T) {
	arrange(t, nil, "3m"+spare, "", "", "333m2222p159s123z").pass(1).play("2 pung 3m").turn(2).offers(2, "").
		refuses("2 kong 2p", "must discard").refuses("2 win", "must discard").refuses("2 discard 7s", "hold no 7s")
}

func TestBanAfterAChow(t *testing.T) {
	chow := func(options game.Options, run string) *rig {
		return arrange(t, options, "4m"+spare, "", "1234567m159p159s").pass(1).play("1 chow " + run)
	}
	r := chow(nil, "456m").refuses("1 discard 4m", "after that chow")
	r.equal("the ban", r.board(1).Banned, []string{"4m"}).equal("another's ban", r.board(2).Banned, []string{})
	r.play("1 discard 7m").pass(3).turn(1).play("1 discard 4m")
	for run, want := range map[string][]string{"456m": {"4m", "7m"}, "345m": {"4m"}, "234m": {"1m", "4m"}} {
		r := chow(game.Options{"chow_ban": "both_ends"}, run)
		r.equal(run, r.board(1).Banned, want).refuses("1 discard "+want[0], "after that chow")
	}
}

func TestChowMustLeaveADiscard(t *testing.T) {
	// Seat 1 pungs three dragons, and is left with 3345m.
	fourthSet := func(options game.Options) *rig {
		r := arrange(t, options, "5z8m8p6z8m8p7z8m8p3m8s8s", "", "3345m556677z159s")
		for _, tiles := range []string{"5z1s", "6z5s", "7z9s"} {
			r.pass(1).play("1 pung "+tiles[:2], "1 discard "+tiles[2:]).pass(2)
		}
		return r.pass(1)
	}
	fourthSet(nil).offers(1, "win, pung 3m, pass").refuses("1 chow 345m", "leave you no tile")
	fourthSet(game.Options{"chow_ban": "both_ends"}).play("1 chow 345m", "1 discard 3m")
}

func TestPassedPungIsBannedUntilTheNextDraw(t *testing.T) {
	arrange(t, nil, "3m3m"+spare, "", "", "3345m159p159s123z").pass(1).play("2 pass").pass(1).
		offers(2, "chow 345m, pass").refuses("2 pung 3m", "passed a pung")
	arrange(t, nil, "3m8m8p3m"+spare, "", "", pungs3m).pass(1).play("2 pass").pass(3).offers(2, "pung 3m, pass")
	// A chow is a pass of the pung, and is no draw.
	arrange(t, nil, "3m3m"+spare, "", "3345m159p159s123z").pass(1).play("1 chow 345m", "1 discard 1z").pass(1).turn(3)
}

func TestPassedWinIsBannedUntilTheNextDraw(t *testing.T) {
	r := arrange(t, nil, "3m3m6m8m3m"+spare, "", "", "", waits36m).pass(1).play("3 pass").pass(1).turn(2)
	r.equal("the reason", r.board(3).NoWin, NoWin{Reason: "passed", Tile: "3m", By: "discard", Needs: 3, Has: 4})
	r.pass(1).offers(3, "win, chow 456m, pass").play("3 pass").pass(2).offers(3, "win, pass")

	// A self-drawn win can be passed too.
	r = arrange(t, nil, "3m3m"+spare, waits36m).offers(0, "win").pass(2).turn(2)
	r.equal("the reason", r.board(0).NoWin.Reason, "passed")

	// So is a win for which a lesser claim was made.
	r = arrange(t, game.Options{"min_discard": 0}, "3m3m"+spare, "", "12345m123p789s66z").pass(1)
	r.play("1 chow 345m", "1 discard 1p").equal("passed", r.State.private[1].PassedWins.String(), "3m")
}

func TestBeingOutrankedOrUnderTheMinimumIsNoPass(t *testing.T) {
	r := arrange(t, nil, "3m"+spare, "", chows3m, pungs3m).pass(1).play("1 chow 345m", "2 pung 3m")
	r.turn(2).equal("bans", r.State.private[1].PassedPungs|r.State.private[1].PassedWins, 0)
	r = arrange(t, game.Options{"min_discard": 5}, "3m"+spare, "", "", waits36m).pass(1)
	r.equal("bans", r.State.private[2].PassedWins, 0)
}

func TestOnlyItsOwnerIsToldWhyAHandCannotWin(t *testing.T) {
	options := game.Options{"min_discard": 5, "min_self_drawn": 6}
	r := arrange(t, options, "3m8m8p8s7z8m6m"+spare, "", "", waits36m).pass(2).turn(2)
	r.equal("the reason", r.board(2).NoWin, NoWin{Reason: "minimum", Tile: "3m", By: "discard", Needs: 5, Has: 4})
	r.pass(1).equal("after its discard", r.board(2).NoWin, nil).pass(3)
	r.equal("the reason", r.board(2).NoWin, NoWin{Reason: "minimum", Tile: "6m", By: "self", Needs: 6, Has: 4})
	r.offers(2, "").refuses("2 win", "needs 6 flowers, and the hand has 4")

	other := arrange(t, options, "3m8m8p8s7z8m6m"+spare).pass(6)
	r.equal("what seat 1 was sent", r.heard[1], other.heard[1])
	r.equal("times told", strings.Count(strings.Join(r.heard[2], ""), `"kind":"no_win"`), 2)
}

func TestAnOldDenialNeverStandsBesideAWin(t *testing.T) {
	r := arrange(t, game.Options{"min_discard": 5}, "3m8m6m"+spare, "", "", waits36m).pass(1)
	r.equal("the reason", r.board(2).NoWin.Reason, "minimum").pass(1).offers(2, "win")
	r.equal("beside a self-drawn win", r.board(2).NoWin, nil).play("2 win").equal("after it", r.board(2).NoWin, nil)

	r = arrange(t, nil, "3m3m6m"+spare, "", "", "", waits36m).pass(1).play("3 pass").pass(1)
	r.equal("the reason", r.board(3).NoWin.Reason, "passed").pass(1).offers(3, "win, chow 456m, pass")
	r.equal("beside a win on a discard", r.board(3).NoWin, nil)
}

func TestOffersAndPassesLeaveNoTrace(t *testing.T) {
	asked := arrange(t, nil, "3m"+spare, "", chows3m, pungs3m, waits36m).pass(1)
	asked.equal("the tempo", asked.Rules.(*Rules).Tempo(&asked.State).Secret, true).play("2 pass", "1 pass", "3 pass")
	asked.equal("what the discarder was sent", asked.heard[0], arrange(t, nil, "3m"+spare).pass(1).heard[0])
}

func TestAnAddedKongCanBeRobbed(t *testing.T) {
	addKong := func(options game.Options) *rig {
		r := arrange(t, options, "3m8m8p8s3m"+spare+"2s", "", pungs3m, "", waits36m).pass(1)
		return r.play("3 pass", "1 pung 3m", "1 discard 1z").pass(3).offers(1, "kong 3m").play("1 kong 3m")
	}
	r := addKong(nil).offers(3, "win, pass").refuses("3 chow 345m", "only to win")
	r.equal("the tile on offer", r.board(0).Last, LastTile{Tile: "3m", Seat: 1, Kong: true})
	r.play("3 win").pays(0, -24, 0, 24).equal("the set", r.board(0).Seats[1].Sets[0].Kind, "pung")
	addKong(byRulebook).play("3 win").pays(0, -12, 0, 12)

	seat := addKong(nil).play("3 pass").turn(1).board(1).Seats[1]
	r.equal("the set", seat.Sets, []ShownSet{{"added_kong", []string{"3m", "3m", "3m", "3m"}, 0, 0}})
	r.equal("the replacement", seat.Drawn, "2s")
}

func TestOtherKongsCannotBeRobbed(t *testing.T) {
	r := arrange(t, nil, "3m"+spare+"2s", kongs3m, waits36m).play("0 kong 3m").turn(0)
	r.equal("the set", r.board(1).Seats[0].Sets, []ShownSet{{"concealed_kong", []string{"3m", "3m", "3m", "3m"}, -1, -1}})
	r = arrange(t, nil, "3m"+spare+"2s", "", chows3m, kongs3m, waits36m).pass(1).offers(2, "kong 3m, pung 3m, pass")
	r.play("1 chow 123m", "2 kong 3m", "3 pass").turn(2).equal("the replacement", r.board(2).Seats[2].Drawn, "2s")
}
