package bot

import (
	"math/rand/v2"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// handOf is the cards that a player can still show in cardTurn, as far as the bot knows.
func (m *mind) handOf(seat int) (hand disland.Hand) {
	own := &m.view.Known[seat]
	switch {
	case m.cardTurn > m.Turn && m.Refills():
		return disland.FullHand
	case m.cardTurn > m.Turn || seat != m.seat:
		return m.Players[seat].Hand
	case own.Laid != disland.NoCard:
		hand[own.Laid]++
	case own.Handed[0] != disland.NoCard:
		hand[own.Handed[0]], hand[own.Handed[1]] = 1, 1
	case m.view.Sealed.Verb != disland.NoVerb:
		hand[m.view.Sealed.Cards[0]], hand[m.view.Sealed.Cards[1]] = 1, 1
	default:
		return m.me.Hand
	}
	return hand
}

// mustFlee reports whether a player drowns unless its next card is a Move.
func (m *mind) mustFlee(seat int) bool {
	return m.cardTurn == m.Turn && m.Sinks(m.Players[seat].Cell) && m.Players[seat].Hand[disland.Move] > 0
}

// liking is cardWorth in the light of what has been agreed about alliances, targets and truces.
func (m *mind) liking(card disland.Card) int {
	near, worth := m.Near(m.seat), m.cardWorth(card)
	switch {
	case m.handOf(m.seat)[card] == 0:
		return folly
	case card == disland.Move && m.cardTurn > m.Turn:
		return point
	case card == disland.Negotiate && m.owesOffer() != 0:
		return worth + 4*point
	case card == disland.Negotiate && worth > point && m.Courtable(m.seat)&^m.aloof() == 0:
		return goodwill
	case card == disland.Attack && near&^m.pledged(disland.SayTruce) == 0:
		return 0
	case card == disland.Attack:
		return worth + when(near&m.hunting() != 0, 3*point) + when(near&m.foes != 0, point)
	}
	return worth
}

// favourite is the best of the cards in a hand that it holds too, or NoCard.
func (m *mind) favourite(among disland.Hand) (best disland.Card) {
	most := folly
	for card := disland.Negotiate; card <= disland.Move; card++ {
		if worth := m.liking(card); among[card] > 0 && worth > most {
			best, most = card, worth
		}
	}
	return best
}

// sacrifice is how much worse a card is than its favourite.
func (m *mind) sacrifice(card disland.Card) int {
	return m.liking(m.favourite(m.handOf(m.seat))) - m.liking(card)
}

// namedCard is the card that it has promised or asked for, outside a channel, or NoCard. bound is false for
// a request that has had no answer.
func (m *mind) namedCard(outside game.Seats) (card disland.Card, bound bool) {
	for r := range m.lately {
		switch {
		case r.Seat != m.seat || r.Turn != m.cardTurn || r.Channel == outside:
		case r.Pledge.Word == disland.SayWill:
			return r.Pledge.Card, true
		case r.Word == disland.SayPlay && r.No == 0 && !r.Withdrawn && card == disland.NoCard:
			card = r.Card
		}
	}
	return card, false
}

// nowhere is no channel, since a channel has two members.
const nowhere game.Seats = 1

// intention is the card that it means to play.
func (m *mind) intention() disland.Card {
	if card, _ := m.namedCard(nowhere); card != disland.NoCard && m.canAfford(card) {
		return card
	}
	return m.favourite(m.handOf(m.seat))
}

func (m *mind) canAfford(card disland.Card) bool {
	return m.handOf(m.seat)[card] > 0 && (card == disland.Move || !m.mustFlee(m.seat) || m.handOf(m.seat)[disland.Move] == 0)
}

// agreesToPlay decides a request for a card.
func (m *mind) agreesToPlay(card disland.Card, asker int, channel game.Seats) bool {
	if other, _ := m.namedCard(channel); other != disland.NoCard || !m.canAfford(card) {
		return card == other && m.canAfford(card)
	}
	if !m.Allies(m.seat).Has(asker) {
		return !m.distrusts(asker) && m.sacrifice(card) <= m.bargain(asker)/4
	}
	return !m.distrusts(asker) && m.sacrifice(card) <= max(0, m.bargain(asker)+m.allyWorth(asker))
}

// sharedHand is the cards that an ally holds, can afford, and has not turned down.
func (m *mind) sharedHand(ally int) disland.Hand {
	hand := m.handOf(ally)
	if m.mustFlee(ally) {
		hand[disland.Negotiate], hand[disland.Attack] = 0, 0
	}
	for r := range m.lately {
		if r.Word == disland.SayPlay && r.Turn == m.cardTurn && (r.No.Has(ally) || r.Seat == ally && r.No.Has(m.seat)) {
			hand[r.Card] = 0
		}
	}
	return hand
}

// cardFor is the card to propose to an ally, or NoCard. It prefers one that all its allies can play.
func (m *mind) cardFor(ally int) disland.Card {
	shared := m.sharedHand(ally)
	if card, _ := m.namedCard(nowhere); card != disland.NoCard {
		return disland.Card(when(shared[card] > 0 && m.canAfford(card), int(card)))
	}
	common := shared
	for other := range m.Allies(m.seat).All() {
		for card, count := range m.sharedHand(other) {
			common[card] = min(common[card], count)
		}
	}
	for _, hand := range [...]disland.Hand{common, shared} {
		card := m.favourite(hand)
		if card != disland.NoCard && m.canAfford(card) && m.sacrifice(card) <= max(0, m.pliancy+m.trust[ally]+m.allyWorth(ally)) {
			return card
		}
	}
	return disland.NoCard
}

// checked is the card that a short search prefers to a first thought, since a request binds the bot too. It runs
// only as the bot is about to name its first card of a turn.
func (m *mind) checked(card disland.Card, ally int, legal []disland.Action, budget game.Budget) disland.Card {
	if named, _ := m.namedCard(nowhere); m.level.worlds == 0 || named != disland.NoCard || len(legal) == 0 || m.mustFlee(m.seat) {
		return card
	}
	shared := m.sharedHand(ally)
	playable := those(legal, func(a disland.Action) bool { return shared[a.Cards[0]] > 0 || shared[a.Cards[1]] > 0 })
	brief := level{worlds: m.level.worlds / 4}
	var chosen disland.Hand
	for _, card := range brief.Choose(m.view, playable, budget, rand.New(rand.NewPCG(m.luck, 0))).Cards {
		chosen[card] = shared[card]
	}
	return m.favourite(chosen)
}

// ignores reports whether an ally has never spoken, and has too often played another card than it was asked for.
func (m *mind) ignores(ally int) bool {
	times := 0
	for i := range m.remarks {
		r := &m.remarks[i]
		if r.Seat == ally {
			return false
		}
		if r.Word == disland.SayPlay && r.To.Has(ally) && r.Turn < m.Turn && m.past.Turns[r.Turn][ally].Shown != r.Card {
			times++
		}
	}
	return times >= m.level.temper.patience
}

// confer opens or carries on the talk of cards in an alliance's channel.
func (m *mind) confer(channel game.Seats, legal []disland.Action, budget game.Budget) disland.Phrase {
	ally := channel.Without(m.seat).First()
	var opened, asked, inquired, refused bool
	for r := range m.lately {
		if r.Turn != m.cardTurn || r.Channel != channel && (r.Channel != 0 || !channel.Has(r.Seat)) {
			continue
		}
		if r.Seat == m.seat && r.Pledge.Word == disland.SayWill {
			return disland.Phrase{}
		}
		opened = opened || r.Word == disland.SayPlay || r.Word == disland.SayWill
		asked = asked || r.Seat == m.seat && r.Word == disland.SayPlay
		inquired = inquired || r.Seat == m.seat && r.Word == disland.SayWhich
		refused = refused || r.Word == disland.SayPlay && r.No.Has(m.seat)
	}
	named, _ := m.namedCard(nowhere)
	eager := m.Partners(m.seat).Has(ally) || named != disland.NoCard || m.roll(ally, 100) < m.proposes
	if asked || m.distrusts(ally) || opened && !refused || !opened && (inquired || !eager || m.ignores(ally)) {
		return disland.Phrase{}
	}
	card := m.cardFor(ally)
	if card != disland.NoCard && !opened && named == disland.NoCard && !m.mustFlee(m.seat) && !m.mustFlee(ally) && m.roll(forAsking, 100) < m.asks {
		return disland.Phrase{Word: disland.SayWhich}
	}
	if card != disland.NoCard && !opened {
		card = m.checked(card, ally, legal, budget)
	}
	if card == disland.NoCard {
		return disland.Phrase{}
	}
	// A promise binds it whatever the ally does, so it makes one only to an ally who has kept one.
	if !opened && m.trust[ally] > m.level.temper.faith && m.roll(forVowing, 100) < m.vows {
		return disland.Phrase{Word: disland.SayWill, Card: card}
	}
	return disland.Phrase{Word: disland.SayPlay, Card: card}
}

// retraction owns up to a card that it promised before it knew that its cell would sink.
func (m *mind) retraction() (disland.Phrase, game.Seats) {
	for r := range m.pledges(disland.SayWill) {
		if !m.canAfford(r.Pledge.Card) && m.level.honour < traitor && m.maySpeakIn(r.Channel) {
			return disland.Phrase{Word: disland.SayWill, Card: m.favourite(m.handOf(m.seat))}, r.Channel
		}
	}
	return disland.Phrase{}, 0
}
