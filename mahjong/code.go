package mahjong

import "encoding/binary"

// codes holds each suit's counts as numbers in base 5, lowest rank first, ready to index the tables.
type codes struct {
	head, tail [Honours]uint32
	honours    uint32
}

const ones = 0x0101010101010101

// word holds eight counts, so that they can be worked on at once.
func word(h *Hand, first int) uint64 { return binary.LittleEndian.Uint64(h[first:]) }

// packed is a hand's counts, one to a byte: ranks 1 to 8 of each suit, and the honours above an empty byte.
func packed(h *Hand) (m, p, s, z uint64) {
	return word(h, 0), word(h, 9), word(h, 18), word(h, 26) &^ 0xff
}

// checkedSize returns the number of tiles, or 0, which is no hand's size, if a kind has a fifth copy.
func checkedSize(h *Hand) int {
	a, b, c, d, e := word(h, 0), word(h, 8), word(h, 16), word(h, 24), word(h, 26)>>48
	// Adding 3 carries a count of 5 to 7 into the bits that a larger count has set already.
	const three = 3 * ones
	if (a|b|c|d|e|(a+three)|(b+three)|(c+three)|(d+three)|(e+three))&(0xf8*ones) != 0 {
		return 0
	}
	return int((a + b + c + d + e) * ones >> 56)
}

// atLeast returns the kinds with that count or more, in a hand without a fifth copy.
func atLeast(h *Hand, count uint64) KindSet {
	bits := func(counts uint64) KindSet {
		const gather = 0x0102040810204080 // moves the low bit of each byte into the top byte
		return KindSet((counts + (8-count)*ones) >> 3 & ones * gather >> 56)
	}
	return bits(word(h, 0)) | bits(word(h, 8))<<8 | bits(word(h, 16))<<16 | bits(word(h, 24))<<24 | bits(word(h, 26))<<26
}

// baseFive reads eight bytes as two numbers of four digits.
func baseFive(counts uint64) (first, second uint32) {
	counts = counts * (5<<8 | 1) >> 8 & 0x00ff00ff00ff00ff
	counts = counts * (25<<16 | 1) >> 16 & 0x0000ffff0000ffff
	return uint32(counts), uint32(counts >> 32)
}

func suitCode(counts uint64, nines uint8) (head, tail uint32) {
	head, tail = baseFive(counts)
	return head, tail*5 + uint32(nines)
}

func honourCode(counts uint64) uint32 {
	first, second := baseFive(counts)
	return first*headCodes + second
}

func classOfSuit(head, tail uint32) class {
	return suitClass[headStart[head]+uint32(tailOrder[tail])]
}

func (c *codes) read(h *Hand) {
	m, p, s, z := packed(h)
	c.head[Characters], c.tail[Characters] = suitCode(m, h[8])
	c.head[Dots], c.tail[Dots] = suitCode(p, h[17])
	c.head[Bamboo], c.tail[Bamboo] = suitCode(s, h[26])
	c.honours = honourCode(z)
}

// What one tile of each rank adds to a code.
var (
	headStep   = [9]uint32{125, 25, 5, 1}
	tailStep   = [9]uint32{4: 625, 125, 25, 5, 1}
	honourStep = [9]uint32{15625, 3125, 625, 125, 25, 5, 1}
)

// without returns the codes of the hand less one tile.
func (c codes) without(suit Suit, rank int) codes {
	if suit == Honours {
		c.honours -= honourStep[rank]
	} else {
		c.head[suit] -= headStep[rank]
		c.tail[suit] -= tailStep[rank]
	}
	return c
}

// neighbourhood is a suit's class, and its class after drawing each rank.
// A rank that cannot be drawn leaves the class as it is.
type neighbourhood struct {
	now   class
	after [9]class
}

// explore fills in a suit's neighbourhood. The suit must hold fewer than 14 tiles.
func (n *neighbourhood) explore(c *codes, h *Hand, suit Suit) {
	if suit == Honours {
		n.now = honourClass[c.honours]
		for rank, count := range h[East:] {
			n.after[rank] = honourClass[c.honours+honourStep[rank]*drawable(count)]
		}
		n.after[7], n.after[8] = n.now, n.now
		return
	}
	head, tail := c.head[suit], c.tail[suit]
	start, order := headStart[head], uint32(tailOrder[tail])
	counts := (*[9]uint8)(h[9*suit:])
	n.now = suitClass[start+order]
	for rank := range 4 {
		n.after[rank] = suitClass[headStart[head+headStep[rank]*drawable(counts[rank])]+order]
	}
	for rank := 4; rank < 9; rank++ {
		n.after[rank] = suitClass[start+uint32(tailOrder[tail+tailStep[rank]*drawable(counts[rank])])]
	}
}

// drawable is 1 while a copy is left, and 0 for a count of four.
func drawable(count uint8) uint32 { return uint32(count>>2 ^ 1) }

// improving returns a bit for each rank that lowers the suit's entry in a row of the table missing.
func (n *neighbourhood) improving(row *[classSpace]uint8) KindSet {
	// A draw lowers the entry by one or not at all, so the weighted differences are the bits.
	a := &n.after
	after := KindSet(row[a[0]]) + KindSet(row[a[1]])<<1 + KindSet(row[a[2]])<<2 +
		KindSet(row[a[3]])<<3 + KindSet(row[a[4]])<<4 + KindSet(row[a[5]])<<5 +
		KindSet(row[a[6]])<<6 + KindSet(row[a[7]])<<7 + KindSet(row[a[8]])<<8
	return KindSet(row[n.now])*(1<<9-1) - after
}
