package bot

import "github.com/parlor/parlor/internal/games/outliar"

// worth ranks the answers to any prompt but the round's choice.
func (t turn) worth(action outliar.Action) float64 {
	switch action.Verb {
	case outliar.Target:
		return t.asTarget(int(action.Number))
	case outliar.Place:
		return t.prospect(int(action.Number))
	case outliar.Cast:
		return t.asVote(action.Card)
	case outliar.Take:
		return t.asLoot(action.Card)
	default:
		return t.asGift(action.Card)
	}
}

func (t turn) asTarget(seat int) float64 {
	switch verb := present(t.view).Moves[t.me].Verb; {
	case verb == outliar.Peek:
		return t.blur(t.mystery(seat))
	case t.votes() > 0 && t.canSpare():
		return t.need(seat)
	case t.votes() > 0:
		return t.blur(t.mystery(seat))
	case verb == outliar.Vote && seat == t.suspect:
		return t.blur(either(t.ownColour[seat], 0.2))
	case verb == outliar.Vote:
		return t.blur(t.surplus(seat))
	default:
		return t.blur(t.supply(seat))
	}
}

// mystery is how much a look at a hand would say about who is hunted.
func (t turn) mystery(seat int) float64 {
	total := 0.0
	for quarry, h := range t.quarries(seat) {
		if quarry == t.me || quarry == t.suspect {
			total += max(h.armed-h.byLuck, h.byLuck-h.armed) + times(h.armed, 1-h.armed)
		}
	}
	// The suspect has only one of the two stories, and never to look at it would point at it.
	return times(total, 1+oneIf(seat == t.suspect))
}

// surplus is the chance that a team-mate holds more votes against the suspect than it needs.
func (t turn) surplus(seat int) float64 {
	guess := times(0.35, 1-t.need(seat))
	if len(t.known[seat].Cards()) < t.seats-2 {
		return guess
	}
	return mix(guess, oneIf(votesAgainst(t.known[seat], t.suspect) > 1), t.fresh[seat])
}

// supply is the chance that a trade with a seat brings a vote against the suspect.
func (t turn) supply(seat int) float64 {
	if seat == t.suspect {
		return t.ownColour[seat]
	}
	return times(t.surplus(seat), 1-t.ownColour[seat])
}

// prospect is the chance that a place in the pile holds a vote against the suspect.
func (t turn) prospect(place int) float64 {
	chance := pileLuck
	for i := range t.view.Rounds() {
		for seat, move := range t.view.Rounds()[i].Moves {
			switch {
			case move.Verb != outliar.Swap || !move.Done || int(move.At) != place:
			case seat == t.me:
				chance = oneIf(move.Gave.Against(t.suspect))
			case seat == t.suspect:
				// It had to lay down its own colour, if it held any.
				chance = 0.4
			default:
				chance = 0.03
			}
		}
	}
	return chance
}

func (t turn) asVote(card outliar.Card) float64 {
	success := times(oneIf(t.votes() > 0), t.closingIn(t.suspect))
	switch bluff := t.cunning && success < hopeless; {
	case card == outliar.Colour(t.me):
		return -2
	case card.Against(t.suspect) && bluff:
		// The vote would fail, and only warn the outliar.
		return -1
	case card == outliar.Colour(t.suspect):
		return 3
	case card == outliar.Wild:
		// A wild counts against its own player too.
		return mix(2, -1, t.doubt())
	case card == outliar.Blank:
		return 0.5
	default:
		// A vote against the decoy tells the outliar that it was shown the truth.
		return t.decoyChance(card)
	}
}

// decoyChance is the chance that the suspect, if it is the outliar, was shown the seat of this colour.
func (t turn) decoyChance(card outliar.Card) float64 {
	var fit, total float64
	for quarry, h := range t.quarries(t.suspect) {
		if total += h.fit; card == outliar.Colour(quarry) {
			fit = h.fit
		}
	}
	return fit / total
}

func (t turn) asLoot(card outliar.Card) float64 {
	move := present(t.view).Moves[t.me]
	victim := int(move.At)
	switch {
	case card == outliar.Colour(t.me):
		return -1
	case !card.Against(t.suspect):
		return 0
	case victim == t.suspect:
		// To take its colour tells the suspect whom the bot hunts, which only a need is worth.
		return mix(1, -0.5, oneIf(t.votes() > 0)) + oneIf(card == outliar.Wild)
	case votesAgainst(move.Seen, t.suspect) == 1:
		return -2
	default:
		return 1 + oneIf(card == outliar.Wild)
	}
}

func (t turn) asGift(card outliar.Card) float64 {
	if !card.Against(t.suspect) {
		return mix(0, -0.5, oneIf(card == outliar.Blank))
	}
	// A wild is the last to go: it is a vote in either story.
	worth := -1 - times(0.1, oneIf(card == outliar.Wild))
	move := present(t.view).Moves[t.view.Actor]
	partner := t.view.Actor
	if partner == t.me {
		partner = int(move.At)
	}
	if move.Verb != outliar.Swap && t.canSpare() && t.need(partner) > 0.3 {
		worth += 2
	}
	return worth
}
