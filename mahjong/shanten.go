package mahjong

// Impossible is the shanten of tiles that can never take the shape asked for, such as a Hand with
// a fifth copy or a wrong number of tiles. It is greater than every real shanten.
const Impossible = 99

// Shanten returns how many tiles the hand must exchange to be ready (听牌) for sets and a pair:
// 0 is ready, and -1 is complete. A hand of fewer than 13 tiles has declared the sets that it lacks.
// No shape counts that needs a fifth copy of a kind.
func Shanten(h *Hand) int {
	size := checkedSize(h)
	if !isHandSize(size) {
		return Impossible
	}
	left := joined[classOfSuit(suitCode(h, 0))][classOfSuit(suitCode(h, 9))]
	right := joined[classOfSuit(suitCode(h, 18))][honourClass[honourCode(h)]]
	return int(missing[size/3][left][right]) - 1
}

// SevenPairsShanten is Shanten for seven pairs of different kinds. It is Impossible under 13 tiles.
func SevenPairsShanten(h *Hand) int {
	if size := checkedSize(h); size != maxHand && size != maxHand-1 {
		return Impossible
	}
	return 6 - atLeast(h, 2).Len() + max(0, 7-atLeast(h, 1).Len())
}

// IsComplete reports whether the hand is sets and a pair. For seven pairs, see SevenPairsShanten.
func IsComplete(h *Hand) bool { return Shanten(h) == -1 }

// Improving returns the kinds that lower the Shanten of a hand that is due to draw (3n + 1 tiles).
// For any other hand it is empty.
func Improving(h *Hand) KindSet {
	size := checkedSize(h)
	if size > maxHand || size%3 != 1 {
		return 0
	}
	drawable := ^atLeast(h, copies)
	var suits analysis
	for suit := range Flowers {
		suits[suit].explore(suit, codeOf(h, suit), drawable)
	}
	_, kinds := suits.result(size / 3)
	return kinds
}

// Waits returns the kinds that complete the hand as sets and a pair. It is empty unless the hand is ready.
func Waits(h *Hand) KindSet {
	if Shanten(h) != 0 {
		return 0
	}
	return Improving(h)
}

// Discard describes the hand that is left after discarding a tile.
type Discard struct {
	Tile      Tile
	Shanten   int
	Improving KindSet
}

// Discards appends to buf one Discard for each kind in a hand that is due to discard (3n + 2 tiles),
// in ascending order. For any other hand it appends nothing. With room for 14, it does not allocate.
func Discards(h *Hand, buf []Discard) []Discard {
	size := checkedSize(h)
	if size > maxHand || size%3 != 2 {
		return buf
	}
	held, drawable := atLeast(h, 1), ^atLeast(h, copies)
	var codes [Flowers]code
	var whole analysis
	for suit := range Flowers {
		codes[suit] = codeOf(h, suit)
		// If the hand is all of this suit, every discard comes from it, and it is explored below.
		if held&^suitKinds(suit) != 0 {
			whole[suit].explore(suit, codes[suit], drawable)
		}
	}
	for t := range held.All() {
		left, suit := whole, t.Suit()
		c := codes[suit]
		left[suit].explore(suit, code{c.head - step[t].head, c.tail - step[t].tail}, drawable.With(t))
		shanten, kinds := left.result(size / 3)
		buf = append(buf, Discard{t, shanten, kinds})
	}
	return buf
}

func suitKinds(suit Suit) KindSet { return (1<<9 - 1) << (9 * suit) }
