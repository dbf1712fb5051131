package mahjong

import "encoding/binary"

const ones = 0x0101010101010101

// word holds eight counts, so that they can be worked on at once.
func word(h *Hand, first int) uint64 { return binary.LittleEndian.Uint64(h[first:]) }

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

// suitCode reads the nine counts from first on as two numbers in base 5: ranks 1 to 4, and ranks 5 to 9.
func suitCode(h *Hand, first int) (head, tail uint32) {
	head, tail = baseFive(word(h, first))
	return head, tail*5 + uint32(h[first+8])
}

// honourCode reads the seven counts of the honours as one number in base 5.
func honourCode(h *Hand) uint32 {
	first, second := baseFive(word(h, 26) &^ 0xff)
	return first*headCodes + second
}

func classOfSuit(head, tail uint32) class {
	return suitClass[headStart[head]+uint32(tailOrder[tail])]
}
