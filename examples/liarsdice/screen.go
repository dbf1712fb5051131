package main

import (
	_ "embed"
	"encoding/json"

	"github.com/parlor/parlor/game/plain"
)

//go:embed texts.json
var texts []byte

var screen = plain.Screen[view]{
	Title: "title", Tagline: "tagline", Rules: "rules", Scene: scene,
	Actions: map[string]string{"bid": "button.bid", "liar": "button.liar"},
}

func init() {
	if err := json.Unmarshal(texts, &screen.Translations); err != nil {
		panic(err)
	}
}

func scene(v *view) plain.Scene {
	s, last, total := plain.Scene{Seats: make([]plain.Area, len(v.Hands))}, event{}, 0
	for _, last = range v.Log {
		switch s.Status = plain.Say(last.Kind, last.Seat, last.Bid.Count, last.Bid.Face, last.Found, last.Loser); last.Kind {
		case "roll":
			s.Round, s.Seats = s.Round+1, make([]plain.Area, len(v.Hands))
		case "bid":
			s.Seats[last.Seat].Note = plain.Say("note.bid", last.Bid.Count, last.Bid.Face)
		case "call":
			s.Seats[last.Seat].Note = plain.Say("button.liar")
		}
		s.Log = append(s.Log, s.Status)
	}
	for seat, hand := range v.Hands {
		var cup plain.Zone
		for _, number := range hand {
			die := plain.Die(number)
			die.Marked = last.Kind == "call" && counts(number, last.Bid.Face, v.Wild)
			cup.Pieces = append(cup.Pieces, die)
		}
		s.Seats[seat].Zones, s.Seats[seat].Out, total = []plain.Zone{cup}, v.Left[seat] == 0, total+len(hand)
	}
	s.Middle.Counters = []plain.Counter{{Label: "round", Value: s.Round}, {Label: "in_play", Value: total}}
	return s
}
