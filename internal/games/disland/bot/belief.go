package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// belief is what the public events say about the weapons. A card in play is named by the seat to
// which it was dealt, so that clues follow it through exchanges.
type belief struct {
	view *disland.View
	// card is the one that each seat holds now.
	card [disland.MaxSeats]int
	// likely weighs each weapon for each card, and is 0 for one that it cannot be.
	likely [disland.MaxSeats][disland.IcePick + 1]int
	// totals is the attacks made with several cards.
	totals []total
	// hits counts each seat's attacks that hurt someone, by card, and boosts adds up their Adrenaline.
	hits   [disland.MaxSeats][disland.MaxSeats]int
	boosts [disland.MaxSeats]int
	deck   [disland.IcePick + 1]int
}

// total is a sum of some cards' points.
type total struct {
	cards  game.Seats
	points int
}

func believe(view *disland.View) *belief {
	b := &belief{view: view}
	for _, weapon := range view.House.Weapons {
		b.deck[weapon]++
	}
	for seat := range view.House.Seats {
		b.card[seat] = seat
		for weapon := range b.deck {
			b.likely[seat][weapon] = 8
		}
	}
	b.readHistory()
	for seat := range view.House.Seats {
		b.readPlayer(seat)
	}
	return b
}

func (b *belief) readHistory() {
	var boost [disland.MaxSeats]int
	var uncredited game.Seats
	for _, e := range slices.Backward(slices.Collect(b.clues)) {
		switch {
		case e.Kind == disland.TurnBegun:
			clear(boost[:])
		case e.Kind == disland.Mutated && e.Mutation == disland.Adrenaline:
			boost[e.Seat] = e.Amount
		case e.Kind == disland.SwappedBack, e.Kind == disland.Mutated && e.Mutation == disland.MachineEmpathy:
			b.card[e.Seat], b.card[e.Other] = b.card[e.Other], b.card[e.Seat]
		case e.Kind == disland.Attacked:
			sum := total{points: e.Amount}
			for member := range e.Seats.All() {
				sum.cards, sum.points = sum.cards.With(b.card[member]), sum.points-boost[member]
			}
			b.note(sum)
			uncredited = e.Seats
		case e.Kind == disland.Harmed:
			for member := range (e.Seats & uncredited).All() {
				b.hits[member][b.card[member]]++
				b.boosts[member] += boost[member]
			}
			uncredited &^= e.Seats
		}
	}
}

// clues yields the events that bear on weapons, the latest first.
func (b *belief) clues(yield func(disland.Event) bool) {
	const kinds = 1<<disland.TurnBegun | 1<<disland.Mutated | 1<<disland.SwappedBack | 1<<disland.Attacked | 1<<disland.Harmed
	for e := range b.view.History() {
		if uint64(kinds)>>e.Kind&1 != 0 && !yield(e) {
			return
		}
	}
}

func (b *belief) note(sum total) {
	if sum.cards.Len() != 1 {
		if !slices.Contains(b.totals, sum) {
			b.totals = append(b.totals, sum)
		}
		return
	}
	for weapon, points := range b.view.House.Points {
		if points != sum.points {
			b.likely[sum.cards.First()][weapon] = 0
		}
	}
}

// readPlayer takes in a weapon that was seen, and that people play for their goals.
func (b *belief) readPlayer(seat int) {
	player, likely := &b.view.Players[seat], &b.likely[b.card[seat]]
	if known := b.view.Known[seat].Weapon; known != disland.NoWeapon {
		clear(likely[:])
		likely[known] = 1
		return
	}
	if !b.view.House.Goals || b.card[seat] != seat {
		return
	}
	likely[disland.Grenade] /= 1 + when(player.Used != disland.NoMutation, 7)
	likely[disland.IcePick] /= 1 + when(player.MostAllies > 0, 7)
	likely[disland.Crossbow] *= 1 + min(3, player.TimesLed)
	likely[disland.StunGun] *= 1 + when(player.MostAllies >= 2, 2)
	likely[disland.FruitKnife] *= 1 + min(2, player.AllyAttacks)
}

// weapons draws a weapon for each card, in keeping with the clues.
func (b *belief) weapons(rng *rand.Rand) [disland.MaxSeats]disland.Weapon {
	d := draw{belief: b, left: b.deck, patience: 400, rng: rng}
	d.fill(game.Everyone(b.view.House.Seats))
	return d.weapons
}

// draw is a search for one deal that fits.
type draw struct {
	*belief
	weapons [disland.MaxSeats]disland.Weapon
	left    [disland.IcePick + 1]int
	// patience bounds the search under a host's odd deck. Once it runs out, any copy and any squad
	// total will do.
	patience int
	rng      *rand.Rand
}

func (d *draw) fill(open game.Seats) bool {
	if open == 0 {
		return true
	}
	card := d.surest(open)
	open = open.Without(card)
	for untried := d.likely[card]; ; {
		var weights [disland.IcePick + 1]int
		for weapon := range weights {
			if weights[weapon] = untried[weapon] * d.left[weapon]; d.patience <= 0 {
				weights[weapon] = d.likely[card][weapon] * d.deck[weapon]
			}
		}
		weapon := byWeight(weights[:], d.rng)
		if weapon < 0 {
			return d.patience <= 0
		}
		d.weapons[card], untried[weapon] = disland.Weapon(weapon), 0
		d.left[weapon]--
		if d.patience--; (d.patience <= 0 || d.addsUp(open)) && d.fill(open) {
			return true
		}
		d.left[weapon]++
	}
}

// surest is the open card that the fewest weapons could be.
func (d *draw) surest(open game.Seats) (surest int) {
	fewest := len(d.left) + 1
	for card := range open.All() {
		count := 0
		for weapon, copies := range d.left {
			count += min(1, copies*d.likely[card][weapon])
		}
		if count < fewest {
			surest, fewest = card, count
		}
	}
	return surest
}

// addsUp checks each squad total whose cards have all been drawn.
func (d *draw) addsUp(open game.Seats) bool {
	for _, sum := range d.totals {
		if sum.cards&open != 0 {
			continue
		}
		for card := range sum.cards.All() {
			sum.points -= d.view.House.Points[d.weapons[card]]
		}
		if sum.points != 0 {
			return false
		}
	}
	return true
}

// byWeight draws an index in proportion to its weight, or -1 if none has any.
func byWeight(weights []int, rng *rand.Rand) int {
	sum := 0
	for _, weight := range weights {
		sum += weight
	}
	if sum == 0 {
		return -1
	}
	index := 0
	for lot := rng.IntN(sum); lot >= weights[index]; index++ {
		lot -= weights[index]
	}
	return index
}

// points is the expected points of each seat's weapon, rounded.
func (b *belief) points(rng *rand.Rand) (points [disland.MaxSeats]int) {
	const draws = 4
	for range draws {
		weapons := b.weapons(rng)
		for seat := range b.view.House.Seats {
			points[seat] += b.view.House.Points[weapons[b.card[seat]]]
		}
	}
	for seat := range points {
		points[seat] = (points[seat] + draws/2) / draws
	}
	return points
}
