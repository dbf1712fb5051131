package bot

import (
	"iter"
	"math/rand/v2"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// distrusted is the trust at which a bot will have no dealings with a player.
const distrusted = -12

// mind is what a bot makes of the talk so far. It is worked out afresh for each call, without a search.
type mind struct {
	position
	manner
	level   *level
	view    *disland.View
	talk    *game.Talk
	past    *disland.Past
	remarks []disland.Remark
	// recent is the end of remarks, from three turns ago. Nothing earlier is in force or fresh.
	recent []disland.Remark
	// trust is in the units of a score, and foes the players who have betrayed it and are not forgiven.
	trust [disland.MaxSeats]int
	foes  game.Seats
	// cardTurn is the turn whose card is yet to be shown.
	cardTurn int
	luck     uint64
}

func (l *level) mindOf(view *disland.View, talk *game.Talk, rng *rand.Rand) *mind {
	m := &mind{
		position: ownPosition(view),
		manner:   manners[view.Seat%len(manners)],
		level:    l, view: view, talk: talk, past: view.Past(), luck: rng.Uint64(),
		cardTurn: view.Turn + when(view.Stage() >= disland.CardsShown, 1),
	}
	m.points, m.remarks = new(assumedPoints(view)), m.past.Follow(talk.Heard)
	for m.recent = m.remarks; len(m.recent) > 0 && turnOf(&m.recent[0]) < m.Turn-3; {
		m.recent = m.recent[1:]
	}
	m.weigh(l.temper)
	return m
}

func turnOf(r *disland.Remark) int {
	turn, _ := disland.When(r.Moment)
	return turn
}

// weigh works out trust from what was promised and what was done.
func (m *mind) weigh(t temper) {
	var credit [disland.MaxSeats]int
	var accused, grateful game.Seats
	for i := range m.remarks {
		switch r := &m.remarks[i]; {
		case r.Seat == m.seat || max(r.Tested, turnOf(r)) < m.Turn-t.memory && r.Honesty != game.Truth:
		case r.Honesty == game.Truth:
			credit[r.Seat] += 1 + when(r.Owed.Has(m.seat), 2)
		case r.Honesty == game.Lie && m.reliedOn(r):
			m.trust[r.Seat] -= t.wound
			m.foes = m.foes.With(r.Seat)
		case r.Honesty == game.Lie:
			m.trust[r.Seat] -= when(t.gossips, t.wound/3)
		case r.Word == disland.SayLiar && r.Named != m.seat && m.trust[r.Seat] >= 0:
			accused = accused.With(r.Named)
		case r.Word == disland.SayThanks && r.Named == m.seat:
			grateful = grateful.With(r.Seat)
		case (r.Word == disland.SayTarget || r.Word == disland.SayLiar) && r.Named == m.seat && r.Turn >= m.Turn-1:
			m.trust[r.Seat] -= 6
		}
	}
	for seat, known := range m.talk.Reputations {
		if harm := m.treachery(seat, t); harm > 0 {
			m.trust[seat], m.foes = m.trust[seat]-harm, m.foes.With(seat)
		}
		m.trust[seat] += t.faith + min(point, credit[seat]) + when(grateful.Has(seat), 3) - when(accused.Has(seat), 6) +
			when(t.gossips, min(max(known.Truths-5*known.Lies, -2*point), point/2))
	}
	m.foes &= m.Where(m.distrusts)
}

// treachery is what it holds against an ally who attacked it or marched it into the sea, with no promise broken.
func (m *mind) treachery(seat int, t temper) (harm int) {
	for turn := max(0, m.Turn-t.memory); turn <= m.Turn; turn++ {
		deeds := &m.past.Turns[turn][seat]
		harm += when(deeds.Drowned.Has(m.seat), t.wound) + when((deeds.Attacked&deeds.Allies).Has(m.seat), t.wound/2)
	}
	return harm
}

// reliedOn reports whether a promise mattered to the bot. A card announced in public matters only to allies, and
// an ally who broke its word to match the bot's card did no harm.
func (m *mind) reliedOn(r *disland.Remark) bool {
	deeds := &m.past.Turns[r.Turn]
	if r.Pledge.Word == disland.SayWill && deeds[r.Seat].Allies.Has(m.seat) {
		return r.Owed.Has(m.seat) && (r.Honesty != game.Lie || deeds[r.Seat].Shown != deeds[m.seat].Shown)
	}
	return r.Owed.Has(m.seat) && r.Word != disland.SayWill
}

func (m *mind) distrusts(seat int) bool { return seat != m.seat && m.trust[seat] <= distrusted }

// roll is a number below n that stays the same for one purpose throughout a moment.
func (m *mind) roll(purpose, n int) int {
	return int(rand.NewPCG(m.luck, uint64(purpose)).Uint64() % uint64(n))
}

// lately yields the recent remarks, the latest first.
func (m *mind) lately(yield func(*disland.Remark) bool) {
	for i := len(m.recent) - 1; i >= 0; i-- {
		if !yield(&m.recent[i]) {
			return
		}
	}
}

// pledges yields the bot's own that are in force.
func (m *mind) pledges(word disland.Word) iter.Seq[*disland.Remark] {
	return func(yield func(*disland.Remark) bool) {
		for r := range m.lately {
			now := m.Turn
			if word == disland.SayWill {
				now = m.cardTurn
			}
			if r.Seat == m.seat && r.Pledge.Word == word && r.Honesty == game.Neither && r.LastTurn() >= now && !yield(r) {
				return
			}
		}
	}
}

// pledged is the players whom it has promised to ally with, attack or spare. It spares no foe.
func (m *mind) pledged(word disland.Word) (named game.Seats) {
	for r := range m.pledges(word) {
		named = named.With(r.Pledge.Named)
	}
	if word == disland.SayTruce && m.level.honour != honest {
		named &^= m.foes
	}
	return named & m.Living
}

// proposed is the player whom it named in a request of this turn that nobody has turned down, if any.
func (m *mind) proposed(word disland.Word) game.Seats {
	for r := range m.lately {
		if r.Seat == m.seat && r.Word == word && r.Turn == m.Turn && (r.No == 0 || r.Yes != 0 || word == disland.SayTarget) {
			return game.SeatsOf(r.Named) & m.Living
		}
	}
	return 0
}

// said reports whether the bot has said something of this kind since a turn began.
func (m *mind) said(since int, matches func(*disland.Remark) bool) bool {
	for i := len(m.remarks) - 1; i >= 0 && turnOf(&m.remarks[i]) >= since; i-- {
		if r := &m.remarks[i]; r.Seat == m.seat && matches(r) {
			return true
		}
	}
	return false
}

// isFree reports whether a player will make its own choices this turn, as alliances stand.
func (m *mind) isFree(seat int) bool { return m.OldestLeader(seat, m.Living) == disland.Nobody }

func (m *mind) makesOwnOffers() bool { return m.Party || m.isFree(m.seat) }

// bargain is the most that it gives up to say yes to a player.
func (m *mind) bargain(with int) int {
	if m.level.honour >= traitor {
		return 3 * life
	}
	// A rogue earns some trust before it spends it.
	return m.pliancy + m.trust[with] + when(m.level.honour == byManner && m.Turn > 3, m.guile)
}
