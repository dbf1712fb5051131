package bot

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// owesOffer is the players to whom it must make the offer, for an alliance that it has agreed or proposed.
func (m *mind) owesOffer() game.Seats {
	owed := m.proposed(disland.SayAlly)
	for r := range m.pledges(disland.SayAlly) {
		if r.Word == disland.SayAlly || !m.CanJoin(m.seat) || !r.Owed.Has(r.Pledge.Named) {
			owed = owed.With(r.Pledge.Named)
		}
	}
	return owed & m.Courtable(m.seat)
}

func (m *mind) agreesToAlly(other int) bool {
	switch {
	case other == m.seat || m.distrusts(other) || m.hunting().Has(other):
		return false
	case m.Allies(m.seat).Has(other):
		return m.leaveWorth(other) <= m.trust[other]
	case !m.CanJoin(m.seat) && !m.canOfferTo(other):
		return false
	}
	return m.level.honour >= traitor || m.allyWorth(other)+goodwill+m.trust[other]/2 >= 0
}

func (m *mind) canOfferTo(other int) bool {
	named, _ := m.namedCard(nowhere)
	return m.CanJoin(other) && m.makesOwnOffers() && m.canAfford(disland.Negotiate) && (named == disland.NoCard || named == disland.Negotiate)
}

// lead is how far a player is ahead of the best of the rest.
func (m *mind) lead(seat int) int {
	best := 0
	for other := range m.Living.Without(seat).All() {
		best = max(best, m.stamina(other))
	}
	return m.stamina(seat) - best
}

// agreesToTruce weighs the attacks that it would give up. It does not leave a clear leader in peace.
func (m *mind) agreesToTruce(other int) bool {
	if other == m.seat || m.distrusts(other) || m.hunting().Has(other) {
		return false
	}
	if m.wouldStrike().Has(other) && m.isBoundToAttack() {
		return false
	}
	cost := 2*point + 4*m.lead(other) + when(m.Living.Len() == 2, life) - when(m.me.Health <= 2, point)
	cost -= when(m.pledged(disland.SayTruce).Has(other), 2*point)
	if m.Near(m.seat) == game.SeatsOf(other) {
		cost += point + when(m.shortfall() > 0, m.urgency())
	}
	return cost+when(m.pursues(disland.FruitKnife) && m.Allies(m.seat).Has(other), m.urgency()) <= m.bargain(other)
}

// isBoundToAttack reports whether it has laid an Attack, or named one.
func (m *mind) isBoundToAttack() bool {
	named, _ := m.namedCard(nowhere)
	return named == disland.Attack || m.laid == disland.Attack || m.view.Sealed.Cards[0] == disland.Attack
}

// hunting is whom it has agreed or proposed to attack.
func (m *mind) hunting() game.Seats {
	return m.pledged(disland.SayTarget) | m.proposed(disland.SayTarget)
}

// prey is whom a squad's top could attack, short of allies and those whom the bot is to spare.
func (m *mind) prey(top int) game.Seats {
	return m.Near(top).Without(m.seat) &^ m.Allies(top) &^ m.Allies(m.seat) &^ m.pledged(disland.SayTruce) &^ m.pledged(disland.SayAlly)
}

// spite is how much it wants a player hurt.
func (m *mind) spite(seat int) int {
	return 3*m.rivalry(seat) + when(m.foes.Has(seat), 2*point) - m.trust[seat]/2 +
		when(m.pursues(disland.Handgun) && !m.me.Victims.Has(seat), point)
}

// quarry is the one of some players that it most wants hurt, or Nobody.
func (m *mind) quarry(among game.Seats) int { return m.bestOf(among, m.spite) }

// bestOf is the player of the most worth, by lot among equals, or Nobody.
func (m *mind) bestOf(seats game.Seats, worth func(seat int) int) int {
	const lots = 1 << 10
	best, most := disland.Nobody, 0
	for seat := range seats.All() {
		if own := lots*worth(seat) + m.roll(forTies+seat, lots); best == disland.Nobody || own > most {
			best, most = seat, own
		}
	}
	return best
}

// mayAttack reports whether its next attack is not ruled out by its card.
func (m *mind) mayAttack() bool {
	if m.cardTurn > m.Turn && m.Stage() < disland.MakingAttacks {
		return m.Now.Parts[m.seat].Card == disland.Attack
	}
	named, _ := m.namedCard(nowhere)
	return m.canAfford(disland.Attack) && (named == disland.Attack || named == disland.NoCard && m.sacrifice(disland.Attack) <= m.pliancy)
}

func (m *mind) agreesToTarget(target, asker int) bool {
	top := m.seat
	if m.Partners(asker).Has(m.seat) {
		top = asker
	}
	prey := m.prey(top)
	if !prey.Has(target) || !m.isFree(top) || !m.mayAttack() || m.distrusts(asker) || m.pledged(disland.SayTarget).Without(target) != 0 {
		return false
	}
	return m.spite(m.quarry(prey))-m.spite(target) <= m.bargain(asker)/2
}

// agrees decides a request.
func (m *mind) agrees(r *disland.Remark) bool {
	other := r.Named
	if other == m.seat {
		other = r.Seat
	}
	switch r.Word {
	case disland.SayPlay:
		return m.agreesToPlay(r.Card, r.Seat, r.Channel)
	case disland.SayAlly:
		return m.Living.Has(other) && m.agreesToAlly(other)
	case disland.SayTruce:
		return m.Living.Has(other) && m.agreesToTruce(other)
	}
	return m.agreesToTarget(r.Named, r.Seat)
}

// unasked is those of some players whom it has not named with a word in the last few turns. One who did not agree is left alone for longer.
func (m *mind) unasked(word disland.Word, seats game.Seats, turns int) game.Seats {
	for i := range m.remarks {
		switch r := &m.remarks[i]; {
		case r.Word != word || turnOf(r) < m.Turn-turns-when(r.Yes == 0, 2):
		case r.Seat == m.seat:
			seats = seats.Without(r.Named)
		case r.Named == m.seat && word != disland.SayTarget:
			seats = seats.Without(r.Seat)
		}
	}
	return seats
}

// aloof is the players who have turned down two alliances in the last few turns, or said no to its own call.
func (m *mind) aloof() game.Seats {
	var refusals [disland.MaxSeats]int
	for turn := max(0, m.Turn-5); turn < m.Turn; turn++ {
		for seat := range refusals {
			refusals[seat] += m.past.Turns[turn][seat].Refused.Len()
		}
	}
	for i := range m.remarks {
		if r := &m.remarks[i]; r.Word == disland.SayAlly && r.No.Has(r.Named) && r.Turn >= m.Turn-5 {
			refusals[r.Named] += 1 + when(r.Seat == m.seat, 1)
		}
	}
	return m.Where(func(seat int) bool { return refusals[seat] >= 2 })
}

// courtship is a call for an alliance, if it is about to offer one.
func (m *mind) courtship() int {
	if m.intention() != disland.Negotiate || !m.makesOwnOffers() || m.owesOffer() != 0 || m.turnsLeft() == 0 && !m.needsAlly() {
		return disland.Nobody
	}
	worth := func(seat int) int { return m.allyWorth(seat) + m.trust[seat]/2 }
	welcome := m.Where(func(seat int) bool { return !m.distrusts(seat) && (m.needsAlly() || worth(seat) >= 0) })
	return m.bestOf(m.unasked(disland.SayAlly, m.Courtable(m.seat)&welcome&^m.aloof(), 1), worth)
}

// hunt is a call to attack a front runner or one who has crossed it, if it is about to, and a third player could join in.
func (m *mind) hunt() int {
	target := m.quarry(m.prey(m.seat))
	if target == disland.Nobody || m.intention() != disland.Attack || !m.isFree(m.seat) || m.pledged(disland.SayTarget) != 0 {
		return disland.Nobody
	}
	helpers := m.Where(func(seat int) bool { return m.threatens(seat) && !m.Allies(target).Has(seat) }).Without(target)
	ahead := m.lead(target) >= -2 && m.stamina(target) > m.stamina(m.seat)
	if helpers == 0 || !ahead && m.trust[target] >= m.level.temper.faith || m.unasked(disland.SayTarget, game.SeatsOf(target), 1) == 0 {
		return disland.Nobody
	}
	return target
}

// threatens reports whether a player could choose to attack on the bot's cell.
func (m *mind) threatens(seat int) bool {
	return m.Near(m.seat).Has(seat) && m.isFree(seat) && m.Players[seat].Hand[disland.Attack] > 0
}

// peace is a call for a truce with a neighbour, best of all one that has just attacked it.
func (m *mind) peace() int {
	if !m.isFree(m.seat) || m.Turn == 1 || m.mustFlee(m.seat) {
		return disland.Nobody
	}
	threats := m.Where(func(seat int) bool { return m.threatens(seat) && m.agreesToTruce(seat) }) & m.prey(m.seat)
	return m.bestOf(m.unasked(disland.SayTruce, threats, 3), func(seat int) int {
		return m.trust[seat] + m.Squad(seat).Len() + when(m.past.Turns[m.Turn-1][seat].Attacked.Has(m.seat), point)
	})
}

// advice is the target that it would urge on its leader, once they have agreed to attack.
func (m *mind) advice(leader int) int {
	card, bound := m.namedCard(nowhere)
	prey := m.prey(leader)
	if !bound || card != disland.Attack || m.OldestLeader(m.seat, m.Living) != leader || !m.isFree(leader) || prey.Len() < 2 {
		return disland.Nobody
	}
	agreed, target := false, m.quarry(prey)
	for r := range m.lately {
		if r.Turn == m.Turn && (r.Word == disland.SayTarget || r.Pledge.Word == disland.SayTarget) && (r.Seat == m.seat || r.Seat == leader) {
			return disland.Nobody
		}
		agreed = agreed || r.Turn == m.Turn && r.Seat == leader && r.Pledge.Card == disland.Attack
	}
	if !agreed || m.unasked(disland.SayTarget, game.SeatsOf(target), 1) == 0 {
		return disland.Nobody
	}
	return target
}
