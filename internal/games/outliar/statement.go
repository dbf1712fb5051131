package outliar

import (
	"strconv"
	"sync"
	"time"

	"github.com/parlor/parlor/game"
)

// Word is a statement's first word.
type Word uint8

const (
	NoWord Word = iota
	// Ready promises to choose a vote next, and NotReady not to.
	Ready
	NotReady
	NotMe
	NoComment
	// The rest name another seat, and Saw a card in its hand too: "suspect 2", "saw 2 c4".
	Suspect
	Trust
	Ask
	Liar
	Saw
)

var wordNames = []string{"", "ready", "not_ready", "not_me", "no_comment", "suspect", "trust", "ask", "liar", "saw"}

// Remark is what a statement says. The zero Remark is silence.
type Remark struct {
	Word Word
	Seat int
	Card Card
}

func (r Remark) String() string {
	switch {
	case r.Word == Saw:
		return wordNames[Saw] + " " + strconv.Itoa(r.Seat) + " " + r.Card.String()
	case r.Word >= Suspect:
		return wordNames[r.Word] + " " + strconv.Itoa(r.Seat)
	default:
		return wordNames[r.Word]
	}
}

// RemarkOf reads a statement, and takes any other text for silence.
func RemarkOf(text string) Remark {
	remarks, _ := spelled()
	return remarks[text]
}

// spelled gives every statement by its text, and those of each table's size and seat, without and with wilds.
var spelled = sync.OnceValues(spellRemarks)

func spellRemarks() (all map[string]Remark, lists *[MaxSeats + 1][MaxSeats][2][]string) {
	all, lists = map[string]Remark{}, new([MaxSeats + 1][MaxSeats][2][]string)
	for seats := MinSeats; seats <= MaxSeats; seats++ {
		for seat := range seats {
			list := &lists[seats][seat]
			for _, remark := range remarksOf(seat, seats) {
				text := remark.String()
				if all[text], list[1] = remark, append(list[1], text); remark.Card != Wild {
					list[0] = append(list[0], text)
				}
			}
		}
	}
	return all, lists
}

func remarksOf(seat, seats int) (list []Remark) {
	others := game.Everyone(seats).Without(seat)
	for word := Ready; word < Suspect; word++ {
		list = append(list, Remark{Word: word})
	}
	for word := Suspect; word < Saw; word++ {
		for other := range others.All() {
			list = append(list, Remark{Word: word, Seat: other})
		}
	}
	for other := range others.All() {
		for card := firstColour; card <= Wild; card++ {
			if card < Colour(seats) || card >= Blank {
				list = append(list, Remark{Saw, other, card})
			}
		}
	}
	return list
}

// Statements is the same throughout a game.
func (h *House) Statements(_ *State, seat int, out []string) []string {
	_, vocabularies := spelled()
	return append(out, vocabularies[h.Seats][seat][min(h.Wilds, 1)]...)
}

// Part divides a round, for talk.
type Part int

const (
	WhileChoosing Part = iota
	WhileVoting
	WhileMoving
)

const (
	momentsPerRound = 16
	roomToTalk      = 2500 * time.Millisecond
)

// MomentOf numbers a part of a round. Rounds count from 1.
func MomentOf(round int, part Part) int { return round*momentsPerRound + int(part) }

// NextChoice is the first round whose choices were still secret at a moment.
func NextChoice(moment int) int { return (moment + momentsPerRound - 1) / momentsPerRound }

func (*House) Moment(s *State) game.Moment {
	switch s.step {
	case Choosing:
		return game.Moment{Number: MomentOf(s.played, WhileChoosing), Room: roomToTalk}
	case Revealed:
		return game.Moment{Number: MomentOf(s.played, WhileVoting)}
	case Voting:
		return game.Moment{Number: MomentOf(s.played, WhileVoting), Room: roomToTalk}
	default:
		return game.Moment{Number: MomentOf(s.played, WhileMoving)}
	}
}
