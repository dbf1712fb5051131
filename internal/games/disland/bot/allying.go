package bot

import "github.com/parlor/parlor/internal/games/disland"

// goodwill tips a close call toward making and keeping an alliance.
const goodwill = point / 2

// allyWorth is what an alliance with a player brings: a goal, and a share of each other's damage.
func (p *position) allyWorth(other int) int {
	if p.guards(disland.IcePick) {
		return -life
	}
	worth := 2 * (p.nextHealth(other) - p.nextHealth(p.seat))
	worth += when(p.pursues(disland.StunGun), p.urgency())
	return worth + when(p.pursues(disland.FruitKnife), p.urgency()/2+when(p.Near(p.seat).Has(other), point))
}

// nextHealth is the health with which a player will begin the next turn.
func (p *position) nextHealth(seat int) int {
	if health := p.healthLeft(seat); health > 0 {
		return health
	}
	return disland.FullHealth
}

func (p *position) offerWorth(invited int) int {
	if p.Actor != p.seat {
		// An offer made for a partner would only strengthen a rival.
		return -point
	}
	// One who has had an ally is likelier to accept, and one who offers back must agree who leads.
	willing := when(p.Players[invited].MostAllies > 0, 2) - when(int(p.Now.Parts[invited].Offer) == p.seat, 2)
	if p.Party && p.needsAlly() {
		// With no time for a second try, it asks whoever has most to gain.
		willing += 4*(p.nextHealth(p.seat)-p.nextHealth(invited)) + when(p.Players[invited].MostAllies > 0, point/2)
	}
	return p.allyWorth(invited) + willing + 1 + when(p.pursues(disland.Crossbow), p.urgency())
}

func (p *position) leaveWorth(ally int) int {
	if p.turnsLeft() == 0 {
		return -life
	}
	leads := p.Partners(p.seat).Has(ally)
	// On the outer cells a leader is at the mercy of whoever picks its card.
	exposed := when(leads && p.me.Cell != disland.Centre, goodwill)
	return when(p.pursues(disland.Crossbow) && p.Players[ally].TimesLed == 0, point) + exposed - p.allyWorth(ally) - goodwill
}
