package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/outliar"
)

const (
	// impatience is how much less sure of a vote a bot needs to be with each round.
	impatience = 0.12
	// earlyRisk is the chance of a vote in a game's first rounds, against that in later ones.
	earlyRisk = 0.1
	// leastDanger allows for the insiders being readier than they look.
	leastDanger = 0.17
	// hopeless is the chance of success below which a vote is better spent on a bluff.
	hopeless = 0.02
	// deliveryNeed is how likely a team-mate must be to lack a vote for a trade to bring it one.
	deliveryNeed = 0.8
	// pileLuck is the worth of an unknown place in the pile: above its chance of a vote, because a
	// swap points at nobody.
	pileLuck = 0.5
)

// These apply among players who talk.
const (
	// ambushRisk is the chance of a vote that nobody has proposed, against that of one that two have.
	ambushRisk = 0.15
	// objectedRisk is what is left of the danger when another says that it has no card.
	objectedRisk = 0.1
	// earlyCase is the chance of success that a bot wants before it proposes a vote ahead of the usual round.
	earlyCase = 0.65
	// toPropose and toSecond scale the chance that it wants later on, since whoever lacks a card can object.
	toPropose = 0.15
	toSecond  = 0.05
)

// earlyRounds is how long tables tend to gather cards before anyone calls a vote.
const earlyRounds = 3

// turn is one decision.
type turn struct {
	*level
	*reading
	*ledger
	view *outliar.View
	rng  *rand.Rand
}

// Choose does not search, and so needs no budget.
func (l *level) Choose(v *outliar.View, legal []outliar.Action, _ game.Budget, rng *rand.Rand) outliar.Action {
	if len(legal) == 1 {
		return legal[0]
	}
	return l.turnWith(v, &silence, rng).choose(legal)
}

// turnWith reads the game so far, and the talk in a ledger.
func (l *level) turnWith(v *outliar.View, book *ledger, rng *rand.Rand) turn {
	return turn{l, l.listen(v, v.Rounds(), book), book, v, rng}
}

func (t turn) choose(legal []outliar.Action) outliar.Action {
	if t.view.Step == outliar.Choosing {
		return outliar.Action{Verb: t.verb()}
	}
	if t.view.Step != outliar.Voting && t.happens(t.lapses) {
		return legal[t.rng.IntN(len(legal))]
	}
	return best(legal, t.rng, t.worth)
}

func (t turn) happens(chance float64) bool { return t.rng.Float64() < chance }

// votes counts the cards in hand that are votes against the suspect.
func (t turn) votes() int { return votesAgainst(t.view.Hand, t.suspect) }

// need is the chance that a seat is a team-mate with no vote against the suspect.
func (t turn) need(seat int) float64 {
	if seat == t.suspect {
		return 0
	}
	return 1 - t.hunts[seat][t.suspect].armed
}

func (t turn) verb() outliar.Verb {
	switch promise := t.accounts[t.me].promise; {
	case t.cornered():
		return outliar.Detonate
	case promise == outliar.Ready && t.votes() > 0:
		return outliar.Vote
	case t.happens(t.lapses):
		return outliar.Peek + outliar.Verb(t.rng.IntN(3))
	case promise == outliar.NoWord && (t.votes() > 0 && t.ripe() || t.dares()):
		return outliar.Vote
	case t.votes() == 0:
		return t.search()
	case t.canDeliver():
		return outliar.Trade
	default:
		return outliar.Peek
	}
}

// cornered weighs a detonation against waiting, which costs an outliar only if this round's vote
// succeeds: one that fails tells it more.
func (t turn) cornered() bool {
	round, doubt := len(t.view.Rounds()), t.doubt()
	danger := either(leastDanger, t.closingIn(t.me))
	proposed := min(t.backing()/2, 1)
	switch {
	case round == t.view.House.MaxRounds:
		// Waiting can bring a draw at best.
		danger = max(danger, 0.5)
	case round <= earlyRounds && !t.voteWasHeld():
		danger = times(danger, either(earlyRisk, proposed))
	case t.company() > 1:
		danger = times(danger, either(ambushRisk, proposed))
	}
	for seat := range t.objectors.All() {
		danger = times(danger, mix(1, objectedRisk, t.accounts[seat].credence))
	}
	stake := float64(t.seats - 1)
	return doubt*2*stake*danger > (1-doubt)*(stake+0.5)*t.caution
}

// voteWasHeld reports that the table is already in the mood to vote.
func (t turn) voteWasHeld() bool {
	return slices.ContainsFunc(t.view.Rounds(), func(round outliar.Round) bool { return round.Voted() })
}

// ripe reports that a vote is likely enough to succeed.
func (t turn) ripe() bool {
	round := len(t.view.Rounds())
	wanted := t.patience - times(impatience, float64(round-1))
	earliest, backing := earlyRounds, min(t.backing(), 1)
	if t.company() > 0 && t.objectors.Without(t.suspect) == 0 {
		earliest--
		wanted = mix(mix(earlyCase, times(wanted, toPropose), oneIf(round >= earlyRounds)), times(wanted, toSecond), backing)
	}
	return round == t.view.House.MaxRounds || round >= earliest && t.closingIn(t.suspect) > max(wanted, 2*hopeless)
}

// dares calls a vote for the sake of a look and a card, while others are unlikely to join in. Bots
// take turns at this, because two at once would hold a vote that nobody wants.
func (t turn) dares() bool {
	round := len(t.view.Rounds())
	return t.daring && round <= earlyRounds && (t.view.Game*earlyRounds+round)%t.seats == t.me && !t.voteWasHeld() && t.backing() == 0
}

// search picks the likelier source of a vote: another hand or the pile.
func (t turn) search() outliar.Verb {
	var byTrade, bySwap float64
	for seat := range t.others.All() {
		byTrade = max(byTrade, t.supply(seat))
	}
	for place := range t.view.House.Places() {
		bySwap = max(bySwap, t.prospect(place))
	}
	if t.blur(bySwap) > t.blur(byTrade) {
		return outliar.Swap
	}
	return outliar.Trade
}

// blur adds the noise that keeps a choice from pointing at the suspect.
func (t turn) blur(worth float64) float64 { return worth + times(t.guile, t.rng.Float64()) }

// canSpare reports that the bot has a vote too many, and is free to give it.
func (t turn) canSpare() bool {
	return t.cunning && t.votes() > 1 && !t.view.Hand.Has(outliar.Colour(t.me))
}

func (t turn) canDeliver() bool {
	for seat := range t.others.All() {
		if t.canSpare() && t.need(seat) > deliveryNeed {
			return true
		}
	}
	return false
}
