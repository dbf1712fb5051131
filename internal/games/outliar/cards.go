package outliar

import (
	"encoding/json"
	"iter"

	"github.com/parlor/parlor/game"
)

// The size of a table.
const (
	MinSeats = 4
	MaxSeats = 7
)

// Card is a seat's colour, a blank (白色) or a wild (彩色).
type Card uint8

const (
	// Unseen stands for a card that is not there, or not shown.
	Unseen Card = iota
	firstColour
	Blank = firstColour + MaxSeats
	Wild  = Blank + 1
)

var cardNames = []string{"", "c0", "c1", "c2", "c3", "c4", "c5", "c6", "blank", "wild"}

// Colour is a seat's own card.
func Colour(seat int) Card { return firstColour + Card(seat) }

// Against reports whether the card is a vote against a seat.
func (c Card) Against(seat int) bool { return c == Wild || c == Colour(seat) }

func (c Card) String() string                   { return cardNames[c] }
func (c Card) MarshalText() ([]byte, error)     { return []byte(c.String()), nil }
func (c *Card) UnmarshalText(text []byte) error { return game.ReadName(c, "a card", cardNames, text) }

// Hand counts cards, in four bits a kind.
type Hand uint64

// HandOf holds the given cards.
func HandOf(cards ...Card) Hand {
	var hand Hand
	for _, card := range cards {
		hand = hand.With(card)
	}
	return hand
}

func (h Hand) Count(card Card) int    { return int(h >> (4 * card) & 15) }
func (h Hand) Has(card Card) bool     { return h.Count(card) > 0 }
func (h Hand) With(card Card) Hand    { return h + 1<<(4*card) }
func (h Hand) Without(card Card) Hand { return h - 1<<(4*card) }

// Kinds yields each kind of card held, once: colours by seat, then blank, then wild.
func (h Hand) Kinds() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for card := firstColour; card <= Wild; card++ {
			if h.Has(card) && !yield(card) {
				return
			}
		}
	}
}

// Cards lists the hand in that order, and is never nil.
func (h Hand) Cards() []Card {
	cards := make([]Card, 0, MaxSeats-1)
	for card := range h.Kinds() {
		for range h.Count(card) {
			cards = append(cards, card)
		}
	}
	return cards
}

// Givable is the part of a seat's hand that it may give away: its own colour first.
func (h Hand) Givable(seat int) Hand {
	if h.Has(Colour(seat)) {
		return HandOf(Colour(seat))
	}
	return h
}

func (h Hand) MarshalJSON() ([]byte, error) { return json.Marshal(h.Cards()) }

// JSONAlias is for the API's description.
func (Hand) JSONAlias() any { return []Card{} }

func (h *Hand) UnmarshalJSON(data []byte) error {
	var cards []Card
	err := json.Unmarshal(data, &cards)
	*h = HandOf(cards...)
	return err
}
