package disland

import (
	"slices"

	"github.com/parlor/parlor/game"
)

// truceTurns is how long a truce, or an agreement to ally, holds.
const truceTurns = 2

// Remark is a statement, read in the light of those before it and of what was done.
type Remark struct {
	game.Statement
	Phrase
	// To is whom a request or a question concerns, and Yes and No those of them who have answered so.
	To, Yes, No game.Seats
	// Withdrawn marks a request for a card whose speaker has since named another.
	Withdrawn bool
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
			r.replace(remarks[:i])
		case SayYes, SayNo:
			p.answer(remarks[:i+1])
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
	switch r.Word {
	case SayPlay, SayWhich:
		turn, stage := When(r.Moment)
		allies := p.Turns[turn][r.Seat].Allies
		if stage > MakingOffers {
			allies |= p.Turns[turn][r.Seat].Joined
		}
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

// Pending is the index of the remark that a seat's yes or no in a channel would answer, or Nobody. One that is a
// whole turn old has lapsed.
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
	if r.Answers = Pending(remarks, r.Seat, r.Channel, r.Moment); r.Answers == Nobody || remarks[r.Answers].Withdrawn {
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
	if request.Word == SayPlay {
		r.replace(remarks[:len(remarks)-1])
		request.replace(remarks[:r.Answers])
	} else if request.Named == r.Seat {
		r.Pledge.Named = request.Seat
	}
}

// replace takes back what the speaker said earlier of its card, if all who heard that hear this in time.
func (r *Remark) replace(earlier []Remark) {
	if _, stage := When(r.Moment); stage == PickingCards {
		return
	}
	for i := len(earlier) - 1; i >= 0 && earlier[i].Moment > r.Moment-stagesInTurn; i-- {
		e := &earlier[i]
		if e.Seat != r.Seat || e.Turn != r.Turn || r.Channel != 0 && r.Channel != e.Channel {
			continue
		}
		if e.Pledge.Word == SayWill {
			e.Pledge = Phrase{}
		}
		e.Withdrawn = e.Withdrawn || e.Word == SayPlay && e.Card != r.Pledge.Card
	}
}

// LastTurn is the last in which a pledge can be put to the test.
func (r *Remark) LastTurn() int {
	if r.Pledge.Word == SayAlly || r.Pledge.Word == SayTruce {
		return r.Turn + truceTurns - 1
	}
	return r.Turn
}

// judge settles a pledge that has been put to the test.
func (p *Past) judge(r *Remark) {
	last := r.LastTurn()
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
			if deeds.Provoked.Has(named) || turn > r.Turn && p.Turns[turn-1][named].Attacked.Has(r.Seat) {
				// The other side broke it first.
				return
			}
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
