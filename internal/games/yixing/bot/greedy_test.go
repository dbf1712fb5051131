package bot

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

// Every figure that was measured against Greedy depends on these digests of its play.
func TestGreedyIsFrozen(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	for preset, want := range map[string]string{"standard": "1d647692d45044d2", "rulebook": "a5a5e188fe65a47a"} {
		digest, play := sha256.New(), selfPlay(t, game.Options{game.Preset: preset}, Greedy{})
		for n := range 1000 {
			state := play(n)
			for _, discard := range state.Discards() {
				fmt.Fprint(digest, discard.Seat, discard.Tile, discard.Claimed)
			}
			fmt.Fprintln(digest, state.TilesLeft, state.Scores)
		}
		if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != want {
			t.Errorf("%s: the digest is %s, want %s", preset, got, want)
		}
	}
}

func TestGreedyWeighsClaimsBeforeItsDealtFlowersAreReplaced(t *testing.T) {
	pung, pass := yixing.Action{Verb: yixing.DoPung, Tile: mahjong.Red}, yixing.Action{Verb: yixing.DoPass}
	for hand, want := range map[string]yixing.Action{
		"123m456p28s1177z": pung,
		"123m456p2s1177z":  pung,
		"123m456p1177z":    pung,
		"123456m456p777z":  pass,
	} {
		tiles, err := mahjong.Parse(hand)
		if err != nil {
			t.Fatal(err)
		}
		var view yixing.View
		view.Step, view.Last = yixing.Claiming, yixing.Played{Tile: mahjong.Red, Seat: 1}
		for _, tile := range tiles {
			view.Hand()[tile]++
		}
		view.Hands[0].Flowers = 1<<(13-len(tiles)) - 1
		if got := (Greedy{}).Choose(&view, []yixing.Action{pung, pass}, game.Budget{}, nil); got != want {
			t.Errorf("%s: got %v, want %v", hand, got, want)
		}
	}
}
