// Package dealer (发牌器) tells each player at a real table whom to suspect, from a shared phrase
// and with no moderator. It agrees with the game's own web page, so a group can mix the two.
// Seats count from 1 here, as on the phones.
package dealer

import (
	"encoding/hex"
	"errors"
	"fmt"
	"strconv"
	"unicode/utf8"

	"github.com/parlor/parlor/internal/games/outliar"
)

// Dealer deals one group's games, in order.
type Dealer struct {
	// Room is a code to compare aloud: it matches only if the phrase and the count do.
	Room      string
	players   int
	generator *arc4
}

// New takes the phrase exactly as typed.
func New(phrase string, players int) (*Dealer, error) {
	switch {
	case phrase == "":
		return nil, errors.New("the phrase is empty")
	case !utf8.ValidString(phrase):
		return nil, errors.New("the phrase is not UTF-8, so it would not match the phones'; set the terminal to UTF-8")
	case players < outliar.MinSeats || players > outliar.MaxSeats:
		return nil, fmt.Errorf("the game is for %d to %d players, not %d", outliar.MinSeats, outliar.MaxSeats, players)
	}
	generator := newARC4(phrase + strconv.Itoa(players))
	return &Dealer{Room: hex.EncodeToString(generator.permutation[:4]), players: players, generator: generator}, nil
}

// Game is who is the outliar, and the insider that it is shown.
type Game struct{ Outliar, Decoy int }

// Next deals the next game.
func (d *Dealer) Next() Game {
	g := Game{Outliar: d.seatAmong(d.players), Decoy: d.seatAmong(d.players - 1)}
	if g.Decoy == g.Outliar {
		g.Decoy = d.players
	}
	return g
}

func (d *Dealer) seatAmong(n int) int { return int(d.generator.fraction()*float64(n)) + 1 }

// Suspect is the seat that a seat is shown.
func (g Game) Suspect(seat int) int {
	if seat == g.Outliar {
		return g.Decoy
	}
	return g.Outliar
}
