package disland

import "github.com/parlor/parlor/game"

const (
	BlastDamage = 2
	blastRange  = 2
	FireDamage  = 1
)

func (s *State) declarations(out []Event) []Event {
	users := s.Where(func(seat int) bool { return s.secrets[seat].sealed.Verb > DoPass })
	out = append(out, begin(Mutating, users))
	for seat := range s.InTurnOrder(users) {
		event := Event{Kind: Declared, Seat: uint8(seat), Mutation: s.secrets[seat].Mutation}
		if answer := s.secrets[seat].sealed; answer.Verb == DoTeleport {
			event.Cell = Cell(answer.Number)
		} else {
			event.Other = answer.Number
		}
		out = append(out, event)
	}
	return out
}

// nextMutant goes by the cards' order, and then by turn order.
func (p *Public) nextMutant() int {
	next := Nobody
	for seat := range p.InTurnOrder(p.Pending) {
		if next == Nobody || p.Players[seat].Used < p.Players[next].Used {
			next = seat
		}
	}
	return next
}

// effect is the event of a seat's declared card, before any further choice.
func (p *Public) effect(seat int) Event {
	event := Event{Kind: Mutated, Seat: uint8(seat), Mutation: p.Players[seat].Used}
	if aim := p.Now.Parts[seat].Aim; event.Mutation == Teleportation {
		event.Cell = Cell(aim)
	} else {
		event.Other = aim
	}
	return event
}

// Fizzles says why a card would do nothing now, or NoCause.
func (p *Public) Fizzles(seat int, card Mutation, target int) Why {
	switch distance := Distance(p.Players[seat].Cell, p.Players[target].Cell); {
	case card.Targets() && p.Now.Parts[target].Effect == Teleportation:
		return Immune
	case card == Electroshock && !p.Range(p.Players[seat].Cell).Has(p.Players[target].Cell),
		card == MentalBlast && distance > blastRange:
		return OutOfRange
	case card == Precognition && p.Now.Parts[seat].Charmed:
		return WasCharmed
	}
	return NoCause
}

var furtherChoice = [Pyrokinesis + 1]Ask{Charm: AskCharm, Telekinesis: AskPush, Adrenaline: AskBoost, Precognition: AskSwitch}

func (h *House) resolveMutation(s *State, out []Event) []Event {
	seat := s.nextMutant()
	event := s.effect(seat)
	target := int(event.Other)
	if event.Why = s.Fizzles(seat, event.Mutation, target); event.Why != NoCause {
		event.Kind = Fizzled
		return append(out, event)
	}
	if ask := furtherChoice[event.Mutation]; ask != NoAsk {
		return h.prompt(s, out, ask, seat, seat)
	}
	near := (s.On(around[s.Players[seat].Cell]) &^ s.Under(Teleportation)).Without(seat)
	switch event.Mutation {
	case Polymorphism:
		if s.Beside(seat).Has(target) {
			event.Seats = game.SeatsOf(seat, target)
		}
	case Hypersenses:
		event.Seats = near
	case MentalBlast:
		return s.harm(append(out, event), between(Harmed, target, seat).of(BlastDamage).because(Blast))
	case Pyrokinesis:
		out = append(out, event.among(near))
		for victim := range s.InTurnOrder(near) {
			out = s.harm(out, between(Harmed, victim, seat).of(FireDamage).because(Fire))
		}
		return out
	}
	return append(out, event)
}

// mutate applies a card that has taken effect.
func (s *State) mutate(e Event) {
	seat, target := int(e.Seat), int(e.Other)
	player, part, own := &s.Players[seat], &s.Now.Parts[seat], &s.secrets[seat]
	switch part.Effect = e.Mutation; e.Mutation {
	case Teleportation:
		player.Cell = e.Cell
	case Charm:
		s.Now.Parts[target].Card, s.Now.Parts[target].Charmed = e.Card, true
	case MachineEmpathy:
		s.exchangeWeapons(seat, target)
		s.Now.swaps[s.Now.swapCount] = e.Seat
		s.Now.swapCount++
	case Polymorphism:
		player.Cell, s.Players[target].Cell = s.Players[target].Cell, player.Cell
		if e.Seats != 0 {
			s.pairDoubles(seat, target)
		}
	case Telekinesis:
		s.Players[target].Cell = e.Cell
	case Adrenaline:
		part.Boost, part.Padding = e.Amount, AdrenalinePoints-e.Amount
	case Precognition:
		player.Hand[part.Card]++
		player.Hand[e.Card]--
		part.Card = e.Card
	case Electroshock:
		s.Now.Parts[target].Shocked = true
	case DeepProbe:
		own.sawWeapons, own.sawMutations = own.sawWeapons.With(target), own.sawMutations.With(target)
	case Hypersenses:
		own.sawWeapons |= e.Seats
	}
}

// pairDoubles ends any earlier pairing of either, which only a deck with copies can make.
func (p *Public) pairDoubles(a, b int) {
	for _, seat := range [...]int{a, b} {
		former := p.Now.Parts[seat].Double
		p.Now.Parts[former].Double = former
	}
	p.Now.Parts[a].Double, p.Now.Parts[b].Double = int8(b), int8(a)
}

// exchangeWeapons also moves what each player knows of the two cards.
func (s *State) exchangeWeapons(a, b int) {
	s.secrets[a].Weapon, s.secrets[b].Weapon = s.secrets[b].Weapon, s.secrets[a].Weapon
	both := game.SeatsOf(a, b)
	for seat := range s.secrets {
		saw := &s.secrets[seat].sawWeapons
		if both.Has(seat) {
			*saw |= both
		} else if saw.Has(a) != saw.Has(b) {
			*saw ^= both
		}
	}
}
