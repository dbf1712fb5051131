package yixing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/parlor/parlor/mahjong"
)

// Unpacked moves what Hand says beside its tiles to the fields that take it: sets in brackets, a number of
// flowers, and a winning tile after a plus sign. It also returns the tiles that are left.
func (c Case) Unpacked() (Case, []mahjong.Tile, error) {
	written, err := mahjong.Read(c.Hand)
	if err != nil {
		return c, nil, err
	}
	tiles, melds := written.Tiles, slices.Clone(c.Melds)
	for _, set := range written.Sets {
		meld, err := meldOf(set)
		if err != nil {
			return c, nil, err
		}
		melds = append(melds, meld)
	}
	c.Hand, c.Melds = strings.Join(Spell(tiles), ""), melds
	if written.MarksWin {
		marked := tiles[len(tiles)-1]
		if given, err := mahjong.ParseTile(c.Win); err == nil && given != marked {
			return c, tiles, fmt.Errorf("the winning tile is given as %v, but the hand marks +%v", given, marked)
		}
		if c.Win == "" {
			c.Win = marked.String()
		}
	}
	if count := written.Flowers; count != nil {
		err, c.Flowers = c.checkFlowers(*count), Count(*count)
	}
	return c, tiles, err
}

// meldOf takes a kong in brackets as exposed, unless it is marked.
func meldOf(set mahjong.WrittenSet) (Meld, error) {
	kind, text := Chow, strings.Join(Spell(set.Tiles), "")
	switch size := len(set.Tiles); {
	case size == copies && set.Concealed:
		kind = ConcealedKong
	case size == copies:
		kind = Kong
	case size != 3 || set.Concealed:
		return Meld{}, impossible(CauseBadSet, text, "(%.40s) is no declared set: that is a chow, a pung or a kong, with each tile written", text)
	case set.Tiles[0] == set.Tiles[1]:
		kind = Pung
	}
	meld := Meld{kind.String(), text}
	_, err := meld.read()
	return meld, err
}
