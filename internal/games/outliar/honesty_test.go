package outliar

import (
	"testing"

	"github.com/parlor/parlor/game"
)

func TestHonestyHoldsASpeakerToWhatItKnew(t *testing.T) {
	r := four(t)
	r.all("peek", "vote", "peek", "peek")
	r.do(1, "target 2", "take wild", "give c1")
	r.do(0, "target 3")
	r.finishRound()
	r.all("detonate", "vote", "peek", "vote")

	first, moves, second := MomentOf(1, WhileChoosing), MomentOf(1, WhileMoving), MomentOf(2, WhileChoosing)
	cases := []struct {
		seat, moment int
		text         string
		want         game.Honesty
	}{
		{0, first, "suspect 1", game.Truth},
		{0, first, "trust 1", game.Lie},
		{2, first, "liar 1", game.Neither},
		{1, first, "suspect 2", game.Lie},
		{2, first, "liar 1", game.Truth},
		{1, first, "trust 2", game.Truth},
		{0, first, "saw 3 c2", game.Lie},
		{1, first, "ready", game.Truth},
		{2, first, "ready", game.Lie},
		{3, first, "ready", game.Neither},
		{3, first, "not_ready", game.Truth},
		{3, moves, "not_ready", game.Lie},
		{0, second, "saw 3 c2", game.Truth},
		{0, second, "saw 3 wild", game.Lie},
		{2, second, "saw 1 wild", game.Truth},
		{0, second, "ready", game.Lie},
		{0, second, "not_me", game.Neither},
		{2, MomentOf(2, WhileVoting), "ready", game.Neither},
	}
	var said []game.Statement
	for _, c := range cases {
		said = append(said, game.Statement{Seat: c.seat, Text: c.text, Moment: c.moment})
	}
	for i, got := range r.Rules.(*House).Honesty(&r.State, said) {
		if got != cases[i].want {
			t.Errorf("%+v is judged %v", cases[i], got)
		}
	}
}

func TestStatementsNameOnlyOtherSeatsAndCardsOfTheDeck(t *testing.T) {
	house := &House{Seats: 4, Blanks: 1}
	statements := house.Statements(nil, 2, nil)
	if want := 4 + 4*3 + 3*5; len(statements) != want {
		t.Errorf("there are %d statements, want %d", len(statements), want)
	}
	for _, text := range statements {
		if remark := RemarkOf(text); remark.String() != text || remark.Seat == 2 || remark.Card == Wild {
			t.Errorf("%q is offered, and read as %+v", text, remark)
		}
	}
}
