package yixing

import "github.com/parlor/parlor/mahjong"

// These follow Patterns.values and Times.beforeStreak.
var (
	patternItems = [...]Item{
		ItemConcealed, ItemAllPungs, ItemHalfFlush, ItemFullFlush, ItemSevenPairs, ItemAllHonours, ItemThirteenUnrelated,
	}
	multiplierNames = [...]Multiplier{
		MultiplierLoneTile, MultiplierKongReplacement, MultiplierLastTile, MultiplierHeavenly, MultiplierEarthly,
		MultiplierRobbedKong, MultiplierLastDiscard,
	}
)

var setItems = [...]Item{
	Pung: ItemExposedPung, ConcealedPung: ItemConcealedPung,
	Kong: ItemExposedKong, AddedKong: ItemExposedKong, ConcealedKong: ItemConcealedKong,
}

// bill lays out the score of the seat with this wind and these flower tiles, line by line.
func (s *Score) bill(wind Wind, flowerTiles FlowerTiles) Bill {
	bill := Bill{Lines: []FlowerLine{}, Flowers: s.Flowers, Multipliers: []MultiplierLine{}, Points: s.Points, Cap: s.Cap}
	line := func(item Item, flowers int8, honour string, tiles []mahjong.Tile) {
		if flowers != 0 {
			bill.Lines = append(bill.Lines, FlowerLine{Item: item, Tiles: Spell(tiles), Honour: honour, Flowers: int(flowers)})
		}
	}
	for i, flowers := range s.Patterns.values() {
		line(patternItems[i], flowers, "", nil)
	}
	line(ItemOverlap, s.Overlap, "", nil)
	for _, set := range s.Sets.filled() {
		line(setItems[set.Kind], set.Flowers, honourOf(set.Tile, wind), Set{Kind: set.Kind, Tile: set.Tile}.Tiles())
	}
	line(ItemFlowerTiles, s.FlowerTiles, "", flowerTiles.Tiles())
	line(ItemWinFlower, s.WinFlower, "", nil)

	multiply := func(name Multiplier, times int8) {
		if times != 0 {
			bill.Multipliers = append(bill.Multipliers, MultiplierLine{Name: name, Times: int(times)})
		}
	}
	for i, times := range s.Times.beforeStreak() {
		multiply(multiplierNames[i], times)
	}
	multiply(MultiplierStreak, s.Times.Streak)
	return bill
}

func honourOf(tile mahjong.Tile, wind Wind) string {
	switch {
	case tile.IsDragon():
		return "dragon"
	case tile == wind.tile():
		return "seat_wind"
	case tile.IsWind():
		return "wind"
	default:
		return ""
	}
}
