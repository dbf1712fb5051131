package bot

import (
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

// outlook is what a bot makes of the table before one decision.
type outlook struct {
	view  *yixing.View
	house *yixing.House
	wind  yixing.Wind
	aims  uint16
	// unseen counts the tiles that the bot believes it may yet meet.
	unseen      mahjong.Hand
	unseenCount int
	// turn is how often play has gone round the table.
	turn                       int
	flowerTiles, unseenFlowers int
	// moreFlowers is the percent chance of drawing no, one and two more flower tiles before a win.
	moreFlowers [3]int
	// stakes is how many times the points a self-drawn win collects, with the dealer's streak.
	stakes int
	// scratch keeps imagined sets off the heap.
	scratch [4]yixing.Set
}

func newOutlook(view *yixing.View, countsRivers bool) *outlook {
	o := &outlook{
		view: view, house: &view.House, wind: view.Wind(view.Seat), aims: openAims(&view.House),
		unseen:      view.Unseen(),
		turn:        len(view.Discards()) / yixing.Seats,
		flowerTiles: ownFlowers(view),
	}
	if !countsRivers {
		for t, count := range view.Hand() {
			o.unseen[t] = 4 - count
		}
	}
	o.unseenCount = o.unseen.Size()
	o.unseenFlowers = 8 - o.flowerTiles
	for seat := range yixing.Seats {
		if seat != view.Seat {
			o.unseenFlowers -= view.Places[seat].Flowers.Len()
			o.stakes += o.streakTimes(seat)
		}
	}
	turns := 3 + 2*max(0, mahjong.Shanten(view.Hand()))
	o.moreFlowers = flowerChances(100 * o.unseenFlowers * min(turns, view.TilesLeft/yixing.Seats) / (view.TilesLeft + 1))
	return o
}

// ownFlowers counts the viewer's flower tiles, laid open or not.
func ownFlowers(view *yixing.View) int {
	return view.Places[view.Seat].Flowers.Len() + view.Hands[view.Seat].Flowers.Len()
}

// streakTimes multiplies the payments between the bot and another seat.
func (o *outlook) streakTimes(seat int) int {
	if o.house.DealerStreak && (seat == o.view.Dealer || o.wind == yixing.East) {
		return min(1+o.view.Streak, o.house.StreakCap)
	}
	return 1
}

func (o *outlook) copiesUnseen(kinds mahjong.KindSet) (count int) {
	for t := range kinds.All() {
		count += int(o.unseen[t])
	}
	return count
}

// worth is the flowers of a win each way.
type worth struct {
	selfDrawn, onDiscard int
	lone                 bool
}

// worthOfWin scores a ready hand with a tile that completes it.
func (o *outlook) worthOfWin(p *position, t mahjong.Tile) worth {
	o.scratch = p.sets
	win := yixing.Win{Hand: p.hand, Sets: o.scratch[:p.declared], Tile: t, By: yixing.BySelf, Wind: o.wind, FlowerTiles: o.flowerTiles}
	win.Hand[t]++
	judgement := o.house.Judge(&win)
	w := worth{judgement.Flowers, judgement.Flowers, p.declared == 4}
	if o.house.LoneOneWait {
		w.lone = o.house.Waits(&p.hand, win.Sets).Len() == 1
	}
	if t.IsHonour() { // only a pung of honours is worth less when a discard completes it
		win.By = yixing.ByDiscard
		w.onDiscard = o.house.Judge(&win).Flowers
	}
	return w
}

func (o *outlook) reachesMinimum(flowers int, by yixing.By, lone bool) bool {
	if o.house.WinFlower {
		flowers--
	}
	return flowers >= o.house.Minimum(by, lone)
}

func (o *outlook) points(flowers int, lone bool) int {
	if lone && o.house.DoubleLoneTile {
		return 2 * max(flowers, 1) * point
	}
	return max(flowers, 1) * point
}

// gain is what each of the stakes brings in a win with these flowers, once the house's cap is taken off.
func (o *outlook) gain(flowers int, lone bool) int {
	points, total := o.points(flowers, lone), 0
	if o.house.MaxPoints == 0 {
		return points
	}
	for places := 1; places < yixing.Seats; places++ {
		total += o.payment(points, (o.view.Seat+places)%yixing.Seats)
	}
	return total / o.stakes
}

// payment is what passes between the bot and another seat for a win of these points.
func (o *outlook) payment(points, seat int) int {
	if points *= o.streakTimes(seat); o.house.MaxPoints > 0 {
		return min(points, o.house.MaxPoints*point)
	}
	return points
}

// addWins enters both ways of winning in a race, as far as they reach their minimums.
func (o *outlook) addWins(r *race, drawn, discarded int, w worth) {
	for more, chance := range o.moreFlowers {
		if flowers := w.selfDrawn + more; o.reachesMinimum(flowers, yixing.BySelf, w.lone) {
			r.add(drawn*chance/100, o.gain(flowers, w.lone)*o.stakes+winBonus)
		}
		if flowers := w.onDiscard + more; o.reachesMinimum(flowers, yixing.ByDiscard, w.lone) {
			r.add(discarded*chance/100, o.gain(flowers, w.lone)*o.stakes/3+winBonus)
		}
	}
}

// patternFlowers is what a hand gets for a pattern of this worth, or for none, concealed or not.
func (o *outlook) patternFlowers(pattern int, concealed bool) int {
	patterns := yixing.Patterns{AllPungs: int8(pattern)} // which one it is makes no difference
	if concealed {
		patterns.Concealed = o.house.Values.Concealed
	}
	sum, overlap := o.house.Combine(patterns)
	if sum == 0 && o.house.WinFlower {
		return 1
	}
	return sum + overlap
}
