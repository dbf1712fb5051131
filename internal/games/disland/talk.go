package disland

import (
	"slices"
	"strconv"
	"time"

	"github.com/parlor/parlor/game"
)

// Word is the form of a statement.
type Word uint8

const (
	NoWord Word = iota
	SayWill
	SayPlay
	SayAlly
	SayTarget
	SayTruce
	SayLiar
	SayThanks
	SayWhich
	SayYes
	SayNo
)

var wordNames = [...]string{"", "will", "play", "ally", "target", "truce", "liar", "thanks", "which", "yes", "no"}

// Phrase is a statement's meaning: a word, and the card or the seat that it names, if any.
type Phrase struct {
	Word  Word
	Card  Card
	Named int
}

func (w Word) namesCard() bool { return w == SayWill || w == SayPlay }
func (w Word) namesSeat() bool { return w >= SayAlly && w <= SayThanks }

// spellings is by word, and then by card or seat. Records store them.
var spellings, phrases = func() (spellings [SayNo + 1][MaxSeats]string, phrases map[string]Phrase) {
	phrases = map[string]Phrase{}
	for word := SayWill; word <= SayNo; word++ {
		for i := range MaxSeats {
			text, phrase := wordNames[word], Phrase{Word: word}
			if word.namesSeat() {
				text, phrase.Named = text+" "+strconv.Itoa(i), i
			} else if word.namesCard() && i < len(cardNames) {
				text, phrase.Card = text+" "+cardNames[i], Card(i)
			}
			spellings[word][i], phrases[text] = text, phrase
		}
	}
	return spellings, phrases
}()

func (p Phrase) String() string { return spellings[p.Word][max(int(p.Card), p.Named)] }

// Statements lets the living say anything about the living.
func (*House) Statements(s *State, seat int, out []string) []string {
	if !s.Living.Has(seat) {
		return out
	}
	out = slices.Grow(out, int(SayNo)*s.Living.Len())
	for word := SayWill; word <= SayNo; word++ {
		switch {
		case word.namesCard():
			out = append(out, spellings[word][Negotiate:Move+1]...)
		case word.namesSeat():
			for other := range s.Living.Without(seat).All() {
				out = append(out, spellings[word][other])
			}
		default:
			out = append(out, spellings[word][0])
		}
	}
	return out
}

// Stage is a part of a turn, as talk goes by it.
type Stage int

const (
	BeforeCards Stage = iota
	LayingCards
	PickingCards
	CardsShown
	MakingOffers
	MakingAttacks
	AfterAttacks
	// stagesInTurn leaves room for more.
	stagesInTurn = 32
)

// When splits the Number of a game.Moment.
func When(moment int) (turn int, stage Stage) {
	return moment / stagesInTurn, Stage(moment % stagesInTurn)
}

// Stage is the present one.
func (p *Public) Stage() Stage {
	switch {
	case p.Now.Settled == 0 && p.Ask == AskCard:
		return LayingCards
	case p.Now.Settled == 0:
		return BeforeCards
	case p.Step == Choosing:
		return PickingCards
	case p.Step >= Revealing && p.Step <= Commanding:
		return CardsShown
	case p.Step == Offering || p.Step == Answering:
		return MakingOffers
	case p.Step == Attacking:
		return MakingAttacks
	}
	return AfterAttacks
}

// Moment leaves room only while cards are laid, since offers and targets can be agreed then too.
func (*House) Moment(s *State) game.Moment {
	moment := game.Moment{Number: s.Turn*stagesInTurn + int(s.Stage())}
	if s.Stage() == LayingCards {
		moment.Room = 2 * time.Second
	}
	return moment
}

// Honesty goes by all that was handed over, which only the two allies saw at the time.
func (h *House) Honesty(s *State, said []game.Statement) []game.Honesty {
	past := s.past()
	for seat := range h.Seats {
		past.learn(s.secrets[seat].pairs)
	}
	honesty := make([]game.Honesty, len(said))
	for i, remark := range past.Follow(said) {
		honesty[i] = remark.Honesty
	}
	return honesty
}
