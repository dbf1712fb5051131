package mahjong

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Parse reads tiles, flowers included, and keeps their order. These are all the same tiles:
//
//	123m456p11z
//	1M 2M 3M, 4P 0P 6P, E E
//	１２３ｍ４５６ｐ１１ｚ
//	1-3万456筒东东。
//	一萬二萬三萬四五六餅東東
//	一二三④赤⑤⑥東+東
//	🀇🀈🀉🀜🀝🀞🀀🀀
//
// Spaces, punctuation and a byte-order mark are ignored, a red five is a five, and one tile after a plus
// sign comes last. Parse refuses, with a *ParseError, a number without a suit, a tile that does not
// exist, a fifth copy of a kind, a second copy of a flower, whatever can be read in two ways, and what
// only [Read] takes.
func Parse(text string) ([]Tile, error) {
	written, err := Read(text)
	switch {
	case err != nil:
		return nil, err
	case written.Sets != nil:
		set := notation(written.Sets[0].Tiles)
		return nil, refuse(MoreThanTiles, set,
			"(%s) is a declared set, and only concealed tiles are taken here: leave it out, and the hand is three tiles shorter", set)
	case written.Flowers != nil:
		count := fmt.Sprint(*written.Flowers, "花")
		return nil, refuse(MoreThanTiles, count, "%s is a number of flowers, and only tiles are taken here: leave it out", count)
	}
	return written.Tiles, nil
}

// Written is a hand with all that people write beside its tiles.
type Written struct {
	// Tiles holds those outside brackets, in the order written.
	Tiles []Tile
	// Sets holds what is in brackets. Nothing has checked that they are sets.
	Sets []WrittenSet
	// Flowers is the number in 2花, and nil if there is none.
	Flowers *int
	// MarksWin says that the last of Tiles was written after a plus sign.
	MarksWin bool
}

// WrittenSet is the tiles in one pair of brackets.
type WrittenSet struct {
	Tiles []Tile
	// Concealed is a set that is marked 暗 or 暗杠, before its brackets or inside them.
	Concealed bool
}

// Read is like [Parse], and also takes declared sets and a number of flowers: 123m456p78s11z (555s) 2花 +9s.
func Read(text string) (Written, error) {
	if !utf8.ValidString(text) {
		return Written{}, refuse(UnknownCharacter, string(utf8.RuneError), "the text is not UTF-8")
	}
	text = plain(text)
	p := parser{text: []rune(text), opened: none, plus: none, win: none}
	p.lonePlus, p.circled = strings.Count(text, "+") == 1, strings.ContainsAny(text, "①②③④⑤⑥⑦⑧⑨")
	p.numbersFlowers, p.bare = strings.Count(text, "花") > 1, p.bareScripts()
	for ; p.at < len(p.text); p.at++ {
		if err := p.read(p.text[p.at]); err != nil {
			return Written{}, err
		}
	}
	if err := p.finish(); err != nil {
		return Written{}, err
	}
	return p.Written, nil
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
