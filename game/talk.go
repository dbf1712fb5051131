package game

import (
	"math/rand/v2"
	"time"
)

// MaxStatements is how many statements one seat may make in a deal.
const MaxStatements = 100

// Talker is rules whose players can make statements: short texts from a fixed vocabulary, spelled like
// actions, which each reader sees in their own language and which bots understand. Nobody waits for a
// statement, and it changes no state. Records are checked against the vocabulary, so only add to it.
type Talker[S any] interface {
	// Statements appends what a seat may say now, true or not, in public or in any of its channels. It is
	// called only while a deal is in play, and must follow from what that seat knows.
	Statements(s *S, seat int, out []string) []string
	// Moment says where a deal in play stands. It must follow from public facts alone.
	Moment(s *S) Moment
	// Honesty judges each statement of a deal that has ended.
	Honesty(s *S, said []Statement) []Honesty
}

// Moment is a stretch of a deal in which nothing happens that is worth a new remark.
type Moment struct {
	// Number rises as the deal goes on. Each statement is stamped with it, so that a bot can tell what had
	// happened by then. Bots are asked whether they have something to say whenever it changes.
	Number int
	// Room marks a moment for talk, if it is above zero. Bots then finish talking before they answer. If a person
	// is playing, they also wait this long, and for any person who is asked at the same time.
	Room time.Duration
}

// Statement is something that was said.
type Statement struct {
	// Seat is the speaker's.
	Seat int
	// Text is from the game's vocabulary, such as "suspect 2".
	Text string
	// Channel is the seats that heard it, or empty if everyone did.
	Channel Seats
	// Moment is the Number of the [Moment] at which it was said.
	Moment int
}

// HeardBy reports whether the statement reached a seat.
func (s Statement) HeardBy(seat int) bool { return s.Channel == 0 || s.Channel.Has(seat) }

// Honesty is what a statement turned out to be.
type Honesty uint8

const (
	// Neither is a question, an opinion, or a promise that was never put to the test.
	Neither Honesty = iota
	// Truth is a true claim or a kept promise.
	Truth
	// Lie is a claim that its speaker knew to be false, or a broken promise.
	Lie
)

// Reputation counts how a seat's public statements turned out in the match's earlier deals.
type Reputation struct {
	// Truths counts those that were a [Truth].
	Truths int `json:"truths"`
	// Lies counts those that were a [Lie].
	Lies int `json:"lies"`
}

// Talk is all that a bot knows of the talk at its table. A bot must not change it.
type Talk struct {
	// Heard is the deal's statements that reached this seat, its own included, the oldest first.
	Heard []Statement
	// Moment is the present one.
	Moment Moment
	// Legal is what the seat may say now. It is empty for a stand-in, which listens and never speaks.
	Legal []string
	// Channels lists the private channels that it may speak in.
	Channels []Seats
	// Reputations has one for each seat.
	Reputations []Reputation
}

// Speaker is a [Strategy] that talks and listens, at a table where bots may. Throughout one [Moment], every
// call for one seat gets the same random numbers, so it can plan alike when it speaks and when it chooses.
type Speaker[A Action, V any] interface {
	// Speak returns one of talk.Legal and where to say it (empty for in public), or "" to stay silent. It is called
	// at each new moment, and again after each statement that the seat hears. legal is empty unless it is being asked.
	Speak(view *V, legal []A, talk *Talk, budget Budget, rng *rand.Rand) (statement string, channel Seats)
	// ChooseAfter takes the place of Choose.
	ChooseAfter(view *V, legal []A, talk *Talk, budget Budget, rng *rand.Rand) A
	// Explain says why the bot did what decided a deal that has ended, spelled like a statement, such as
	// "detonated 80". It must be quick, since its table waits. It may return "".
	Explain(view *V, talk *Talk) string
}
