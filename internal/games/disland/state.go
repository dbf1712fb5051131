package disland

import "github.com/parlor/parlor/game"

// Nobody stands where a seat could.
const Nobody = -1

// State is a whole match, secrets included.
type State struct {
	Public
	secrets [MaxSeats]secrets
	// questions counts each seat's prompts, for the arena.
	questions [MaxSeats]uint16
	// quiet keeps no log, for rollouts.
	quiet bool
}

// secrets is what one player hides.
type secrets struct {
	Private
	// sealed is its answer while others are still asked.
	sealed Action
	// sawWeapons and sawMutations are the others whose cards it knows.
	sawWeapons, sawMutations game.Seats
	// pairs is the cards that it has handed over or picked from.
	pairs *pair
}

// Private is a player's hidden cards. In a View, what the viewer does not know is zero.
type Private struct {
	Weapon Weapon
	// Mutation is the card still held.
	Mutation Mutation
	// Dealt would give the weapon's points away.
	Dealt int
	// Laid is the face-down card, and Handed the two that a leader gave a partner to pick from.
	Laid   Card
	Handed [2]Card
}

// Public is what everyone knows.
type Public struct {
	// Party is the House's, for the rules that need no more of it.
	Party bool
	Game  int
	// Shares is each seat's match score, in parts of wholeWin.
	Shares [MaxSeats]int
	// Turn counts from 1, and First is that turn's first player.
	Turn, First int
	Step        Step
	// Pending is the seats that have yet to take their part in this step.
	Pending game.Seats

	// Ask is the open question, Asked the seats that have not answered it, and Actor the player
	// whose card, offer, attack or move it is about.
	Ask   Ask
	Asked game.Seats
	Actor int

	Standing Cells
	// Marked sinks at the end of this turn. It is Centre for none.
	Marked  Cell
	Players [MaxSeats]Player
	// Living is the players who are not out.
	Living game.Seats
	Now    ThisTurn

	alliances     [MaxSeats * (MaxSeats - 1) / 2]Alliance
	allianceCount int

	Outcome *Outcome
	// latest is the kind of the last event that was public or began a step or a prompt. It sets
	// the pause.
	latest Kind
	log    *logged
}

// Player is one player's public side.
type Player struct {
	Lives, Health int
	// Cell means nothing while Health is 0.
	Cell Cell
	Hand Hand
	// Used is the mutation card, once it has been declared.
	Used Mutation

	// The tallies that goals go by.
	TimesLed, AllyAttacks, MostAllies int
	Victims                           game.Seats
	// The party goals go by these too. Friends is all its allies, past and present.
	AttackedBy, Friends game.Seats
	AlliesNow           uint8
	Feats               Feats
}

// ThisTurn is what each turn begins afresh.
type ThisTurn struct {
	Parts [MaxSeats]Part
	// Settled is the seats whose card has been laid.
	Settled game.Seats
	// Blow is the attack that has been made and has not landed yet.
	Blow Blow
	// swaps lists Machine Empathy's users, in the order that they exchanged.
	swaps     [MaxSeats]uint8
	swapCount int
}

// Part is one player's share in a turn.
type Part struct {
	// Picker is the partner who picks a leader's card.
	Picker int8
	// Card is the action shown, and Top the player who makes its choices.
	Card Card
	Top  int8

	// Aim is the seat or cell that its mutation card was declared with, and Effect that card once
	// it has taken effect.
	Aim    uint8
	Effect Mutation
	// Double receives the attacks and offers aimed at this player.
	Double           int8
	Charmed, Shocked bool
	Boost, Padding   int

	Offer int8
	// Barred, from joining as a partner, and Allies are as the turn began.
	Barred bool
	Allies game.Seats

	// Damage has yet to land, and HurtBy is the players whose attacks did some of it.
	Damage int
	HurtBy game.Seats
}

// Blow is an attack. Total is 0 for none.
type Blow struct {
	Top, Target, Total int
	// Members added to it, and Allowed is the Matter Eaters who let it pass.
	Members, Allowed game.Seats
}

// InTurnOrder yields some seats, beginning with the turn's first player.
func (p *Public) InTurnOrder(seats game.Seats) func(func(int) bool) {
	return func(yield func(int) bool) {
		for ; seats != 0; seats = seats.Without(p.firstOf(seats)) {
			if !yield(p.firstOf(seats)) {
				return
			}
		}
	}
}

func (p *Public) firstOf(seats game.Seats) int { return nextFrom(p.First, seats) }

// nextFrom is the first of some seats at or after a seat, going round.
func nextFrom(seat int, seats game.Seats) int {
	if later := seats &^ game.Everyone(seat); later != 0 {
		return later.First()
	}
	return seats.First()
}

// Where is the living players for whom a test holds.
func (p *Public) Where(test func(seat int) bool) (seats game.Seats) {
	for seat := range p.Living.All() {
		if test(seat) {
			seats = seats.With(seat)
		}
	}
	return seats
}

// Sinks reports whether a cell goes under at the end of this turn.
func (p *Public) Sinks(cell Cell) bool { return cell == p.Marked && cell != Centre }

// Refills reports whether all hands are restored after this turn.
func (p *Public) Refills() bool { return p.Turn%3 == 0 }

// On is the players whose pieces stand on some cells.
func (p *Public) On(cells Cells) game.Seats {
	return p.Where(func(seat int) bool { return p.Players[seat].Health > 0 && cells.Has(p.Players[seat].Cell) })
}

// Beside is the other players on a seat's cell.
func (p *Public) Beside(seat int) game.Seats { return p.On(1 << p.Players[seat].Cell).Without(seat) }

// Range is the cells that an attack from a cell can reach.
func (p *Public) Range(from Cell) Cells {
	if p.Party {
		return around[from]
	}
	return 1 << from
}

// Near is the other players within range of a seat's attack, and so those who could attack it.
func (p *Public) Near(seat int) game.Seats { return p.On(p.Range(p.Players[seat].Cell)).Without(seat) }

// Under is the players whose mutation card of this kind is in effect.
func (p *Public) Under(effect Mutation) game.Seats {
	return p.Where(func(seat int) bool { return p.Now.Parts[seat].Effect == effect })
}

// Reach is the cells to which a piece can walk, its own included.
func (p *Public) Reach(seat int) Cells {
	if p.Now.Parts[seat].Effect == Levitate {
		return twoSteps(p.Players[seat].Cell, 1<<largeIsland-1) & p.Standing
	}
	return twoSteps(p.Players[seat].Cell, p.Standing)
}
