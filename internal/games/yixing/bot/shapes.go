package bot

import (
	"math/bits"

	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

// distance is how far a hand that is due to draw stands from one kind of winning hand.
type distance struct {
	shanten   int
	improving mahjong.KindSet
}

const (
	allKinds = mahjong.KindSet(1<<mahjong.Kinds - 1)
	honours  = allKinds >> mahjong.East << mahjong.East
)

func kindsOfSuit(suit mahjong.Suit) mahjong.KindSet {
	return mahjong.KindSet(1<<9-1) << mahjong.NewTile(suit, 1)
}

// byCount sorts the kinds by how many of each the hand holds.
func byCount(hand *mahjong.Hand) (kinds [5]mahjong.KindSet) {
	for kind, count := range hand {
		kinds[count] |= 1 << kind
	}
	return kinds
}

// edgeDistance is 0 for an honour, 1 for a 1 or a 9, and so on to 5.
func edgeDistance(t mahjong.Tile) int {
	if t.IsHonour() {
		return 0
	}
	return min(t.Rank(), 10-t.Rank())
}

// tilesNear counts the tiles that could share a chow with a kind.
func tilesNear(hand *mahjong.Hand, kind mahjong.Tile) (near int) {
	if kind.IsHonour() {
		return 0
	}
	for rank := max(kind.Rank()-2, 1); rank <= min(kind.Rank()+2, 9); rank++ {
		near += int(hand[mahjong.NewTile(kind.Suit(), rank)])
	}
	return near
}

func toSevenPairs(hand *mahjong.Hand, fourAsTwoPairs bool) distance {
	kinds := byCount(hand)
	if fourAsTwoPairs {
		return distance{6 - (kinds[2] | kinds[3]).Len() - 2*kinds[4].Len(), kinds[1] | kinds[3]}
	}
	d := distance{mahjong.SevenPairsShanten(hand), kinds[1]}
	if mahjong.Kinds-kinds[0].Len() < 7 {
		d.improving |= kinds[0]
	}
	return d
}

func toAllPungs(hand *mahjong.Hand, declared int) distance {
	kinds := byCount(hand)
	pungs := declared + (kinds[3] | kinds[4]).Len()
	pairs := min(kinds[2].Len(), 5-pungs)
	d := distance{shanten: 8 - 2*pungs - pairs, improving: kinds[2]}
	if pungs+pairs < 5 {
		d.improving |= kinds[1]
	}
	return d
}

func toAllHonours(hand *mahjong.Hand, declared int) distance {
	var kept mahjong.Hand
	copy(kept[mahjong.East:], hand[mahjong.East:])
	kinds := byCount(&kept)
	d := toAllPungs(&kept, declared)
	// Each of the five groups that has no tile yet takes one step more.
	if missing := 5 - declared - (allKinds &^ kinds[0]).Len(); missing > 0 {
		d.shanten, d.improving = d.shanten+missing, d.improving|kinds[0]&honours
	}
	return d
}

// toFlush measures the way to sets and a pair of one suit, with the honours if they are allowed.
func toFlush(hand *mahjong.Hand, allowed mahjong.KindSet) distance {
	suit := mahjong.Tile(bits.TrailingZeros64(uint64(allowed))).Suit()
	// The strays are swapped for tiles too far apart to help each other.
	padded, strays := *hand, 0
	for kind := range (allKinds &^ allowed).All() {
		strays += int(padded[kind])
		padded[kind] = 0
	}
	const mostStrays = 6
	if strays > mostStrays {
		return distance{shanten: mahjong.Impossible}
	}
	for i := range strays {
		padded[mahjong.NewTile((suit+1+mahjong.Suit(i%2))%3, 1+i/2*4)] = 1
	}
	shanten := mahjong.Shanten(&padded)
	if shanten < strays {
		return distance{strays, allowed}
	}
	return distance{shanten, mahjong.Improving(&padded) & allowed}
}

func toThirteenUnrelated(hand *mahjong.Hand) distance {
	held := yixing.KindsIn(hand)
	d := distance{13 - (held & honours).Len(), honours &^ held}
	for suit := range mahjong.Honours {
		ranks := held & kindsOfSuit(suit)
		apart := threeApart(ranks)
		d.shanten -= apart
		for kind := range kindsOfSuit(suit).All() {
			if threeApart(ranks.With(kind)) > apart {
				d.improving = d.improving.With(kind)
			}
		}
	}
	return d
}

// threeApart is the most tiles of one suit that can be picked at least three ranks apart.
func threeApart(kinds mahjong.KindSet) (picked int) {
	next := mahjong.Tile(0)
	for kind := range kinds.All() {
		if kind >= next {
			picked, next = picked+1, kind+3
		}
	}
	return picked
}
