package outliar

import (
	"slices"

	"github.com/parlor/parlor/game"
)

// Honesty holds each speaker to what it knew: the outliar is truthful in suspecting its decoy.
func (*House) Honesty(s *State, said []game.Statement) []game.Honesty {
	verdicts := make([]game.Honesty, len(said))
	var liars game.Seats
	for i, statement := range said {
		switch remark, seat := RemarkOf(statement.Text), statement.Seat; remark.Word {
		case Suspect, Trust:
			verdicts[i] = truthIf((remark.Seat == s.suspectOf(seat)) == (remark.Word == Suspect))
		case Saw:
			verdicts[i] = truthIf(s.hadSeen(seat, remark, statement.Moment))
		case Ready, NotReady:
			verdicts[i] = s.promise(statement, said[i+1:])
		case Liar:
			// A mistaken charge may have been meant.
			if liars.Has(remark.Seat) {
				verdicts[i] = game.Truth
			}
		}
		if verdicts[i] == game.Lie {
			liars = liars.With(statement.Seat)
		}
	}
	return verdicts
}

func truthIf(honest bool) game.Honesty {
	if honest {
		return game.Truth
	}
	return game.Lie
}

// promise judges a "ready" or "not_ready" by the speaker's next choice, unless it said either again before that.
func (s *State) promise(made game.Statement, later []game.Statement) game.Honesty {
	round := NextChoice(made.Moment)
	replaced := slices.ContainsFunc(later, func(next game.Statement) bool {
		word := RemarkOf(next.Text).Word
		return next.Seat == made.Seat && NextChoice(next.Moment) == round && (word == Ready || word == NotReady)
	})
	if replaced || round > s.played {
		return game.Neither
	}
	return truthIf((s.rounds[round-1].Moves[made.Seat].Verb == Vote) == (RemarkOf(made.Text).Word == Ready))
}

// hadSeen reports whether, by a moment, a seat had seen a card in a hand, entering it or leaving it.
func (s *State) hadSeen(seat int, claim Remark, moment int) bool {
	for i := 0; i < s.played && MomentOf(i+1, WhileMoving) <= moment; i++ {
		if s.rounds[i].shown(seat, claim.Seat).Has(claim.Card) {
			return true
		}
	}
	return false
}

// shown is the cards of a holder's that the round showed to a seat: cast, looked at, or passed between the two.
func (r *Round) shown(seat, holder int) Hand {
	hand := HandOf(r.Votes[holder])
	if move := r.Moves[seat]; move.Aims(holder) {
		hand += move.Seen + HandOf(move.Gave, move.Got)
	}
	if move := r.Moves[holder]; move.Aims(seat) && move.Done {
		hand += HandOf(move.Gave, move.Got)
	}
	return hand
}
