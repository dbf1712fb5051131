package bot

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/outliar"
)

// Belief is the chance that the viewer is the outliar, as hard would judge it: first at the deal,
// and then after each round of the view, the present one so far included. It uses only what that
// seat saw, even in an open view. A spectator has none.
func Belief(v *outliar.View) []float64 {
	if v.Suspect == game.Spectator {
		return nil
	}
	r := begin(v, hard.attention)
	chances := []float64{r.doubt()}
	for i := range v.Rounds() {
		r.follow(&v.Rounds()[i])
		chances = append(chances, r.doubt())
	}
	return chances
}

// A reading is what one seat makes of the game. Every other seat hunts someone, its quarry: the seat
// that it was shown. Either all hunt the viewer, or all but the suspect hunt the suspect.
type reading struct {
	me, suspect int
	seats       int
	others      game.Seats
	// heed is how much of a clue counts, from 0 to 1. Votes always count in full.
	heed float64
	hand outliar.Hand
	// hunts holds a story for each seat and quarry.
	hunts [outliar.MaxSeats][outliar.MaxSeats]hunt
	// usual is the chance that a hand as dealt holds a vote against each seat.
	usual [outliar.MaxSeats]float64
	// known is the cards last seen in each hand, and fresh the chance that one is still there.
	known [outliar.MaxSeats]outliar.Hand
	fresh [outliar.MaxSeats]float64
	// ownColour is the chance that a seat holds its own colour, and so must give it.
	ownColour [outliar.MaxSeats]float64
	traded    game.Seats
	// objectors is the seats that have said that they are not ready for the coming round.
	objectors game.Seats
}

// hunt is the story that one seat was shown one quarry.
type hunt struct {
	// fit is how well the story explains the seat's play.
	fit float64
	// armed is the chance, in this story, that the seat holds a vote against the quarry, and byLuck
	// the same chance if it were not trying.
	armed, byLuck float64
}

// begin is the reading at the deal.
func begin(v *outliar.View, heed float64) *reading {
	house := v.House
	r := &reading{
		me: v.Seat, suspect: v.Suspect, seats: house.Seats, others: game.Everyone(house.Seats).Without(v.Seat),
		heed: heed, hand: dealtHand(v),
	}
	for quarry := range r.seats {
		colours := house.HandSize() - r.hand.Count(outliar.Colour(quarry))
		r.ownColour[quarry] = dealtAny(house, colours)
		r.usual[quarry] = dealtAny(house, colours+house.Wilds-r.hand.Count(outliar.Wild))
		for seat := range r.others.Without(quarry).All() {
			r.hunts[seat][quarry] = hunt{fit: 1, armed: r.usual[quarry], byLuck: r.usual[quarry]}
		}
	}
	return r
}

// dealtHand undoes the viewer's exchanges.
func dealtHand(v *outliar.View) outliar.Hand {
	hand := v.Hand
	for i := range v.Rounds() {
		for seat, move := range v.Rounds()[i].Moves {
			if gave, got, ok := exchangeOf(v.Seat, seat, move); ok {
				hand = hand.With(gave).Without(got)
			}
		}
	}
	return hand
}

// exchangeOf is what a seat gave and got in the mover's move, if it had a part in an exchange.
func exchangeOf(seat, mover int, move outliar.Move) (gave, got outliar.Card, ok bool) {
	if !move.Done || !move.Aimed || move.Verb == outliar.Peek {
		return gave, got, false
	}
	if seat == mover {
		return move.Gave, move.Got, true
	}
	return move.Got, move.Gave, move.Aims(seat)
}

// dealtAny is the chance that another hand was dealt any of so many cards.
func dealtAny(house *outliar.House, cards int) float64 {
	unseen, none := (house.Seats-1)*house.HandSize()+house.Places(), 1.0
	for drawn := range house.HandSize() {
		none = times(none, float64(unseen-drawn-cards)/float64(unseen-drawn))
	}
	return 1 - none
}

// doubt is the chance that the viewer is the outliar.
func (r *reading) doubt() float64 {
	// The suspect's story is summed over every decoy, which makes the prior odds N − 1 to 1.
	insider, odd := 0.0, 1.0
	for decoy := range r.seats {
		insider += r.hunts[r.suspect][decoy].fit
	}
	for seat := range r.others.All() {
		odd = times(odd, r.hunts[seat][r.me].fit)
		if seat != r.suspect {
			insider = times(insider, r.hunts[seat][r.suspect].fit)
		}
	}
	return odd / (odd + insider)
}

// closingIn is the chance that, if a seat is the outliar, all other insiders can vote against it.
func (r *reading) closingIn(quarry int) float64 {
	chance := 1.0
	for seat := range r.others.Without(quarry).All() {
		chance = times(chance, r.hunts[seat][quarry].armed)
	}
	return chance
}

// quarries yields each of a seat's stories.
func (r *reading) quarries(seat int) func(yield func(int, *hunt) bool) {
	return func(yield func(int, *hunt) bool) {
		for quarry := range r.seats {
			if quarry != seat && !yield(quarry, &r.hunts[seat][quarry]) {
				return
			}
		}
	}
}

// votesAgainst counts the cards of a hand that are votes against a seat.
func votesAgainst(hand outliar.Hand, seat int) int {
	return hand.Count(outliar.Colour(seat)) + hand.Count(outliar.Wild)
}
