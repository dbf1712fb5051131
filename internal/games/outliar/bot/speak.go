package bot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/outliar"
)

const (
	// crowded is how many statements in one moment put a bot off starting a new subject.
	crowded = 3
	// uneasy is the doubt at which a bot would like a vote to come too soon, and fail.
	uneasy = 0.3
	// bold is the chance of success at which a bot may name its suspect as it votes.
	bold = 0.3
)

// speech is one chance to speak.
type speech struct {
	turn
	*manner
	moment int
	// plan is the round's choice, while that is being made.
	plan  outliar.Verb
	whims whims
}

// Speak always speaks in public, since Outliar has no channels.
func (l *level) Speak(v *outliar.View, _ []outliar.Action, talk *game.Talk, _ game.Budget, rng *rand.Rand) (string, game.Seats) {
	book := l.keepLedger(v, v.Rounds(), talk, talk.Moment.Number)
	s := speech{turn: l.turnWith(v, book, rng), manner: &manners[v.Seat%len(manners)], moment: talk.Moment.Number}
	s.whims = drawWhims(rng)
	if v.Step == outliar.Choosing {
		s.plan = cmp.Or(v.Sealed.Verb, s.verb())
	}
	return s.remark().String(), 0
}

func (s *speech) remark() outliar.Remark {
	switch {
	case s.isAsked():
		return s.answer()
	case s.awaitsReply():
		return outliar.Remark{}
	default:
		return cmp.Or(s.defence(), s.rebuke(), s.pledge(), s.battleCry(), s.smallTalk())
	}
}

func (s *speech) feels(urge whim, chance float64) bool { return s.whims[urge] < chance }

// when is a remark on a condition, and otherwise silence.
func when(condition bool, remark outliar.Remark) outliar.Remark {
	if condition {
		return remark
	}
	return outliar.Remark{}
}

func plain(word outliar.Word) outliar.Remark { return outliar.Remark{Word: word} }

func about(word outliar.Word, seat int) outliar.Remark { return outliar.Remark{Word: word, Seat: seat} }

// unsaid is a remark if the bot has not made it in this game.
func (s *speech) unsaid(remark outliar.Remark) outliar.Remark {
	return when(!slices.ContainsFunc(s.lines, func(said line) bool { return said.by == s.me && said.Remark == remark }), remark)
}

// since is the statements from a moment on.
func (s *speech) since(moment int) []line {
	first := len(s.lines)
	for first > 0 && s.lines[first-1].moment >= moment {
		first--
	}
	return s.lines[first:]
}

// saidSince reports whether anybody has made a remark, from a moment on.
func (s *speech) saidSince(moment int, remark outliar.Remark) bool {
	return slices.ContainsFunc(s.since(moment), func(said line) bool { return said.Remark == remark })
}

// lately is the oldest moment that is still worth a reply.
func (s *speech) lately() int {
	return outliar.MomentOf(outliar.NextChoice(s.moment)-1, outliar.WhileVoting)
}

// unanswered is the statements that came after the bot's last, from a moment on.
func (s *speech) unanswered(moment int) []line {
	lines := s.since(moment)
	first := len(lines)
	for first > 0 && lines[first-1].by != s.me {
		first--
	}
	return lines[first:]
}

func (s *speech) isAsked() bool {
	return slices.ContainsFunc(s.unanswered(0), func(said line) bool { return said.Remark == about(outliar.Ask, s.me) })
}

// awaitsReply leaves the floor to another seat that has just been asked or accused.
func (s *speech) awaitsReply() bool {
	now := s.since(s.moment)
	if len(now) == 0 {
		return false
	}
	last := now[len(now)-1]
	return last.Seat != s.me && (last.Word == outliar.Ask || last.Word == outliar.Suspect && last.news)
}

func (s *speech) isFirstRound() bool { return len(s.view.Rounds()) == 1 }

// answer is never silence.
func (s *speech) answer() outliar.Remark {
	evasion := plain(outliar.NoComment)
	return cmp.Or(s.pledge(), when(s.feels(toEvade, s.evades), s.unsaid(evasion)),
		when(s.reports > s.accuses, s.report()), s.readiness(), s.accusation(), s.report(), s.voucher(), evasion)
}

// rebuke calls out a lie that has just come to light, if nobody has.
func (s *speech) rebuke() outliar.Remark {
	for seat := range s.others.All() {
		a, charge := &s.accounts[seat], about(outliar.Liar, seat)
		if a.lies > 0 && a.caught >= s.lately() && !a.chargedBy.Has(s.me) && !s.saidSince(a.caught, charge) &&
			(a.wronged.Has(s.me) || a.wronged == 0 && s.feels(toScold, s.scolds)) {
			return charge
		}
	}
	return outliar.Remark{}
}

// defence meets a new accusation.
func (s *speech) defence() outliar.Remark {
	for _, said := range slices.Backward(s.unanswered(s.lately())) {
		if said.Remark != about(outliar.Suspect, s.me) || !said.news {
			continue
		}
		accuser, charge, denial := &s.accounts[said.by], about(outliar.Liar, said.by), plain(outliar.NotMe)
		retort := s.feels(toRetort, s.retorts) && s.mayAccuse(said.by) && (said.by != s.suspect || s.isCandid())
		return cmp.Or(
			when((accuser.lies > 0 || accuser.notorious) && !s.saidSince(s.lately(), charge), s.unsaid(charge)),
			when(retort, about(outliar.Suspect, said.by)), s.unsaid(denial), s.accusation(),
			s.unsaid(plain(outliar.NoComment)), denial)
	}
	return outliar.Remark{}
}

// readiness is where the bot stands on a vote, if it has yet to say, and that follows from its hand.
func (s *speech) readiness() outliar.Remark {
	switch {
	case s.plan == outliar.NoVerb || s.accounts[s.me].promise != outliar.NoWord:
		return outliar.Remark{}
	case s.plan == outliar.Vote:
		return when(s.votes() > 0 && s.ripe(), plain(outliar.Ready))
	default:
		return when(s.votes() == 0, plain(outliar.NotReady))
	}
}

// pledge arranges a vote: one proposes it, a second makes it certain, and whoever lacks a card objects.
func (s *speech) pledge() outliar.Remark {
	ready, against := s.promised(outliar.Ready), s.promised(outliar.NotReady)
	switch stand := s.readiness(); {
	case s.plan == outliar.NoVerb:
		return outliar.Remark{}
	case ready.Has(s.me):
		return when(ready.Len() > 1 && s.view.Sealed.Verb == outliar.NoVerb && s.hasSecondThoughts(), plain(outliar.NotReady))
	case stand.Word == outliar.Ready:
		return when(ready.Len() == 1 && s.feels(toWeighIn, s.seconds) || ready == 0 && s.proposes, stand)
	case stand.Word == outliar.NotReady && against == 0 && s.baits():
		return when(ready.Len() < 2, plain(outliar.Ready))
	default:
		return when(against.Len() < min(ready.Len(), 2) && (s.isFirstRound() || s.feels(toWeighIn, s.objects)), stand)
	}
}

func (s *speech) hasSecondThoughts() bool {
	return s.promised(outliar.NotReady) != 0 && s.votes() > 0 && !s.ripe()
}

// baits reports that the bot, which has no card, will say that it is ready to bring on a vote that fails.
func (s *speech) baits() bool {
	return s.cunning && s.feels(toInvent, s.invents) && s.doubt() > uneasy && s.accounts[s.me].lies == 0
}

// battleCry names the true suspect in a vote, when the bot's card is about to do so anyway.
func (s *speech) battleCry() outliar.Remark {
	cry := about(outliar.Suspect, s.suspect)
	return when(s.view.Step == outliar.Voting && len(s.since(s.moment)) == 0 && s.votes() > 0 &&
		s.closingIn(s.suspect) > bold && s.feels(toAccuse, 2*s.accuses), s.unsaid(cry))
}

// smallTalk starts a subject, while the table is not busy with one.
func (s *speech) smallTalk() outliar.Remark {
	now := s.since(s.moment)
	if s.plan == outliar.NoVerb || len(now) >= crowded || s.promised(outliar.Ready) != 0 ||
		slices.ContainsFunc(now, func(said line) bool { return said.by == s.me }) {
		return outliar.Remark{}
	}
	// A silence is a reason to speak, but there is less to say before anything has happened.
	zest := mix(1, 1.5, oneIf(len(now) == 0)) / (1 + oneIf(s.isFirstRound()))
	return cmp.Or(
		when(s.feels(toReport, zest*s.reports), s.report()), when(s.feels(toAccuse, zest*s.accuses), s.accusation()),
		when(s.feels(toAsk, zest*s.asks), s.question()), when(s.feels(toVouch, zest*s.vouches), s.voucher()))
}
