package mahjong

// code is one suit's counts, ready to index the tables. The honours use the tail alone.
type code struct{ head, tail uint32 }

func codeOf(h *Hand, suit Suit) (c code) {
	if suit == Honours {
		return code{tail: honourCode(h)}
	}
	c.head, c.tail = suitCode(h, 9*int(suit))
	return c
}

// step is what one tile of each kind adds to its suit's code.
var step = func() (steps [Kinds]code) {
	for t := range Tile(Kinds) {
		var h Hand
		h[t] = 1
		steps[t] = codeOf(&h, t.Suit())
	}
	return steps
}()

// neighbourhood is a suit's class, and its class after drawing each rank.
// A rank that cannot be drawn leaves the class as it is.
type neighbourhood struct {
	now   class
	after [9]class
}

// explore fills in the neighbourhood of a suit of fewer than 14 tiles. It is unrolled for speed.
func (n *neighbourhood) explore(suit Suit, c code, drawable KindSet) {
	open := uint32(drawable >> (9 * suit & 63))
	if suit == Honours {
		n.now = honourClass[c.tail]
		n.after[0] = honourClass[c.tail+open&1*15625]
		n.after[1] = honourClass[c.tail+open>>1&1*3125]
		n.after[2] = honourClass[c.tail+open>>2&1*625]
		n.after[3] = honourClass[c.tail+open>>3&1*125]
		n.after[4] = honourClass[c.tail+open>>4&1*25]
		n.after[5] = honourClass[c.tail+open>>5&1*5]
		n.after[6] = honourClass[c.tail+open>>6&1]
		n.after[7], n.after[8] = n.now, n.now
		return
	}
	start, order := headStart[c.head], uint32(tailOrder[c.tail])
	n.now = suitClass[start+order]
	n.after[0] = suitClass[headStart[c.head+open&1*125]+order]
	n.after[1] = suitClass[headStart[c.head+open>>1&1*25]+order]
	n.after[2] = suitClass[headStart[c.head+open>>2&1*5]+order]
	n.after[3] = suitClass[headStart[c.head+open>>3&1]+order]
	n.after[4] = suitClass[start+uint32(tailOrder[c.tail+open>>4&1*625])]
	n.after[5] = suitClass[start+uint32(tailOrder[c.tail+open>>5&1*125])]
	n.after[6] = suitClass[start+uint32(tailOrder[c.tail+open>>6&1*25])]
	n.after[7] = suitClass[start+uint32(tailOrder[c.tail+open>>7&1*5])]
	n.after[8] = suitClass[start+uint32(tailOrder[c.tail+open>>8&1])]
}

// improving returns a bit for each rank that lowers the suit's entry in a row of the table missing.
func (n *neighbourhood) improving(row *[classSpace]uint8) KindSet {
	// A draw lowers the entry by one or not at all, so the weighted differences are the bits.
	a := &n.after
	after := KindSet(row[a[0]]) + KindSet(row[a[1]])<<1 + KindSet(row[a[2]])<<2 +
		KindSet(row[a[3]])<<3 + KindSet(row[a[4]])<<4 + KindSet(row[a[5]])<<5 +
		KindSet(row[a[6]])<<6 + KindSet(row[a[7]])<<7 + KindSet(row[a[8]])<<8
	return KindSet(row[n.now])*(1<<9-1) - after
}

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
