package dealer

import "unicode/utf16"

// arc4 gives the numbers of the default generator of seedrandom 3.0.5, which the game's own web
// page uses. Go's crypto/rc4 will not do, because the room code is read from the permutation.
type arc4 struct {
	permutation [256]byte
	i, j        byte
}

func newARC4(seed string) *arc4 {
	units := utf16.Encode([]rune(seed))
	key := make([]byte, min(len(units), 256))
	var smear byte
	for n, unit := range units {
		smear ^= key[n%256] * 19
		key[n%256] = smear + byte(unit)
	}
	var g arc4
	p := &g.permutation
	for n := range p {
		p[n] = byte(n)
	}
	var j byte
	for n := range p {
		j += p[n] + key[n%len(key)]
		p[n], p[j] = p[j], p[n]
	}
	for range 256 {
		g.byte()
	}
	return &g
}

func (g *arc4) byte() byte {
	p := &g.permutation
	g.i++
	g.j += p[g.i]
	p[g.i], p[g.j] = p[g.j], p[g.i]
	return p[p[g.i]+p[g.j]]
}

// fraction is from 0 up to 1, with every bit of its mantissa random.
func (g *arc4) fraction() float64 {
	var numerator uint64
	denominator := 1.0
	for numerator < 1<<52 {
		numerator, denominator = numerator<<8|uint64(g.byte()), denominator*256
	}
	for numerator >= 1<<53 {
		numerator, denominator = numerator>>1, denominator/2
	}
	return float64(numerator) / denominator
}
