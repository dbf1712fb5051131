package disland

import "github.com/parlor/parlor/game"

func (h *House) Apply(s *State, e Event) {
	seat := int(e.Seat)
	if e.Kind == answered {
		s.secrets[seat].sealed, s.Asked = e.Action, s.Asked.Without(seat)
		return
	}
	if s.Ask != NoAsk {
		s.closePrompt()
	}
	switch e.Kind {
	case dealt:
		h.setUp(s, e.Deal)
	case stepped:
		s.Step, s.Pending, s.latest = e.Step, e.Seats, stepped
	case asked:
		s.Ask, s.Asked, s.Actor, s.latest = e.Ask, e.Seats, seat, asked
		for seat := range e.Seats.All() {
			s.questions[seat]++
		}
	case laid:
		s.secrets[seat].Laid, s.Now.Settled = e.Card, s.Now.Settled.With(seat)
		s.notePair(seat)
	case handed:
		s.secrets[seat].Handed, s.Now.Parts[seat].Picker = e.Action.Cards, int8(e.Action.Number)
	case credited:
		s.secrets[seat].Dealt += e.Amount
	case landed:
		s.Now.Blow = Blow{}
	default:
		s.applyPublic(e)
		if s.latest = e.Kind; !s.quiet {
			s.addToLog(e)
		}
	}
}

func (s *State) closePrompt() {
	s.Ask, s.Asked, s.Actor = NoAsk, 0, 0
	for seat := range s.secrets {
		s.secrets[seat].sealed = Action{}
	}
}

func (h *House) setUp(s *State, deal *Deal) {
	*s = State{Public: Public{
		Party: h.Party, Game: deal.Game, First: deal.First, Step: Placing, Standing: h.Island, Living: game.Everyone(h.Seats),
	}}
	copy(s.Shares[:], deal.Shares)
	for seat := range h.Seats {
		s.Players[seat] = Player{Lives: h.Lives, Health: FullHealth, Hand: FullHand}
		s.secrets[seat].Weapon, s.secrets[seat].Mutation = deal.Weapons[seat], deal.Mutations[seat]
	}
	for seat, cell := range deal.Cells {
		s.Players[seat].Cell = Cell(cell)
	}
	s.freshTurn()
}

func (s *State) freshTurn() {
	s.Now = ThisTurn{}
	for seat := range s.Now.Parts {
		s.Now.Parts[seat] = Part{
			Picker: Nobody, Top: int8(seat), Double: int8(seat), Offer: Nobody,
			Barred: !s.CanJoin(seat), Allies: s.Allies(seat),
		}
		s.secrets[seat].Laid, s.secrets[seat].Handed = NoCard, [2]Card{}
	}
}

func (s *State) applyPublic(e Event) {
	seat, other := int(e.Seat), int(e.Other)
	player, part := &s.Players[seat], &s.Now.Parts[seat]
	switch e.Kind {
	case TurnBegun:
		s.Turn, s.First = e.Amount, seat
		s.freshTurn()
	case Returned:
		player.Health, player.Cell = FullHealth, Centre
	case Refilled:
		for seat := range s.Living.All() {
			s.Players[seat].Hand = FullHand
		}
	case Shown:
		part.Card = e.Card
		player.Hand[e.Card]--
	case Parted:
		s.part(seat, other)
	case Declared:
		player.Used, part.Aim, s.secrets[seat].Mutation = e.Mutation, max(e.Other, uint8(e.Cell)), NoMutation
	case Mutated:
		s.mutate(e)
		s.Pending = s.Pending.Without(seat)
	case Fizzled, Idled:
		s.Pending = s.Pending.Without(seat)
	case Commanded:
		part.Top = int8(other)
	case Offered:
		part.Offer, s.Pending = int8(other), s.Pending.Without(seat)
	case Allied:
		s.ally(seat, other)
		s.Pending &^= e.Seats
	case Lapsed:
		s.Pending &^= e.Seats
	case Attacked:
		s.Now.Blow, s.Pending = Blow{Top: seat, Target: other, Total: e.Amount, Members: e.Seats}, s.Pending.Without(seat)
		s.tally(s.Now.Blow)
	case Allowed:
		s.Now.Blow.Allowed = s.Now.Blow.Allowed.With(seat)
	case Voided:
		s.Now.Blow = Blow{}
	case Harmed:
		part.Damage, part.HurtBy = part.Damage+e.Amount, part.HurtBy|e.Seats
	case Moved:
		player.Cell, s.Pending = e.Cell, s.Pending.Without(seat)
	case Shifted:
		part.Damage -= e.Amount
		s.Now.Parts[other].Damage += e.Amount
	case Blocked:
		if e.Why == Damage {
			part.Damage -= e.Amount
		}
	case Absorbed:
		part.Damage, part.Padding = part.Damage-e.Amount, part.Padding-e.Amount
	case Wounded:
		player.Health, part.Damage = max(0, player.Health-e.Amount), 0
	case Died:
		s.die(seat, e.Amount, e.Seats)
	case Sank:
		s.Standing, s.Marked = s.Standing.Without(e.Cell), Centre
	case Floated:
		player.Cell = Centre
	case SwappedBack:
		s.exchangeWeapons(seat, other)
	case Marked:
		s.Marked, s.Step = e.Cell, Placing
	case Ended:
		s.Outcome, s.Step = e.Outcome, Between
		for _, winner := range e.Outcome.Winners {
			s.Shares[winner] += e.Amount
		}
	}
}

func (s *State) die(seat, livesLeft int, killers game.Seats) {
	s.Players[seat].Health, s.Players[seat].Lives = 0, livesLeft
	if livesLeft == 0 {
		s.Living = s.Living.Without(seat)
	}
	for killer := range killers.All() {
		s.Players[killer].Victims = s.Players[killer].Victims.With(seat)
		s.Players[killer].Feats.KilledAlone = s.Players[killer].Feats.KilledAlone || killers.Len() == 1
	}
}
