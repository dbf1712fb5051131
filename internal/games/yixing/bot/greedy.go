package bot

import (
	"math"
	"math/rand/v2"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

// Greedy heads for the nearest winning shape, and heeds neither flowers nor danger. Other bots are
// measured against it, so its choices must never change.
type Greedy struct{}

// Choose relies on the order of the legal actions: a win, kongs, a pung, chows, then discards,
// each from the lowest tile.
func (Greedy) Choose(view *yixing.View, legal []yixing.Action, _ game.Budget, _ *rand.Rand) yixing.Action {
	switch {
	case legal[0].Verb == yixing.DoWin || legal[0].Verb == yixing.DoDraw:
		return legal[0]
	case view.Step == yixing.Playing:
		return greedyTurn(view, legal)
	default:
		return greedyClaim(view, legal)
	}
}

func greedyTurn(view *yixing.View, legal []yixing.Action) yixing.Action {
	kongs := 0
	for legal[kongs].Verb == yixing.DoKong {
		kongs++
	}
	discard, shanten := greedyDiscard(view, legal[kongs:])
	for _, kong := range legal[:kongs] {
		rest := *view.Hand()
		rest[kong.Tile] = 0
		if view.House.Shanten(&rest) <= shanten {
			return kong
		}
	}
	return discard
}

func greedyDiscard(view *yixing.View, discards []yixing.Action) (best yixing.Action, shanten int) {
	hand := *view.Hand()
	// No discard does better than this, so once it is reached only a better tie needs measuring.
	floor := max(view.House.Shanten(&hand), 0)
	shanten, bestTie := mahjong.Impossible, 0
	for _, discard := range discards {
		tie := greedyTie(view, discard.Tile)
		if shanten == floor && tie <= bestTie {
			continue
		}
		hand[discard.Tile]--
		left := view.House.Shanten(&hand)
		hand[discard.Tile]++
		if left < shanten || left == shanten && tie > bestTie {
			best, shanten, bestTie = discard, left, tie
		}
	}
	return best, shanten
}

// greedyTie is higher for a kind more often discarded, then for honours, then farther from 5.
func greedyTie(view *yixing.View, tile mahjong.Tile) int {
	const middle = 5
	return int(view.Discarded[tile])*(middle+1) + middle - edgeDistance(tile)
}

func greedyClaim(view *yixing.View, legal []yixing.Action) yixing.Action {
	claims, best := legal[:len(legal)-1], legal[len(legal)-1]
	hand := withStandIns(view.Hands[view.Seat])
	shanten := view.House.Shanten(&hand)
	for _, claim := range claims {
		set, rest := claim.Claim(view.Last), hand
		set.TakeFrom(&rest)
		if claim.Verb == yixing.DoKong {
			if view.House.Shanten(&rest) <= shanten {
				return claim
			}
			continue
		}
		ban := view.House.ChowBan(set, len(view.Places[view.Seat].Sets())+1)
		if left := greedyShantenAfterDiscard(&view.House, &rest, ban); left < shanten {
			best, shanten = claim, left
		}
	}
	return best
}

// withStandIns puts the most isolated kind in the place of each dealt flower that is not replaced
// yet. A hand that is short of those tiles has no shanten.
func withStandIns(held yixing.Holding) mahjong.Hand {
	hand := held.Tiles
	for range held.Flowers.Len() {
		var loneliest mahjong.Tile
		fewest := math.MaxInt
		for t := range mahjong.Tile(mahjong.Kinds) {
			if near := tilesNear(&hand, t); hand[t] == 0 && near <= fewest {
				loneliest, fewest = t, near
			}
		}
		hand[loneliest]++
	}
	return hand
}

func greedyShantenAfterDiscard(house *yixing.House, hand *mahjong.Hand, ban mahjong.KindSet) int {
	floor, best := max(house.Shanten(hand), 0), mahjong.Impossible
	for t := mahjong.Tile(0); t < mahjong.Kinds && best > floor; t++ {
		if hand[t] > 0 && !ban.Has(t) {
			hand[t]--
			best = min(best, house.Shanten(hand))
			hand[t]++
		}
	}
	return best
}
