package bot

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/outliar"
)

const (
	// goodwill is how many truths a stranger is credited with, against one lie.
	goodwill = 5
	// memory is the most statements that earlier games count for, so that no heap of cheap truths hides a lie.
	memory = 10
	// freshLie is how many lies of earlier games one caught in this game is worth.
	freshLie = 8
)

// A ledger is one seat's record of the talk: who said what, and who has been as good as their word.
type ledger struct {
	lines    []line
	accounts [outliar.MaxSeats]account
}

// line is a statement.
type line struct {
	outliar.Remark
	by, moment int
	// news is false where it adds nothing to what its speaker has said before.
	news bool
}

// account is what is known of one speaker.
type account struct {
	// promise is its Ready or NotReady for the coming choice, if any. reported says that it has told of a card since the last.
	promise  outliar.Word
	reported bool
	spoke    bool
	// suspects and trusts are the seats that it has named so, and chargedBy those who have called it a liar.
	suspects, trusts, chargedBy game.Seats
	// touched is the hands that it has looked at or exchanged with, and cast the cards that it has voted with.
	touched game.Seats
	cast    outliar.Hand
	kept    int
	// lies counts those that have come out, the last at the moment caught. wronged is the seats that they were about.
	lies, caught int
	wronged      game.Seats
	// notorious says that it told more lies than truths in earlier games.
	notorious bool
	// credence is how far its word counts, from 0 to 1.
	credence float64
}

// silence is the ledger of a table with no talk.
var silence ledger

// keepLedger goes through so much of the talk as was heard by a moment, and the rounds played by then.
func (l *level) keepLedger(v *outliar.View, rounds []outliar.Round, talk *game.Talk, moment int) *ledger {
	book := &ledger{lines: make([]line, 0, len(talk.Heard))}
	for _, said := range talk.Heard {
		if said.Moment <= moment {
			book.lines = append(book.lines, line{Remark: outliar.RemarkOf(said.Text), by: said.Seat, moment: said.Moment})
		}
	}
	// held is every card that has been in the viewer's hand.
	held := dealtHand(v)
	book.replay(rounds, func(said *line) { book.enter(said, v.Seat, held) }, func(number int, round *outliar.Round) {
		for seat, move := range round.Moves[:v.House.Seats] {
			book.settle(seat, number, round)
			if _, got, ok := exchangeOf(v.Seat, seat, move); ok && !held.Has(got) {
				held = held.With(got)
			}
		}
	})
	for seat := range game.Everyone(v.House.Seats).Without(v.Seat).All() {
		a, past := &book.accounts[seat], talk.Reputations[seat]
		a.credence, a.notorious = l.credence(a, past), past.Lies > past.Truths+1
	}
	return book
}

// replay goes through the statements and the revealed rounds, in the order that they came.
func (b *ledger) replay(rounds []outliar.Round, hear func(*line), follow func(number int, round *outliar.Round)) {
	next := 0
	for i := range rounds {
		for ; next < len(b.lines) && outliar.NextChoice(b.lines[next].moment) <= i+1; next++ {
			hear(&b.lines[next])
		}
		if rounds[i].Moves[0].Verb != outliar.NoVerb {
			follow(i+1, &rounds[i])
		}
	}
	for ; next < len(b.lines); next++ {
		hear(&b.lines[next])
	}
}

func (b *ledger) enter(said *line, me int, held outliar.Hand) {
	a := &b.accounts[said.by]
	a.spoke = true
	switch said.Word {
	case outliar.Ready, outliar.NotReady:
		// To take a Ready back says nothing of the hand.
		said.news, a.promise = a.promise != outliar.Ready && a.promise != said.Word, said.Word
	case outliar.Suspect:
		// Nobody's suspect changes, so one of two stories is a lie.
		if said.news = !a.suspects.Has(said.Seat); said.news && (a.suspects != 0 || a.trusts.Has(said.Seat)) {
			a.catch(said.moment, a.suspects)
		}
		a.suspects = a.suspects.With(said.Seat)
	case outliar.Trust:
		if said.news = !a.trusts.Has(said.Seat); said.news && a.suspects.Has(said.Seat) {
			a.catch(said.moment, 0)
		}
		a.trusts = a.trusts.With(said.Seat)
	case outliar.Saw:
		unseen := !a.touched.Has(said.Seat) && !b.accounts[said.Seat].cast.Has(said.Card)
		if unseen || said.Seat == me && !held.Has(said.Card) {
			a.catch(said.moment, game.SeatsOf(said.Seat))
		}
		said.news, a.reported = !a.reported, true
	case outliar.Liar:
		b.accounts[said.Seat].chargedBy = b.accounts[said.Seat].chargedBy.With(said.by)
	}
}

// settle holds a seat's word against its part in a round.
func (b *ledger) settle(seat, number int, round *outliar.Round) {
	a, move := &b.accounts[seat], round.Moves[seat]
	switch {
	case a.promise == outliar.NoWord:
	case (a.promise == outliar.Ready) == (move.Verb == outliar.Vote):
		a.kept++
	default:
		a.catch(outliar.MomentOf(number, outliar.WhileVoting), 0)
	}
	a.promise, a.reported = outliar.NoWord, false
	if card := round.Votes[seat]; !a.cast.Has(card) {
		a.cast = a.cast.With(card)
	}
	if target := int(move.At); move.Aims(target) {
		if a.touched = a.touched.With(target); move.Verb != outliar.Peek {
			b.accounts[target].touched = b.accounts[target].touched.With(seat)
		}
	}
}

func (a *account) catch(moment int, wronged game.Seats) {
	a.lies, a.caught, a.wronged = a.lies+1, moment, wronged
}

func (l *level) credence(a *account, past game.Reputation) float64 {
	if l.deaf {
		return 0
	}
	share := memory / float64(max(past.Truths+past.Lies, memory))
	truths := times(share, float64(past.Truths)) + float64(goodwill+2*a.kept)
	lies := times(share, float64(past.Lies)) + float64(freshLie*a.lies)
	lies = times(l.wariness, lies) + times(l.gullibility, float64(a.chargedBy.Len()))
	return truths / (truths + 1 + lies)
}

// promised is the seats whose word for the coming choice is this one.
func (b *ledger) promised(word outliar.Word) (seats game.Seats) {
	for seat := range b.accounts {
		if b.accounts[seat].promise == word {
			seats = seats.With(seat)
		}
	}
	return seats
}

// backing is how many others are believed to be about to call a vote.
func (b *ledger) backing() (voters float64) {
	for seat := range b.promised(outliar.Ready).All() {
		voters += b.accounts[seat].credence
	}
	return voters
}

// company counts the others who have spoken, and whose word counts at all.
func (b *ledger) company() (speakers int) {
	for seat := range b.accounts {
		if b.accounts[seat].spoke && b.accounts[seat].credence > 0 {
			speakers++
		}
	}
	return speakers
}

// accusers is the seats that have said that they suspect one.
func (b *ledger) accusers(of int) (seats game.Seats) {
	for seat := range b.accounts {
		if b.accounts[seat].suspects.Has(of) {
			seats = seats.With(seat)
		}
	}
	return seats
}
