package engine

import (
	"fmt"

	"github.com/parlor/parlor/game"
)

// longestRun is how many statements a bot may make in one moment, unless a person or an outside program speaks to it.
const longestRun = 4

// floor decides which bot speaks next.
type floor struct {
	moment int
	// due is the seats that have heard something since they last had nothing to say.
	due game.Seats
	// addressed is those of them that heard it in private.
	addressed game.Seats
	// first is whose turn it is. Only public facts move it, so that the order of speech shows no private talk.
	first int
	runs  []int
	// changes counts the moments and statements so far, so that a Speech from before one is known to be stale.
	changes int
}

func newFloor(seats int) floor { return floor{moment: -1, runs: make([]int, seats)} }

func (f *floor) hear(said game.Statement) {
	f.changes++
	if said.Channel == 0 {
		f.due, f.first = game.Everyone(len(f.runs)), said.Seat+1
	} else {
		f.due, f.addressed = f.due|said.Channel, f.addressed|said.Channel
	}
}

// Turn brings the floor up to the match's moment, and reports whether that is a new one.
func (c *Conversation) Turn() bool {
	number := c.match.Moment().Number
	if number == c.moment {
		return false
	}
	c.moment, c.due, c.addressed = number, game.Everyone(len(c.runs)), 0
	c.first = int(c.seed.Derive("floor", uint64(number))[0])
	c.changes++
	clear(c.runs)
	return true
}

// Prompted lets the bots that heard a person or an outside program speak again, however much they have said.
func (c *Conversation) Prompted(by game.Statement) {
	for seat := range c.runs {
		if by.HeardBy(seat) {
			c.runs[seat] = 0
		}
	}
}

// Speech is what came of offering the floor.
type Speech struct {
	// Statement has no Text if no bot had anything to say.
	Statement game.Statement
	// silent is the bots that were asked and had nothing to say, and publicOnly those with nothing to say in private.
	silent, publicOnly game.Seats
	changes            int
}

// SpeechTask asks bots in turn until one speaks. Like a BotTask, it may run on any goroutine.
type SpeechTask func(game.Budget) Speech

// Offer prepares to offer the floor to the bots, named by seat, that are due. It is nil if none is.
func (c *Conversation) Offer(bots []string) SpeechTask {
	type turn struct {
		seat  int
		speak func(game.Budget, game.Seed) (string, game.Seats)
		luck  game.Seed
	}
	var private, all []turn
	for i := range bots {
		seat := (c.first + i) % len(bots)
		if !c.due.Has(seat) {
			continue
		}
		if c.runs[seat] >= longestRun || !c.match.Speaks(bots[seat]) || len(c.Legal(seat)) == 0 {
			c.due = c.due.Without(seat)
			continue
		}
		if all = append(all, turn{seat, c.match.speech(seat, bots[seat], c.TalkFor(seat)), c.luckOf(seat)}); c.addressed.Has(seat) {
			private = append(private, all[len(all)-1])
		}
	}
	if all == nil {
		return nil
	}
	speech := Speech{changes: c.changes}
	return func(budget game.Budget) Speech {
		// A private reply comes first, but takes nobody's turn in public.
		for i, next := range append(private, all...) {
			if speech.silent.Has(next.seat) {
				continue
			}
			switch text, channel := next.speak(budget, next.luck); {
			case text == "":
				speech.silent = speech.silent.With(next.seat)
			case channel == 0 && i < len(private):
				speech.publicOnly = speech.publicOnly.With(next.seat)
			default:
				speech.Statement = game.Statement{Seat: next.seat, Text: text, Channel: channel}
				return speech
			}
		}
		return speech
	}
}

// IsStale reports whether something has happened since the floor was offered, so that it must be offered again.
func (c *Conversation) IsStale(speech Speech) bool { return speech.changes != c.changes }

// Take ends an offer that is not stale. It returns any statement, checked and ready for Add.
func (c *Conversation) Take(speech Speech) (said game.Statement, err error) {
	c.due, c.addressed = c.due&^speech.silent, c.addressed&^speech.silent&^speech.publicOnly
	if said = speech.Statement; said.Text == "" {
		return said, nil
	}
	c.runs[said.Seat]++
	return c.Check(said.Seat, said.Text, said.Channel)
}

// Confer lets the bots talk until none has more to say, with no pauses.
func (c *Conversation) Confer(bots []string) error {
	c.Turn()
	for task := c.Offer(bots); task != nil; task = c.Offer(bots) {
		speech := task(game.Budget{})
		switch said, err := c.Take(speech); {
		case err != nil:
			return fmt.Errorf("the bot %s said %q: %w", bots[said.Seat], said.Text, err)
		case said.Text != "":
			c.Add(said)
		}
	}
	return nil
}
