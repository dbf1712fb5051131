package mahjong

import (
	"fmt"
	"unicode/utf8"
)

// Parse reads tiles, flowers included, and keeps their order. These are all the same tiles:
//
//	123m456p11z
//	1M 2M 3M, 4P 5P 6P, 1Z 1Z
//	１２３ｍ４５６ｐ１１ｚ
//	123万456筒东东
//	一萬二萬三萬四五六餅東東
//	🀇🀈🀉🀜🀝🀞🀀🀀
//
// Spaces, commas, line ends and a byte-order mark are ignored. Parse refuses a number without a suit,
// a tile that does not exist, a fifth copy of a kind and a second copy of a flower, with a *ParseError.
func Parse(text string) ([]Tile, error) {
	if !utf8.ValidString(text) {
		return nil, refuse(UnknownCharacter, string(utf8.RuneError), "the text is not UTF-8")
	}
	var p parser
	for _, r := range plain(text) {
		if err := p.read(r); err != nil {
			return nil, err
		}
	}
	if len(p.ranks) > 0 {
		return nil, p.missingSuit()
	}
	return p.tiles, nil
}

// ParseTile reads exactly one tile, in any spelling that Parse accepts.
func ParseTile(text string) (Tile, error) {
	tiles, err := Parse(text)
	if err != nil {
		return 0, err
	}
	if len(tiles) != 1 {
		return 0, fmt.Errorf("expected one tile, such as 5m, but found %d", len(tiles))
	}
	return tiles[0], nil
}

// ParseHand reads the concealed tiles of a hand, in any spelling that Parse accepts.
// They must number 13 or 14, less three for each declared set, and hold no flower.
func ParseHand(text string) (Hand, error) {
	tiles, err := Parse(text)
	if err != nil {
		return Hand{}, err
	}
	var hand Hand
	for _, t := range tiles {
		if t.IsFlower() {
			return Hand{}, fmt.Errorf("%v is a flower: flowers are laid open, so leave them out of the hand", t)
		}
		hand[t]++
	}
	if !isHandSize(len(tiles)) {
		return Hand{}, fmt.Errorf("the hand has %d tiles: it needs 13 or 14, less 3 for each declared set", len(tiles))
	}
	return hand, nil
}

func isHandSize(size int) bool { return size <= maxHand && size%3 != 0 }

type parser struct {
	tiles []Tile
	ranks []byte // the digits that still wait for their suit
	seen  [tileCount]uint8
}

func (p *parser) read(r rune) error {
	if isFiller(r) {
		return nil
	}
	if rank, ok := rankSpelling.find(r); ok {
		p.ranks = append(p.ranks, '0'+byte(rank))
		return nil
	}
	if suit, ok := suitSpelling.find(r); ok {
		return p.closeSuit(Suit(suit), r)
	}
	tile, ok := named(r)
	if !ok {
		return refuse(UnknownCharacter, string(r), "%q is not a tile, a number or a suit: write tiles as in 123m456p789s11z", r)
	}
	if len(p.ranks) > 0 {
		return refuse(MissingSuit, string(p.ranks), "%v, and write out each %c", p.missingSuit(), r)
	}
	return p.add(tile)
}

func (p *parser) closeSuit(suit Suit, written rune) error {
	if len(p.ranks) == 0 {
		return refuse(MissingRank, string(written), "the suit %q has no number before it: write numbers first, as in 123%c", written, written)
	}
	for _, digit := range p.ranks {
		tile := NewTile(suit, int(digit-'0'))
		if tile == noTile {
			return refuse(NoSuchTile, string(digit)+string(written),
				"there is no tile %c%c: that suit runs from 1 to %d", digit, written, suit.ranks())
		}
		if err := p.add(tile); err != nil {
			return err
		}
	}
	p.ranks = p.ranks[:0]
	return nil
}

func (p *parser) add(t Tile) error {
	p.seen[t]++
	if t.IsFlower() && p.seen[t] > 1 {
		return refuse(TooManyCopies, t.String(), "a second copy of %v: there is only one of each flower", t)
	}
	if p.seen[t] > copies {
		return refuse(TooManyCopies, t.String(), "a fifth copy of %v: there are only four of each tile", t)
	}
	p.tiles = append(p.tiles, t)
	return nil
}

func (p *parser) missingSuit() error {
	return refuse(MissingSuit, string(p.ranks), "%.20s has no suit: put m, p, s or z after it", p.ranks)
}
