package bot

import "github.com/parlor/parlor/internal/games/outliar"

// How players are taken to behave. Nothing here is near certain, because people bluff and blunder.
const (
	// The chance of a peek or a call for a vote, with and without a vote against the quarry in hand.
	idlesArmed   = 0.85
	idlesUnarmed = 0.12
	// The odds that a target is chosen for being the quarry.
	firstTradeOdds = 1.3
	laterTradeOdds = 0.4
	loneVoteOdds   = 0.2
	// The chance that a move arms a seat.
	armsFromQuarry = 0.55
	armsByLoneVote = 0.7
	armsOtherwise  = 0.3
	// How much likelier a seat is to take, or freely to give, a card if it is the quarry's colour.
	takesQuarry = 5.0
	givesQuarry = 0.35
	// votesHonestly is the chance that an armed seat votes against its quarry.
	votesHonestly = 0.9
	// fading is the share of all conclusions that each round washes out.
	fading = 0.03
)

// follow takes in a round, as far as it has gone.
func (r *reading) follow(round *outliar.Round) {
	if round.Moves[r.me].Verb == outliar.NoVerb {
		return
	}
	for seat := range r.others.All() {
		r.fade(seat)
		r.chose(seat, round.Moves[seat].Verb)
		if round.Voted() {
			r.cast(seat, round.Votes[seat])
		}
	}
	for seat := range round.Order {
		if move := round.Moves[seat]; move.Aimed {
			r.moved(seat, move)
		}
	}
}

// fade also scales a seat's fits to a mean of 1.
func (r *reading) fade(seat int) {
	total := 0.0
	for _, h := range r.quarries(seat) {
		total += h.fit
	}
	for _, h := range r.quarries(seat) {
		h.fit = mix(times(h.fit, float64(r.seats-1))/total, 1, fading)
		h.armed = mix(h.armed, h.byLuck, fading)
	}
}

// weigh counts a clue that is so many times likelier in this story than usual.
func (r *reading) weigh(h *hunt, likelier float64) { h.fit = times(h.fit, mix(1, likelier, r.heed)) }

// observe takes the chances of a deed if armed and if not, and returns its chance in this story.
func (h *hunt) observe(ifArmed, ifUnarmed float64) float64 {
	chance := mix(ifUnarmed, ifArmed, h.armed)
	h.armed = times(h.armed, ifArmed) / chance
	return chance
}

func (r *reading) chose(seat int, verb outliar.Verb) {
	if verb == outliar.Detonate {
		return
	}
	ifArmed, ifUnarmed := idlesArmed, idlesUnarmed
	if verb == outliar.Trade || verb == outliar.Swap {
		ifArmed, ifUnarmed = 1-ifArmed, 1-ifUnarmed
	}
	for _, h := range r.quarries(seat) {
		r.weigh(h, h.observe(ifArmed, ifUnarmed)/mix(ifUnarmed, ifArmed, 0.5))
	}
}

func (r *reading) cast(seat int, card outliar.Card) {
	// stray is the card's share of the votes that are not meant.
	stray := 0.5 / float64(r.seats)
	if card == outliar.Blank {
		stray = 0.5
	}
	for quarry, h := range r.quarries(seat) {
		if card.Against(quarry) {
			h.fit = times(h.fit, mix(stray, votesHonestly, unsure(h.armed)))
			h.armed, h.byLuck = 1, 1
		} else {
			h.fit = times(h.fit, h.observe(times(stray, 1-votesHonestly), stray))
		}
	}
}

func (r *reading) moved(mover int, move outliar.Move) {
	target := int(move.At)
	if mover != r.me {
		r.aimed(mover, move)
	} else if move.Seen != 0 {
		r.saw(target, move.Seen)
	}
	gave, got, mine := exchangeOf(r.me, mover, move)
	switch {
	case !move.Done || move.Verb == outliar.Peek:
	case !mine:
		r.exchangedUnseen(mover, move)
	case move.Verb == outliar.Swap:
	case mover == r.me:
		r.exchanged(target, got, gave, move.Verb == outliar.Trade)
	default:
		if move.Verb == outliar.Vote {
			r.robbed(mover, gave)
		}
		r.exchanged(mover, got, gave, true)
	}
	if mine {
		r.hand = r.hand.With(got).Without(gave)
	}
}

// aimed reads a target: own colour first makes the quarry the best source of its colour.
func (r *reading) aimed(seat int, move outliar.Move) {
	odds := loneVoteOdds
	switch {
	case move.Verb == outliar.Peek || move.Verb == outliar.Swap:
		return
	case move.Verb == outliar.Trade && r.objectors.Has(int(move.At)):
		// It may be bringing the card that the other lacks.
		return
	case move.Verb == outliar.Trade && r.traded.Has(seat):
		odds = laterTradeOdds
	case move.Verb == outliar.Trade:
		odds, r.traded = firstTradeOdds, r.traded.With(seat)
	}
	for quarry, h := range r.quarries(seat) {
		r.weigh(h, (1+times(oneIf(quarry == int(move.At)), odds*float64(r.seats-1)))/(1+odds))
	}
}

// saw checks each story against a whole hand.
func (r *reading) saw(seat int, hand outliar.Hand) {
	for quarry, h := range r.quarries(seat) {
		armed := oneIf(votesAgainst(hand, quarry) > 0)
		meant, lucky := unsure(h.armed), unsure(h.byLuck)
		r.weigh(h, mix(1-meant, meant, armed)/mix(1-lucky, lucky, armed))
		h.armed, h.byLuck = armed, armed
	}
	r.known[seat], r.fresh[seat], r.ownColour[seat] = hand, 1, oneIf(hand.Has(outliar.Colour(seat)))
}

// robbed reads what a lone voter took from the viewer's hand, and what it left.
func (r *reading) robbed(seat int, taken outliar.Card) {
	for quarry, h := range r.quarries(seat) {
		if taken == outliar.Colour(quarry) {
			r.weigh(h, takesQuarry)
		} else if taken != outliar.Wild && r.hand.Has(outliar.Colour(quarry)) {
			r.weigh(h, mix(0.3, 0.8, h.armed))
		}
	}
}

// exchanged follows the cards that a seat lost to the viewer and gained from it.
func (r *reading) exchanged(seat int, lost, gained outliar.Card, given bool) {
	wasKnown := r.known[seat].Has(lost)
	if wasKnown {
		r.known[seat] = r.known[seat].Without(lost)
	}
	if r.known[seat] == 0 {
		r.fresh[seat] = 1
	}
	r.known[seat] = r.known[seat].With(gained)
	for quarry, h := range r.quarries(seat) {
		if given && lost == outliar.Colour(quarry) {
			r.weigh(h, givesQuarry)
		}
		if votesAgainst(r.known[seat], quarry) > 0 && (gained.Against(quarry) || lost.Against(quarry)) {
			h.armed, h.byLuck = 1, 1
		} else if lost.Against(quarry) {
			// A seat gives such a card only if it has another, but has no say in what is taken.
			h.byLuck = times(oneIf(!wasKnown), 0.4)
			h.armed = max(h.byLuck, times(oneIf(given), 0.8))
		}
	}
	switch own := outliar.Colour(seat); {
	case r.known[seat].Has(own):
		r.ownColour[seat] = 1
	case lost == own:
		r.ownColour[seat] = times(oneIf(!wasKnown), 0.35)
	case given:
		r.ownColour[seat] = 0
	}
}

// exchangedUnseen guesses at an exchange in which the viewer had no part.
func (r *reading) exchangedUnseen(mover int, move outliar.Move) {
	target := int(move.At)
	for quarry, h := range r.quarries(mover) {
		gain := armsOtherwise
		if move.Verb == outliar.Vote {
			gain = armsByLoneVote
		} else if move.Verb == outliar.Trade && target == quarry {
			gain = armsFromQuarry
		}
		h.armed = either(h.armed, gain)
	}
	r.stir(mover)
	if move.Verb == outliar.Swap {
		return
	}
	for quarry, h := range r.quarries(target) {
		if move.Verb == outliar.Vote {
			h.armed = mix(h.armed, r.usual[quarry], 0.3)
		} else {
			h.armed = either(h.armed, armsOtherwise)
		}
	}
	r.stir(target)
}

// stir blurs what is known of a hand that has changed one card.
func (r *reading) stir(seat int) {
	changed := 1 / float64(r.seats-1)
	for quarry, h := range r.quarries(seat) {
		h.byLuck = mix(h.byLuck, r.usual[quarry], changed)
	}
	if own := outliar.Colour(seat); r.known[seat].Has(own) {
		r.known[seat] = r.known[seat].Without(own)
	} else {
		r.fresh[seat] = times(r.fresh[seat], 1-changed)
	}
	r.ownColour[seat] = max(mix(0.05, 0.4, r.ownColour[seat]), oneIf(r.known[seat].Has(outliar.Colour(seat))))
}
