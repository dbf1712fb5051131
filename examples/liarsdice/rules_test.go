package main

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/game/gametest"
)

func TestConformance(t *testing.T) {
	gametest.Suite[state, bid, event, view]{Definition: definition, Field: odds{}, Matches: 6, TakesTurns: true, Twin: twin}.Run(t)
}

// twin changes the others' dice, unless the latest roll has been called.
func twin(_ game.Rules[state, bid, event, view], history []event, viewer int, rng *rand.Rand) []event {
	for _, e := range slices.Backward(history) {
		if e.Kind == "call" {
			break
		}
		for seat, hand := range e.Hands {
			if seat != viewer && len(hand) > 0 {
				hand[0] = 1 + rng.IntN(6)
			}
		}
	}
	return history
}
