package disland

// The party rules skip the questions here. All goes by public facts, so that not being asked gives no secret away.

// isCalm reports a turn in which nobody can attack and nobody stands on the marked cell.
func (p *Public) isCalm() bool {
	armed := p.Where(func(seat int) bool { return p.Now.Parts[seat].Card == Attack && p.Near(seat) != 0 })
	return armed == 0 && (p.Marked == Centre || p.On(1<<p.Marked) == 0)
}

// obvious is the one sensible answer to a question about an actor, if there is one.
func (h *House) obvious(p *Public, ask Ask, actor int) (Action, bool) {
	switch ask {
	case AskBoost:
		return Action{Verb: DoBoost}, p.Now.Parts[actor].Card != Attack
	case AskAttack:
		return p.obviousAttack(actor)
	case AskMove:
		return p.obviousMove(actor, p.Turn == h.Turns)
	}
	return Action{}, false
}

// obviousAttack strikes a lone enemy, unless a mutation card may have changed what the attacker bargained for.
func (p *Public) obviousAttack(top int) (Action, bool) {
	targets, friends := p.InReach(top), p.Now.Parts[top].Allies|p.Allies(top)|p.Squad(top)
	mutants := p.Where(func(seat int) bool { return p.Now.Parts[seat].Effect != NoMutation })
	return Action{Verb: DoAttack, Number: uint8(targets.First())}, targets.Len() == 1 && targets&friends == 0 && mutants == 0
}

// obviousMove takes the only dry cell, or any where it makes no difference: in the last turn, or for a player about to fall.
func (p *Public) obviousMove(seat int, lastTurn bool) (Action, bool) {
	player, part, dry := &p.Players[seat], &p.Now.Parts[seat], p.Reach(seat)
	if p.Marked != Centre {
		dry = dry.Without(p.Marked)
	}
	cell := player.Cell
	if dry != 0 && !dry.Has(cell) {
		cell = dry.First()
	}
	falls := part.Damage-part.Padding >= player.Health && part.Effect != Empathy
	return Action{Verb: DoMove, Number: uint8(cell)}, dry.Len() == 1 || lastTurn || falls
}
