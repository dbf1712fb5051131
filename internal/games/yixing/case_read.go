package yixing

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/mahjong"
)

const flowerTileCount = 8

// word forgives the case of a name, the spaces round it, and a hyphen for an underscore.
func word(text string) []byte {
	return []byte(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(text)), "-", "_"))
}

// CheckFields refuses a field that would be wrong with any hand. Empty fields pass.
func (c *Case) CheckFields() error {
	given := func(text string, err error) error {
		if text == "" {
			return nil
		}
		return err
	}
	_, house := c.House()
	_, sets := c.readSets()
	_, tile := c.readWinningTile()
	_, seat := ParseWind("seat", c.Seat)
	_, from := ParseWind("from", c.From)
	by := new(By).UnmarshalText(word(c.By))
	return cmp.Or(house, sets, c.checkCounts(), given(c.Win, tile), given(c.Seat, seat), given(c.From, from), given(c.By, by))
}

func (c *Case) checkCounts() error {
	if c.Flowers < 0 || c.Flowers > flowerTileCount {
		return fmt.Errorf("flowers must be from 0 to %d, not %d", flowerTileCount, c.Flowers)
	}
	if c.Streak < 0 {
		return fmt.Errorf("streak must be 0 or more, not %d", c.Streak)
	}
	return nil
}

func (c *Case) readWinningTile() (mahjong.Tile, error) {
	tile, err := mahjong.ParseTile(c.Win)
	if err != nil {
		return 0, fmt.Errorf("win: %w", err)
	}
	return tile, nil
}

// readTiles also returns the flower tiles, if the hand lists them.
func (c Case) readTiles(win *Win) (listed FlowerTiles, err error) {
	c, tiles, err := c.Unpacked()
	if err != nil {
		return 0, fmt.Errorf("hand: %w", err)
	}
	if err := c.checkCounts(); err != nil {
		return 0, err
	}
	held := holdingOf(tiles)
	win.Hand, win.FlowerTiles = held.Tiles, max(int(c.Flowers), held.Flowers.Len())
	if win.Sets, err = c.readSets(); err != nil {
		return 0, err
	}
	if err := cmp.Or(checkSize(win), checkCopies(win), c.checkListed(held.Flowers)); err != nil {
		return 0, err
	}
	if c.Win == "" {
		return 0, errors.New("win must name the winning tile")
	}
	if win.Tile, err = c.readWinningTile(); err != nil {
		return 0, err
	}
	if win.Tile.IsFlower() || win.Hand[win.Tile] == 0 {
		return 0, impossible(CauseWinNotHeld, win.Tile.String(), "the winning tile %s is not in the hand %s", win.Tile, win.Hand)
	}
	return held.Flowers, nil
}

func holdingOf(tiles []mahjong.Tile) (held Holding) {
	for _, t := range tiles {
		held.add(t)
	}
	return held
}

// fullSize is how many concealed tiles a winning hand has beside these sets.
func fullSize(sets []Set) int { return handSize + 1 - 3*len(sets) }

func checkSize(win *Win) error {
	size, full := win.Hand.Size(), fullSize(win.Sets)
	if size == full {
		return nil
	}
	cause := CauseTooFew
	if size > full {
		cause = CauseTooMany
	}
	return impossible(cause, "",
		"the hand has %d tiles, but needs %d: 14 with the winning tile, less 3 for each declared set", size, full)
}

func checkCopies(win *Win) error {
	owned := ownedTiles(&win.Hand, win.Sets)
	most := slices.Max(owned[:])
	if most <= copies {
		return nil
	}
	tile := mahjong.Tile(slices.Index(owned[:], most))
	return impossible(CauseCopies, tile.String(), "the hand and its sets hold %d copies of %s, but there are only four", most, tile)
}

func (c *Case) checkListed(listed FlowerTiles) error {
	if listed == 0 {
		return nil
	}
	return c.checkFlowers(listed.Len())
}

func (c *Case) checkFlowers(inHand int) error {
	if c.Flowers > 0 && int(c.Flowers) != inHand {
		return impossible(CauseFlowersDiffer, "", "flowers is %d, but the hand lists %d", c.Flowers, inHand)
	}
	return nil
}

func (c *Case) readSets() (sets []Set, err error) {
	if len(c.Melds) > maxSets {
		return nil, impossible(CauseTooManySets, "", "a hand declares at most four sets, not %d", len(c.Melds))
	}
	for _, meld := range c.Melds {
		set, err := meld.read()
		if err != nil {
			return nil, err
		}
		sets = append(sets, set)
	}
	return sets, nil
}

// read takes a pung or a kong as all of its tiles, or as just one.
func (m Meld) read() (set Set, err error) {
	if m.Kind == "" {
		return Set{}, errors.New("a set's kind is missing: give chow, pung, kong, added_kong or concealed_kong")
	}
	if err := game.ReadName(&set.Kind, "a set's kind", setKindNames[:ConcealedPung], word(m.Kind)); err != nil {
		return Set{}, err
	}
	tiles, err := mahjong.Parse(m.Tiles)
	switch {
	case err != nil:
		return Set{}, fmt.Errorf("%s: %w", set.Kind, err)
	case set.Kind == Chow && !sortRun(tiles):
		return Set{}, impossible(CauseBadSet, m.Tiles, "the chow %.40q is not three tiles in a row of one suit", m.Tiles)
	case len(tiles) == 0 || tiles[0].IsFlower():
		return Set{}, impossible(CauseBadSet, m.Tiles, "%.40q cannot make a %s", m.Tiles, set.Kind)
	}
	set.Tile = tiles[0]
	if len(tiles) > 1 && !slices.Equal(tiles, set.Tiles()) {
		return Set{}, impossible(CauseBadSet, m.Tiles, "the %s %.40q is not %d tiles of one kind", set.Kind, m.Tiles, len(set.Tiles()))
	}
	return set, nil
}

func (c *Case) readCircumstances(win *Win) (err error) {
	win.Streak, win.AfterKong, win.LastTile, win.FirstDraw = int(c.Streak), c.AfterKong, c.LastTile, c.FirstDraw
	if c.By == "" {
		return errors.New("by is missing: say how the tile came, with self, discard or rob")
	}
	if err := win.By.UnmarshalText(word(c.By)); err != nil {
		return err
	}
	if win.Wind, err = ParseWind("seat", c.Seat); err != nil {
		return err
	}
	self := win.By == BySelf
	if !self {
		if win.From, err = ParseWind("from", c.From); err != nil {
			return err
		}
	}
	switch {
	case self && c.From != "":
		return errors.New("a self-drawn tile comes from nobody: leave out from")
	case !self && win.From == win.Wind:
		return impossible(CauseOwnTile, "", "from and seat are both %s, but nobody wins on their own discard or kong", win.Wind)
	case !self && (c.AfterKong || c.FirstDraw):
		return impossible(CauseNotSelfDrawn, "", "a win on a kong's replacement or on a first draw must be self-drawn")
	case c.AfterKong && !slices.ContainsFunc(win.Sets, func(s Set) bool { return s.Kind.IsKong() }):
		return impossible(CauseNoKong, "", "a win on a kong's replacement needs a declared kong")
	case c.FirstDraw && len(win.Sets) > 0:
		return impossible(CauseLateFirstDraw, "", "a win on the first draw cannot follow a declared set")
	case c.FirstDraw && c.LastTile:
		return impossible(CauseLateFirstDraw, "", "a first draw cannot be the last tile")
	case c.LastTile && win.By == ByRob:
		return impossible(CauseLateKong, "", "no kong can be declared, or robbed, once the wall is empty")
	}
	return nil
}

// ParseWind reads a wind's name, or its tile in any spelling. An error calls it what.
func ParseWind(what, text string) (wind Wind, err error) {
	if text == "" {
		return 0, fmt.Errorf("%s is missing: give east, south, west or north", what)
	}
	if err = game.ReadName(&wind, what, windNames, word(text)); err == nil {
		return wind, nil
	}
	if tile, unread := mahjong.ParseTile(text); unread == nil && tile.IsWind() {
		return Wind(tile - mahjong.East), nil
	}
	return 0, err
}
