package bot

import (
	"testing"

	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

func TestNoBotOrCoachCountsOnAFifthCopy(t *testing.T) {
	for hand, set := range map[string]yixing.Set{
		"123456789p5m":   {Kind: yixing.Pung, Tile: mahjong.NewTile(mahjong.Characters, 5)},
		"13m456p789s11z": {Kind: yixing.ConcealedKong, Tile: mahjong.NewTile(mahjong.Characters, 2)},
	} {
		tiles, err := mahjong.ParseHand(hand)
		if err != nil {
			t.Fatal(err)
		}
		p := position{hand: tiles, sets: [4]yixing.Set{set}, declared: 1}
		planned, told := p.toSets(), prospect(&yixing.View{}, p)
		if planned.shanten != 1 || told.Shanten != 1 || planned.improving.Len() != len(told.Improving) {
			t.Errorf("%s beside %v is planned as %+v and told as %+v, want one from ready", hand, set, planned, told)
		}
	}
}
