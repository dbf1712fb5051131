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
	m, p, s, z := packed(h)
	left := joined[classOfSuit(suitCode(m, h[8]))][classOfSuit(suitCode(p, h[17]))]
	right := joined[classOfSuit(suitCode(s, h[26]))][honourClass[honourCode(z)]]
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
	var c codes
	c.read(h)
	var suits analysis
	for suit := range Flowers {
		suits[suit].explore(&c, h, suit)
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
	var whole codes
	whole.read(h)
	held, left := atLeast(h, 1), *h
	var suits analysis
	for suit := range Flowers {
		// If the hand is all of this suit, every discard comes from it, and it is explored below.
		if held&^suitKinds(suit) != 0 {
			suits[suit].explore(&whole, h, suit)
		}
	}
	for suit := range Flowers {
		untouched := suits[suit]
		for t := range (held & suitKinds(suit)).All() {
			left[t]--
			after := whole.without(suit, int(t-firstOf[suit]))
			suits[suit].explore(&after, &left, suit)
			left[t]++
			shanten, kinds := suits.result(size / 3)
			buf = append(buf, Discard{t, shanten, kinds})
		}
		suits[suit] = untouched
	}
	return buf
}

func suitKinds(suit Suit) KindSet { return (1<<9 - 1) << (9 * suit) }

// analysis holds the four suits of a hand that is due to draw.
type analysis [Flowers]neighbourhood

// result sets each suit against the other three.
func (a *analysis) result(sets int) (shanten int, improving KindSet) {
	m, p, s, z := a[0].now, a[1].now, a[2].now, a[3].now
	left, right, rows := &joined[joined[m][p]], &joined[joined[s][z]], &missing[sets]
	improving = a[0].improving(&rows[right[p]]) | a[1].improving(&rows[right[m]])<<9 |
		a[2].improving(&rows[left[z]])<<18 | a[3].improving(&rows[left[s]])<<27
	return int(rows[left[s]][z]) - 1, improving
}
