package yixing

import (
	"slices"
	"sync"

	"github.com/parlor/parlor/mahjong"
)

const nobody = -1

var stages = [...]Stage{
	Undealt: StageUndealt, Opening: StageDraw, Replacing: StageDraw, LastTileOffered: StageLastTile,
	Playing: StageTurn, Claiming: StageClaims, Robbing: StageClaims, Ended: StageEnded,
}

// Show returns a *Board.
func (*Rules) Show(v *View) any {
	board := &Board{
		Seat: v.Seat, Stage: stages[v.Step],
		Hand: v.Played, Round: v.Passes/Seats + 1, Hands: v.House.Hands, Rounds: v.House.Rounds,
		Dealer: v.Dealer, Streak: v.Streak, TilesLeft: v.TilesLeft, Turn: v.Turn,
		Seats: make([]SeatBoard, Seats), Banned: []string{},
	}
	for tile := range v.Banned.All() {
		board.Banned = append(board.Banned, tile.String())
	}
	if v.Step != Undealt {
		board.Hand++
	}
	for seat := range Seats {
		board.Seats[seat] = v.showSeat(seat)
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
	}
	return board
}

func (v *View) showSeat(seat int) SeatBoard {
	place, hand := &v.Places[seat], &v.Hands[seat]
	shown := SeatBoard{
		Wind: v.Wind(seat).String(), Score: v.Scores[seat], Flowers: spelled().flowers[place.Flowers],
		Sets: make([]ShownSet, 0, len(place.Sets())), Hand: []string{}, Concealed: int(place.Concealed), HasDrawn: place.HasDrawn,
	}
	for _, set := range place.Sets() {
		shown.Sets = append(shown.Sets, showSet(set))
	}
	if place.HasDrawn {
		shown.Concealed--
	}
	if !v.Visible.Has(seat) {
		return shown
	}
	tiles := append(hand.Tiles.Tiles(), hand.Flowers.Tiles()...)
	if at := slices.Index(tiles, hand.Drawn); place.HasDrawn && at >= 0 {
		tiles, shown.Drawn = slices.Delete(tiles, at, at+1), hand.Drawn.String()
	}
	shown.Hand = spell(tiles)
	return shown
}

// showRivers allocates once, because a server shows four boards for every action.
func (v *View) showRivers(seats []SeatBoard) {
	var lengths [Seats]int
	for _, discard := range v.Discards() {
		lengths[discard.Seat]++
	}
	all := make([]RiverTile, len(v.Discards()))
	for seat, length := range lengths {
		seats[seat].River, all = all[:0:length], all[length:]
	}
	for _, discard := range v.Discards() {
		river := &seats[discard.Seat].River
		*river = append(*river, RiverTile{Tile: discard.Tile, Claimed: discard.Claimed})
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
		all.flowers[flowers] = spell(FlowerTiles(flowers).Tiles())
	}
	for kind := range all.sets {
		for tile := range all.sets[kind] {
			all.sets[kind][tile] = spell(Set{Kind: SetKind(kind), Tile: mahjong.Tile(tile)}.Tiles())
		}
	}
	return &all
})

func spell(tiles []mahjong.Tile) []string {
	names := make([]string, len(tiles))
	for i, t := range tiles {
		names[i] = t.String()
	}
	return names
}
