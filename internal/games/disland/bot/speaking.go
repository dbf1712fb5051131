package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// The purposes of rolls. Those below MaxSeats are for conferring with that seat.
const (
	forAsking = disland.MaxSeats + iota
	forAdvising
	forCourting
	forHunting
	forSoothing
	forResolve
	forVowing
	// forTies must be last, since a seat is added to it.
	forTies
)

// keptForAnswers is how many of its statements a bot does not spend unprompted.
const keptForAnswers = 25

// Speak answers first, then settles accounts, and only then brings up something new.
func (l *level) Speak(view *disland.View, legal []disland.Action, talk *game.Talk, budget game.Budget, rng *rand.Rand) (string, game.Seats) {
	m := l.mindOf(view, talk, rng)
	phrase, channel := m.reply()
	if phrase.Word == disland.NoWord && m.spoken() < game.MaxStatements-keptForAnswers {
		if phrase, channel = m.verdict(); phrase.Word == disland.NoWord && m.Stage() == disland.LayingCards {
			phrase, channel = m.overture(legal, budget)
		}
	}
	if !slices.Contains(talk.Legal, phrase.String()) {
		return "", 0
	}
	return phrase.String(), channel
}

func (m *mind) spoken() (count int) {
	for _, said := range m.talk.Heard {
		count += when(said.Seat == m.seat, 1)
	}
	return count
}

func (m *mind) maySpeakIn(channel game.Seats) bool {
	return channel == 0 || slices.Contains(m.talk.Channels, channel)
}

// reply answers the latest thing that was put to it, in the channel where it was said.
func (m *mind) reply() (disland.Phrase, game.Seats) {
	// toldCard is the channels in which it has since spoken of its card.
	var toldCard []game.Seats
	for i, r := range slices.Backward(m.remarks) {
		if turnOf(&r) < m.Turn-1 {
			break
		}
		if r.Seat == m.seat && (r.Word == disland.SayWill || r.Word == disland.SayPlay || r.Answers >= 0 && m.remarks[r.Answers].Word == disland.SayPlay) {
			toldCard = append(toldCard, r.Channel)
		}
		if r.Seat == m.seat || !m.maySpeakIn(r.Channel) || (r.Yes | r.No).Has(m.seat) || r.Withdrawn {
			continue
		}
		var phrase disland.Phrase
		ofCards := r.Word == disland.SayPlay || r.Word == disland.SayWhich || r.Word == disland.SayWill
		switch {
		case ofCards && r.Turn != m.cardTurn:
		case r.To.Has(m.seat) && disland.Pending(m.remarks, m.seat, r.Channel, m.talk.Moment.Number) == i:
			phrase = m.yesOrNo(&r)
		case ofCards && !slices.Contains(toldCard, r.Channel):
			phrase = m.tellCard(&r)
		}
		if phrase.Word != disland.NoWord {
			return phrase, r.Channel
		}
	}
	return disland.Phrase{}, 0
}

// yesOrNo always answers, except a call to everyone that others have answered enough.
func (m *mind) yesOrNo(r *disland.Remark) disland.Phrase {
	agrees := m.agrees(r)
	if r.Word == disland.SayTarget && r.Channel == 0 && !m.past.Turns[turnOf(r)][m.seat].Allies.Has(r.Seat) {
		if r.Moment != m.talk.Moment.Number && r.Yes|r.No != 0 || agrees && r.Yes.Len() >= 2 || !agrees && r.Yes|r.No != 0 {
			return disland.Phrase{}
		}
	}
	if agrees {
		return disland.Phrase{Word: disland.SayYes}
	}
	return disland.Phrase{Word: disland.SayNo}
}

// tellCard replies to a question, to an ally's promise of a card, or to a request that a later one has buried.
func (m *mind) tellCard(r *disland.Remark) disland.Phrase {
	card, isAlly := m.intention(), m.Allies(m.seat).Has(r.Seat)
	named, bound := m.namedCard(nowhere)
	switch {
	case r.Word == disland.SayWill && (!isAlly || r.Pledge.Word == disland.NoWord || bound && named == r.Card), r.Word != disland.SayWill && !r.To.Has(m.seat):
		return disland.Phrase{}
	case r.Word != disland.SayWhich && m.agreesToPlay(r.Card, r.Seat, r.Channel):
		card = r.Card
	case isAlly && !m.distrusts(r.Seat) && m.cardFor(r.Seat) != disland.NoCard:
		if card = m.cardFor(r.Seat); r.Word == disland.SayWill && !bound {
			return disland.Phrase{Word: disland.SayPlay, Card: card}
		}
	case r.Word == disland.SayWill && bound:
		return disland.Phrase{}
	}
	promise := disland.Phrase{Word: disland.SayWill, Card: card}
	// Two allies who each hold to a card say so once.
	if r.Word == disland.SayWill && m.said(m.Turn, func(own *disland.Remark) bool {
		return own.Word == disland.SayWill && own.Pledge == promise && own.Channel == r.Channel && own.Turn == r.Turn
	}) {
		return disland.Phrase{}
	}
	return promise
}

// verdict calls out a promise to it that has just been broken, or gives thanks for one that was kept.
func (m *mind) verdict() (thanks disland.Phrase, channel game.Seats) {
	for r := range m.lately {
		fresh := r.Tested == m.Turn || r.Tested == m.Turn-1 && m.Stage() <= disland.LayingCards
		if r.Seat == m.seat || r.Honesty == game.Neither || !fresh || !m.reliedOn(r) || !m.Living.Has(r.Seat) || m.betrayed(r.Seat, r.Tested) {
			continue
		}
		if r.Honesty == game.Lie && !m.calledOut(r) {
			return disland.Phrase{Word: disland.SayLiar, Named: r.Seat}, 0
		}
		if r.Honesty == game.Truth && m.maySpeakIn(r.Channel) && m.isGrateful(r) {
			thanks, channel = disland.Phrase{Word: disland.SayThanks, Named: r.Seat}, r.Channel
		}
	}
	return thanks, channel
}

// betrayed reports whether the bot has itself broken its word to a player, around a turn.
func (m *mind) betrayed(seat, turn int) bool {
	return m.said(turn-3, func(r *disland.Remark) bool { return r.Honesty == game.Lie && r.Owed.Has(seat) && r.Tested >= turn-1 })
}

// calledOut reports whether anyone has already named the breaker of a promise.
func (m *mind) calledOut(broken *disland.Remark) bool {
	for r := range m.lately {
		if r.Word == disland.SayLiar && r.Named == broken.Seat && r.Moment > broken.Moment && turnOf(r) >= broken.Tested {
			return true
		}
	}
	return false
}

// isGrateful picks the kept promises that were a favour, and not in the middle of other thanks or new business.
func (m *mind) isGrateful(kept *disland.Remark) bool {
	var favour bool
	for _, deeds := range m.past.Turns[kept.Turn : kept.Tested+1] {
		switch own := &deeds[kept.Seat]; kept.Pledge.Word {
		case disland.SayTruce:
			favour = favour || own.Reach.Has(m.seat)
		case disland.SayWill, disland.SayTarget:
			favour = kept.Word == disland.SayYes && !own.Attacked.Has(m.seat)
		}
	}
	for r := range m.lately {
		if r.Channel == kept.Channel && (r.Word == disland.SayThanks && turnOf(r) >= m.Turn-1 || r.To != 0 && r.Moment == m.talk.Moment.Number) {
			return false
		}
	}
	return favour && m.thanksEvery > 0 && !m.foes.Has(kept.Seat) && !m.said(m.Turn-m.thanksEvery, func(r *disland.Remark) bool {
		return r.Word == disland.SayThanks && (r.Named == kept.Seat || turnOf(r) >= m.Turn-1)
	})
}

// overture brings up cards with each ally, and then perhaps something for the table.
func (m *mind) overture(legal []disland.Action, budget game.Budget) (disland.Phrase, game.Seats) {
	if phrase, channel := m.retraction(); phrase.Word != disland.NoWord {
		return phrase, channel
	}
	for _, channel := range m.talk.Channels {
		if phrase := m.confer(channel, legal, budget); phrase.Word != disland.NoWord {
			return phrase, channel
		}
	}
	for _, channel := range m.talk.Channels {
		if target := m.advice(channel.Without(m.seat).First()); target != disland.Nobody && m.roll(forAdvising, 100) < m.hunts {
			return disland.Phrase{Word: disland.SayTarget, Named: target}, channel
		}
	}
	if !m.hasFloor() {
		return disland.Phrase{}, 0
	}
	for _, call := range [...]struct {
		word           disland.Word
		whom           func() int
		purpose, often int
	}{
		{disland.SayAlly, m.courtship, forCourting, m.courts},
		{disland.SayTarget, m.hunt, forHunting, m.hunts + when(m.foes != 0, 50)},
		{disland.SayTruce, m.peace, forSoothing, m.soothes},
	} {
		if m.roll(call.purpose, 100) >= call.often {
			continue
		}
		if whom := call.whom(); whom != disland.Nobody {
			return disland.Phrase{Word: call.word, Named: whom}, 0
		}
	}
	return disland.Phrase{}, 0
}

// hasFloor allows the table one public request a turn, so that it is clear what a yes answers. A bot that has
// twice called into silence gives up.
func (m *mind) hasFloor() bool {
	calls, alone := 0, true
	for i := range m.remarks {
		r := &m.remarks[i]
		if r.Channel == 0 && r.To != 0 && r.Turn >= m.Turn {
			return false
		}
		calls, alone = calls+when(r.Channel == 0, 1), alone && r.Seat == m.seat
	}
	return !alone || calls < 2
}
