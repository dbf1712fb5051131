package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// ChooseAfter narrows the answers to those that suit what was said, and chooses among them as usual.
func (l *level) ChooseAfter(view *disland.View, legal []disland.Action, talk *game.Talk, budget game.Budget, rng *rand.Rand) disland.Action {
	// A search is worth more than holding to what it said to a table where nobody else speaks.
	heard := slices.ContainsFunc(talk.Heard, func(said game.Statement) bool { return said.Seat != view.Seat || l.worlds == 0 })
	if len(legal) > 1 && (heard || view.Game > 1) && view.Ask != disland.AskMutate {
		n := narrowing{l.mindOf(view, talk, rng), legal}
		n.heed()
		legal = n.legal
	}
	return l.Choose(view, legal, budget, rng)
}

// narrowing is the answers that are still in the running.
type narrowing struct {
	*mind
	legal []disland.Action
}

type test = func(disland.Action) bool

func those(actions []disland.Action, suits test) []disland.Action {
	return slices.DeleteFunc(slices.Clone(actions), not(suits))
}

func not(suits test) test { return func(a disland.Action) bool { return !suits(a) } }

func has(card disland.Card) test {
	return func(a disland.Action) bool { return a.Cards[0] == card || a.Cards[1] == card }
}

func names(verb disland.Verb, seats game.Seats) test {
	return func(a disland.Action) bool { return a.Verb == verb && seats.Has(int(a.Number)) }
}

func is(verb disland.Verb) test { return func(a disland.Action) bool { return a.Verb == verb } }

// prefer keeps the answers that suit, unless the best of them is worse than the best of all by more than a price.
func (n *narrowing) prefer(price int, suits test) {
	best, bestSuited := 2*folly, 4*folly
	for _, action := range n.legal {
		worth := tactics(&n.position, action)
		if best = max(best, worth); suits(action) {
			bestSuited = max(bestSuited, worth)
		}
	}
	if best-bestSuited <= price {
		n.legal = those(n.legal, suits)
	}
}

// keep holds to its word, unless breaking it pays. A reputation is worth less as the match runs out.
func (n *narrowing) keep(suits test) {
	switch n.level.honour {
	case honest:
		n.prefer(-folly, suits)
	case traitor:
		n.prefer(3*life, not(suits))
	case byManner:
		price := n.loyalty + n.roll(forResolve, 2*point) + when(n.Turn <= 3, life)
		n.prefer(price/(1+when(n.turnsLeft() == 0 && n.Game == n.house.Games, 1)), suits)
	}
}

func (n *narrowing) heed() {
	switch n.Ask {
	case disland.AskCard:
		n.heedCard()
	case disland.AskPick:
		n.heedPick()
	case disland.AskOffer:
		n.heedOffer()
	case disland.AskAccept:
		if n.pledged(disland.SayAlly).Has(n.Actor) {
			n.keep(is(disland.DoAccept))
		} else if n.distrusts(n.Actor) || n.turnedDown().Has(n.Actor) {
			n.prefer(2*life, is(disland.DoRefuse))
		}
	case disland.AskLeader:
		for r := range n.pledges(disland.SayAlly) {
			n.prefer(life, names(disland.DoLead, proposerOf(r)))
		}
	case disland.AskAttack:
		n.heedAttack()
	case disland.AskMove:
		if n.Actor != n.seat && n.justAgreed() != 0 && !n.foes.Has(n.Actor) {
			n.keep(func(a disland.Action) bool { return !n.Sinks(disland.Cell(a.Number)) })
		}
	case disland.AskPart:
		n.heedParting()
	case disland.AskMark:
		spared := n.pledged(disland.SayTruce)
		n.prefer(point, func(a disland.Action) bool { return n.On(1<<a.Number)&spared == 0 })
		n.prefer(point, func(a disland.Action) bool { return n.On(1<<a.Number)&n.foes != 0 })
	}
}

// proposerOf is who first asked for what a remark agrees to.
func proposerOf(r *disland.Remark) game.Seats {
	if r.Word == disland.SayYes {
		return r.Owed
	}
	return game.SeatsOf(r.Seat)
}

func (n *narrowing) heedCard() {
	if n.wouldStrike()&n.pledged(disland.SayTruce) != 0 {
		n.keep(not(has(disland.Attack)))
	}
	card, bound := n.namedCard(nowhere)
	switch {
	case bound:
		n.keep(has(card))
	case card != disland.NoCard:
		// A person may do as asked without a word.
		n.prefer(life, has(card))
	case n.owesOffer()|n.hunting()|n.pledged(disland.SayTruce)|n.foes != 0:
		card = n.favourite(n.me.Hand)
		if n.liking(card) != n.cardWorth(card) || n.liking(disland.Attack) == 0 {
			n.prefer(life, has(card))
		}
	}
	if card == disland.NoCard {
		return
	}
	// A leader hands its cards to a partner who has agreed, and leaves it no choice if it can.
	var agreed game.Seats
	for r := range n.lately {
		if r.Turn == n.Turn && r.Pledge == (disland.Phrase{Word: disland.SayWill, Card: card}) {
			agreed = agreed.With(r.Seat)
		}
	}
	n.prefer(point, names(disland.DoHand, agreed))
	n.prefer(life, func(a disland.Action) bool { return a.Cards == [2]disland.Card{card, card} })
}

// heedPick gives a leader the card that they both named.
func (n *narrowing) heedPick() {
	if card, _ := n.namedCard(nowhere); card == n.laid && !n.distrusts(n.PicksFor(n.seat)) {
		n.keep(has(card))
	}
}

// turnedDown is the players with whom talk of an alliance has just ended in a no.
func (m *mind) turnedDown() (seats game.Seats) {
	for r := range m.lately {
		if r.Word != disland.SayAlly || r.Turn < m.Turn || r.No == 0 {
			continue
		}
		if r.Seat == m.seat {
			seats = seats.With(r.Named)
		} else if r.Named == m.seat {
			seats = seats.With(r.Seat)
		}
	}
	return seats
}

func (n *narrowing) heedOffer() {
	if n.Actor != n.seat {
		return
	}
	if owed := n.owesOffer(); owed != 0 {
		n.prefer(2*life, names(disland.DoOffer, owed))
	}
	shown := n.Where(func(seat int) bool { return n.Now.Parts[seat].Card == disland.Negotiate })
	n.prefer(life, names(disland.DoOffer, n.pledged(disland.SayAlly)&^shown))
	n.prefer(2*life, not(names(disland.DoOffer, n.Where(n.distrusts)|n.turnedDown()|n.pledged(disland.SayAlly)&shown)))
}

func (n *narrowing) heedAttack() {
	reach := n.InReach(n.Actor)
	if targets := n.pledged(disland.SayTarget) & reach; targets != 0 {
		n.keep(names(disland.DoAttack, targets))
	}
	if spared := n.pledged(disland.SayTruce) & reach; spared != 0 {
		n.keep(not(names(disland.DoAttack, spared)))
	}
	n.prefer(3*point, names(disland.DoAttack, n.proposed(disland.SayTarget)))
	n.prefer(n.level.temper.wound, names(disland.DoAttack, n.foes))
	n.prefer(2*point, not(names(disland.DoAttack, n.justAgreed()|n.proposed(disland.SayTruce))))
	n.prefer(point, names(disland.DoAttack, n.Where(n.distrusts)))
	// A call that it has not answered still tips a close choice.
	for r := range n.lately {
		if r.Word == disland.SayTarget && r.Turn >= n.Turn-1 && r.To.Has(n.seat) && !r.No.Has(n.seat) {
			n.prefer(goodwill+n.trust[r.Seat], names(disland.DoAttack, game.SeatsOf(r.Named)))
		}
	}
}

// justAgreed is the players with whom it has come to terms this turn.
func (m *mind) justAgreed() (seats game.Seats) {
	for r := range m.lately {
		if r.Seat == m.seat && r.Turn == m.Turn && r.Pledge.Word != disland.NoWord && (r.Word != disland.SayWill || r.Channel != 0) {
			seats |= r.Owed
		}
	}
	return seats
}

// heedParting leaves those whom it distrusts, and stays with those with whom it has just come to terms.
func (n *narrowing) heedParting() {
	if shunned := n.Where(n.distrusts) & n.Allies(n.seat); shunned != 0 {
		n.prefer(life, func(a disland.Action) bool { return a.Seats&shunned == shunned })
	}
	agreed := n.justAgreed()
	n.prefer(point, func(a disland.Action) bool { return a.Seats&agreed == 0 })
}
