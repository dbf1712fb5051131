package yixing

import (
	"slices"
	"sync"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/mahjong"
)

const nobody = -1

var stages = [...]Stage{
	Undealt: StageUndealt, Opening: StageDraw, Replacing: StageDraw, LastTileOffered: StageLastTile,
	Playing: StageTurn, Claiming: StageClaims, Robbing: StageClaims, Ended: StageEnded,
}

// Show returns a *Board.
func (r *Rules) Show(v *View) any { return r.ShowAfter(v, nil, nil) }

// ShowAfter shares the hands, sets and rivers that have not changed since the last board.
func (*Rules) ShowAfter(v *View, last, spare any) any {
	board, ok := spare.(*Board)
	if !ok {
		board = &Board{Seats: make([]SeatBoard, Seats)}
	}
	*board = Board{
		Seat: v.Seat, Stage: stages[v.Step],
		Hand: v.Played, Round: v.Passes/Seats + 1, Hands: v.House.Hands, Rounds: v.House.Rounds,
		Dealer: v.Dealer, Streak: v.Streak, TilesLeft: v.TilesLeft, Turn: v.Turn,
		Seats: board.Seats, Banned: []string{},
	}
	for tile := range v.Banned.All() {
		board.Banned = append(board.Banned, tile.String())
	}
	if v.Step != Undealt {
		board.Hand++
	}
	if before, ok := last.(*Board); ok {
		copy(board.Seats, before.Seats)
	} else {
		clear(board.Seats)
	}
	for seat := range Seats {
		v.showSeat(seat, &board.Seats[seat])
	}
	v.showRivers(board.Seats)
	if v.HasLast {
		board.Last = &LastTile{Tile: v.Last.Tile.String(), Seat: int(v.Last.Seat), Kong: v.Step == Robbing}
	}
	if v.answered {
		board.Sealed = v.answer.String()
	}
	if d := v.Denial; d.Verdict != Wins {
		board.NoWin = &NoWin{Reason: d.Verdict.String(), Tile: d.Tile.String(), By: d.By.String(), Needs: d.Needs, Has: d.Has}
	}
	if v.Step == Ended {
		board.Result = v.showResult()
	} else if v.House.ShowWaits && v.Seat != game.Spectator {
		board.Waits, board.WaitsAfter = v.showWaits()
	}
	return board
}

// showSeat brings a seat's board up to date, but for its river. It replaces a list, and never changes one.
func (v *View) showSeat(seat int, shown *SeatBoard) {
	place, hand := &v.Places[seat], &v.Hands[seat]
	shown.Wind, shown.Score, shown.Flowers = v.Wind(seat).String(), v.Scores[seat], spelled().flowers[place.Flowers]
	shown.Concealed, shown.HasDrawn, shown.Drawn = int(place.Concealed), place.HasDrawn, ""
	if place.HasDrawn {
		shown.Concealed--
	}
	// In a hand, a set changes only by becoming an added kong.
	if shown.Sets == nil || !slices.EqualFunc(shown.Sets, place.Sets(), func(a ShownSet, b Set) bool { return b.Kind != AddedKong || a.Kind == b.Kind.String() }) {
		shown.Sets = make([]ShownSet, 0, len(place.Sets()))
		for _, set := range place.Sets() {
			shown.Sets = append(shown.Sets, showSet(set))
		}
	}
	tiles := make([]mahjong.Tile, 0, 2*handSize)
	if v.Visible.Has(seat) {
		for tile, count := range &hand.Tiles {
			for range count {
				tiles = append(tiles, mahjong.Tile(tile))
			}
		}
		tiles = append(tiles, hand.Flowers.Tiles()...)
	}
	if at := slices.Index(tiles, hand.Drawn); place.HasDrawn && at >= 0 {
		tiles, shown.Drawn = slices.Delete(tiles, at, at+1), hand.Drawn.String()
	}
	if shown.Hand == nil || !slices.EqualFunc(shown.Hand, tiles, func(name string, tile mahjong.Tile) bool { return name == tile.String() }) {
		shown.Hand = Spell(tiles)
	}
}

// showRivers replaces the rivers that have changed.
func (v *View) showRivers(seats []SeatBoard) {
	var rivers [Seats][maxDiscards]RiverTile
	var lengths [Seats]int
	for _, discard := range v.Discards() {
		rivers[discard.Seat][lengths[discard.Seat]] = RiverTile{Tile: discard.Tile, Claimed: discard.Claimed}
		lengths[discard.Seat]++
	}
	for seat := range seats {
		if river := rivers[seat][:lengths[seat]]; seats[seat].River == nil || !slices.Equal(seats[seat].River, river) {
			seats[seat].River = append([]RiverTile{}, river...)
		}
	}
}

func showSet(set Set) ShownSet {
	tiles := spelled().sets[set.Kind][set.Tile]
	shown := ShownSet{Kind: set.Kind.String(), Tiles: tiles, Claimed: nobody, From: nobody}
	if set.Kind != ConcealedKong {
		shown.Claimed, shown.From = slices.Index(tiles, set.Claimed.String()), int(set.From)
	}
	return shown
}

func (v *View) showResult() *Result {
	outcome := v.Outcome
	result := &Result{Payments: outcome.Payments[:], DealerStays: outcome.DealerStays, MatchOver: outcome.MatchOver}
	if outcome.Drawn() {
		return result
	}
	win := &outcome.Win
	result.Win = &ShownWin{
		Seat: win.Seat, By: win.By.String(), From: win.From, Tile: win.Tile.String(),
		Bill: win.bill(v.Wind(win.Seat), v.Places[win.Seat].Flowers),
	}
	if win.By == BySelf {
		result.Win.From = nobody
	}
	return result
}

// spellings lets every board share the lists that hold no secret.
type spellings struct {
	flowers [256][]string
	sets    [ConcealedKong + 1][mahjong.Kinds][]string
}

var spelled = sync.OnceValue(func() *spellings {
	var all spellings
	for flowers := range all.flowers {
		all.flowers[flowers] = Spell(FlowerTiles(flowers).Tiles())
	}
	for kind := range all.sets {
		for tile := range all.sets[kind] {
			all.sets[kind][tile] = Spell(Set{Kind: SetKind(kind), Tile: mahjong.Tile(tile)}.Tiles())
		}
	}
	return &all
})
