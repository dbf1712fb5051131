package disland

import (
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
)

func (r *rig) say(statements []string) {
	for _, statement := range statements {
		who, text, _ := strings.Cut(statement, " ")
		speaker, hearer, private := strings.Cut(who, ">")
		said := game.Statement{Seat: r.number(speaker), Text: text, Moment: r.house.Moment(&r.State).Number}
		if private {
			said.Channel = game.SeatsOf(said.Seat, r.number(hearer))
		}
		if !slices.Contains(r.house.Statements(&r.State, said.Seat, nil), text) {
			r.t.Fatalf("turn %d: %q cannot be said", r.turn, statement)
		}
		r.said = append(r.said, said)
	}
}

func (r *rig) checkHonesty(want []string) {
	var got []string
	for _, honesty := range r.house.Honesty(&r.State, r.said) {
		got = append(got, [...]string{game.Neither: "-", game.Truth: "kept", game.Lie: "lie"}[honesty])
	}
	if !slices.Equal(got, want) {
		r.t.Errorf("turn %d: the statements are %v, want %v", r.turn, got, want)
	}
}
