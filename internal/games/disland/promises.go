package disland

import (
	"slices"

	"github.com/parlor/parlor/game"
)

// TruceTurns is how long a truce, or an agreement to ally, holds.
const TruceTurns = 2

// Remark is a statement, read in the light of those before it and of what was done.
type Remark struct {
	game.Statement
	Phrase
	// To is whom a request or a question concerns, and Yes and No those of them who have answered so.
	To, Yes, No game.Seats
	// Answers is the index of the remark that this one answers, or Nobody.
	Answers int
	// Pledge is what the speaker is bound to, to the seats Owed: SayWill a card, or SayAlly, SayTarget or SayTruce a
	// seat. It is zero if there is none, or it was taken back.
	Pledge Phrase
	Owed   game.Seats
	// Turn is the first that the remark can bear on. Once Honesty is settled, Tested is the turn that did so.
	Turn, Tested int
	Honesty      game.Honesty
}

// Follow reads a game's statements, or those that one seat heard.
func (p *Past) Follow(said []game.Statement) []Remark {
	remarks := make([]Remark, len(said))
	for i, statement := range said {
		r := &remarks[i]
		*r = Remark{Statement: statement, Phrase: phrases[statement.Text], Answers: Nobody}
		r.Turn, r.To = p.turnOf(r.Word, r.Moment), p.concerned(r)
		switch r.Word {
		case SayWill:
			r.Pledge, r.Owed = r.Phrase, r.hearers()
		case SayYes, SayNo:
			p.answer(remarks[:i+1])
		}
		if _, stage := When(r.Moment); r.Pledge.Word == SayWill && stage != PickingCards {
			r.replace(remarks[:i])
		}
	}
	for i := range remarks {
		p.judge(&remarks[i])
	}
	return remarks
}

func (r *Remark) hearers() game.Seats {
	if r.Channel == 0 {
		return game.Everyone(MaxSeats).Without(r.Seat)
	}
	return r.Channel.Without(r.Seat)
}

// turnOf is the next turn, once the choice that a word is about may have been made in this one.
func (p *Past) turnOf(word Word, moment int) int {
	late := CardsShown
	switch word {
	case SayAlly:
		late = MakingOffers
	case SayTarget, SayTruce:
		late = MakingAttacks
	}
	turn, stage := When(moment)
	if stage >= late || turn == 0 {
		turn++
	}
	return min(turn, len(p.Turns)-1)
}

func (p *Past) concerned(r *Remark) game.Seats {
	switch allies := p.Turns[r.Turn][r.Seat].Allies; r.Word {
	case SayPlay, SayWhich:
		if r.Channel == 0 && allies != 0 {
			return allies
		}
		return r.hearers()
	case SayAlly, SayTruce:
		if r.Channel == 0 {
			return game.SeatsOf(r.Named)
		}
		return r.hearers()
	case SayTarget:
		if r.Channel == 0 {
			return r.hearers().Without(r.Named)
		}
		return r.hearers()
	}
	return 0
}

// Pending is the index of the remark that a seat's yes or no in a channel would answer, or Nobody. One from
// before the last turn has lapsed.
func Pending(remarks []Remark, seat int, channel game.Seats, moment int) int {
	for i := len(remarks) - 1; i >= 0 && remarks[i].Moment > moment-stagesInTurn; i-- {
		if r := &remarks[i]; r.Channel == channel && r.To.Has(seat) && r.Word != SayWhich {
			return i
		}
	}
	return Nobody
}

// answer ties the last remark, a yes or a no, to its request. A yes binds both sides.
func (p *Past) answer(remarks []Remark) {
	r := &remarks[len(remarks)-1]
	if r.Answers = Pending(remarks, r.Seat, r.Channel, r.Moment); r.Answers == Nobody {
		return
	}
	request := &remarks[r.Answers]
	// A card cannot be promised once it is shown.
	if r.Turn = p.turnOf(request.Word, r.Moment); request.Word == SayPlay && r.Turn != request.Turn {
		return
	}
	for i := r.Answers + 1; i < len(remarks)-1; i++ {
		if earlier := &remarks[i]; earlier.Seat == r.Seat && earlier.Answers == r.Answers && earlier.Turn == r.Turn {
			earlier.Pledge = Phrase{}
		}
	}
	if r.Word == SayNo {
		request.Yes, request.No = request.Yes.Without(r.Seat), request.No.With(r.Seat)
		if request.Owed = request.Yes; request.Yes == 0 {
			request.Pledge = Phrase{}
		}
		return
	}
	request.Yes, request.No = request.Yes.With(r.Seat), request.No.Without(r.Seat)
	r.Pledge, r.Owed = request.Phrase, game.SeatsOf(request.Seat)
	if request.Word == SayPlay {
		r.Pledge.Word = SayWill
	}
	request.Pledge, request.Owed, request.Turn = r.Pledge, request.Yes, r.Turn
	if request.Word != SayPlay && request.Named == r.Seat {
		r.Pledge.Named = request.Seat
	}
}

// replace takes back the speaker's earlier promises of a card, if all who heard them hear this one.
func (r *Remark) replace(earlier []Remark) {
	for i := len(earlier) - 1; i >= 0 && earlier[i].Moment > r.Moment-stagesInTurn; i-- {
		e := &earlier[i]
		if e.Seat == r.Seat && e.Turn == r.Turn && e.Pledge.Word == SayWill && (r.Channel == 0 || r.Channel == e.Channel) {
			e.Pledge = Phrase{}
		}
	}
}

// judge settles a pledge that has been put to the test.
func (p *Past) judge(r *Remark) {
	last := r.Turn
	if r.Pledge.Word == SayAlly || r.Pledge.Word == SayTruce {
		last += TruceTurns - 1
	}
	for turn := r.Turn; turn <= last && turn < len(p.Turns) && r.Honesty == game.Neither; turn++ {
		deeds, named := &p.Turns[turn][r.Seat], r.Pledge.Named
		var kept, broken bool
		switch r.Pledge.Word {
		case SayWill:
			kept = deeds.Shown == r.Pledge.Card
			withheld := deeds.Handed[0] != NoCard && !slices.Contains(deeds.Handed[:], r.Pledge.Card)
			broken = deeds.Shown != NoCard && (!deeds.Picked || withheld)
		case SayAlly:
			kept, broken = (deeds.Offered | deeds.Joined).Has(named), deeds.Refused.Has(named)
		case SayTarget:
			kept, broken = deeds.Attacked.Has(named), deeds.Reach.Has(named)
		case SayTruce:
			broken = deeds.Attacked.Has(named)
			kept = !broken && turn == last && turn <= p.over
		}
		if kept {
			r.Honesty, r.Tested = game.Truth, turn
		} else if broken {
			r.Honesty, r.Tested = game.Lie, turn
		}
	}
}
