package outliar

import (
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/game/gametest"
)

func TestTheDeckAndTheDeal(t *testing.T) {
	for seats, wilds := range map[int]int{4: 1, 5: 2, 6: 2, 7: 3} {
		rules, _, _ := Definition.Open(seats, nil)
		pairs := map[[2]int]int{}
		for n := range uint64(seats * (seats - 1) * 100) {
			d := rules.Deal(&State{}, game.SeedOf(n).Dice(0), nil)[0].Deal
			all := HandOf(d.Pile...)
			for _, hand := range d.Hands {
				if all += hand; len(hand.Cards()) != seats-1 {
					t.Fatalf("a hand of %v at a table of %d", hand.Cards(), seats)
				}
			}
			if all.Count(Colour(seats-1)) != seats-1 || all.Count(Blank) != seats-1 || all.Count(Wild) != wilds {
				t.Fatalf("the deck for %d is %v", seats, all.Cards())
			}
			pairs[[2]int{d.Outliar, d.Decoy}]++
		}
		for pair, count := range pairs {
			if pair[0] == pair[1] || count < 60 || count > 140 || len(pairs) != seats*(seats-1) {
				t.Errorf("at a table of %d, outliar and decoy were %v %d times, of about 100", seats, pair, count)
			}
		}
	}
}

func TestADeckBeyondTheLimitsIsRefused(t *testing.T) {
	for cause, options := range map[string]game.Options{
		`"blanks" must be a whole number from 1 to 7, not 0`:                {"blanks": 0},
		`"blanks" must be a whole number from 1 to 7, not 8`:                {"blanks": 8},
		`"wilds" must be a whole number from 0 to 2, not 3: with more, two`: {"wilds": 3},
	} {
		if _, _, err := Definition.Open(5, options); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %s", err, cause)
		}
	}
}

func TestEveryoneSuspectsSomeoneElse(t *testing.T) {
	r := four(t)
	for seat, want := range []int{1, 0, 0, 0} {
		if board := r.board(seat); *board.Suspect != want || board.Secrets != nil {
			t.Errorf("seat %d is shown %d, want %d", seat, *board.Suspect, want)
		}
	}
	r.all("peek", "peek", "peek", "detonate")
	if got := r.board(game.Spectator).Secrets; got.Outliar != 0 || got.Decoy != 1 {
		t.Errorf("the final reveal is %+v", got)
	}
}

func TestMovesResolveByActionAndThenBySeat(t *testing.T) {
	r := four(t)
	r.all("swap", "peek", "vote", "peek")
	r.asks(2)
	r.refuses(2, "target 2", game.IllegalAction, "another seat")
	r.do(2, "target 0", "take c2", "give c0")
	r.asks(1)
	r.do(1, "target 0")
	r.asks(3)
	r.do(3, "target 0")
	r.asks(0)
	r.refuses(0, "place 4", game.IllegalAction, "from 0 to 3")
	r.do(0, "place 3", "give c0")
	if r.asks(0, 1, 2, 3); r.board(0).Round != 2 {
		t.Error("the next round has not begun")
	}
}

func TestDetonating(t *testing.T) {
	for choices, points := range map[string][]int{
		"detonate vote vote vote":         {3, -1, -1, -1},
		"peek detonate vote vote":         {3, -3, 0, 0},
		"detonate peek detonate peek":     {3, 0, -3, 0},
		"peek detonate peek detonate":     {4, -2, 0, -2},
		"peek detonate detonate detonate": {3, -1, -1, -1},
	} {
		r := four(t)
		r.all(strings.Fields(choices)...)
		r.ends(Detonated, points...)
	}
}

func TestAVoteOfTwoOrMore(t *testing.T) {
	vote := func(cards ...string) rig {
		r := four(t)
		r.all("vote", "peek", "peek", "vote")
		r.refuses(0, "cast wild", game.IllegalAction, "holds no wild")
		for seat, card := range cards {
			r.do(seat, "cast "+card)
		}
		return r
	}
	vote("c1", "c0", "c0", "c0").ends(Caught, -3, 1, 1, 1)
	vote("c1", "c0", "wild", "c0").ends(Caught, -3, 1, 1, 1)
	// Own colour first does not bind a vote, but a seat may vote against itself.
	vote("c1", "c1", "wild", "c2").ends(Framed, 3, -1, -1, -1)

	r := vote("c1", "blank", "wild", "c0")
	if log := r.board(game.Spectator).Log[0]; !slices.Equal(log.Tally, []int{2, 2, 1, 1}) || log.Votes[1] != Blank {
		t.Errorf("everyone sees %+v", log)
	}
	r.holds(2, "c0 c3 wild")
	r.asks(1)
}

func TestALoneVote(t *testing.T) {
	r := four(t)
	r.all("vote", "peek", "peek", "peek")
	r.do(0, "target 3")
	r.refuses(0, "take wild", game.IllegalAction, "that hand holds no wild")
	r.do(0, "take c0")
	if early := r.board(3).Log[0].Moves[0]; early.Got != Unseen {
		t.Errorf("the victim sees %+v too soon", early)
	}
	// The card just taken is its own colour, but it gives one that it held before.
	r.refuses(0, "give c0", game.IllegalAction, "holds no c0")
	r.do(0, "give c1")
	r.holds(0, "c0 c1 c2")
	r.holds(3, "c1 c2 c3")
	own, victim, other := r.board(0).Log[0].Moves[0], r.board(3).Log[0].Moves[0], r.board(1).Log[0].Moves[0]
	if len(own.Seen) != 3 || victim.Got != Colour(0) || victim.Gave != Colour(1) || len(victim.Seen) != 0 ||
		!other.Lone || *other.Target != 3 || other.Got != Unseen || other.Gave != Unseen {
		t.Errorf("the mover sees %+v, the victim %+v and another %+v", own, victim, other)
	}

	r.finishRound()
	r.all("peek", "peek", "peek", "vote")
	r.do(3, "target 2", "take c3")
	r.refuses(3, "give c1", OwnColourFirst, "you hold c3")
	r.do(3, "give c3")
	r.holds(2, "c0 c3 wild")
}

func TestAPeekIsSeenByThePeekerAlone(t *testing.T) {
	r := four(t)
	r.all("peek", "peek", "peek", "peek")
	r.do(0, "target 2")
	if own, target := r.board(0).Log[0].Moves[0], r.board(2).Log[0].Moves[0]; !slices.Equal(own.Seen, cardsOf("c0 c3 wild")) || len(target.Seen) > 0 {
		t.Errorf("the peeker sees %+v and its target %+v", own, target)
	}
}

func TestATrade(t *testing.T) {
	r := four(t)
	r.all("peek", "peek", "trade", "peek")
	for _, seat := range []int{0, 1, 3} {
		r.do(seat, "target 2")
	}
	r.do(2, "target 1")
	r.asks(1, 2)
	r.refuses(1, "give blank", OwnColourFirst, "you hold c1")
	r.refuses(1, "peek", game.IllegalAction, `begins with "give"`)
	r.do(2, "give wild")
	r.holds(1, "c0 c1 blank")
	r.do(1, "give c1")
	r.holds(1, "c0 blank wild")
	r.holds(2, "c0 c1 c3")
}

func TestASwapAndWhatIsKnownOfThePile(t *testing.T) {
	r := four(t)
	r.all("swap", "swap", "swap", "swap")
	r.do(0, "place 0", "give c2")
	r.holds(0, "c1 c1 c3")
	r.do(1, "place 1")
	r.refuses(1, "give c0", OwnColourFirst, "you hold c1")
	r.do(1, "give c1")
	r.do(2, "place 1", "give wild")
	r.holds(2, "c0 c1 c3")
	for seat, want := range [][]Card{{Colour(2), 0, 0, 0}, {0, 0, 0, 0}, {0, Wild, 0, 0}, {0, 0, 0, 0}} {
		if got := r.board(seat).Pile; !slices.Equal(got, want) {
			t.Errorf("seat %d knows the pile as %q, want %q", seat, got, want)
		}
	}
}

func TestAGameIsDrawnAfterItsLastRoundAndPointsAddUp(t *testing.T) {
	r := arrange(t, game.Options{"max_rounds": 2, "games": 3}, "c3 blank c2 blank", "c1 c1 c2", "c0 c1 blank", "c0 c3 wild", "c0 c2 c3")
	for range 2 {
		r.all("peek", "peek", "peek", "peek")
		r.finishRound()
	}
	r.ends(Drawn, 0, 0, 0, 0)
	want := make([]float64, 4)
	for n := range uint64(2) {
		r.Deal(game.SeedOf(n))
		r.all("detonate", "peek", "peek", "peek")
		for seat, points := range r.board(0).Outcome.Points {
			want[seat] += float64(points)
		}
	}
	if got := r.Rules.Scores(&r.State); !slices.Equal(got, want) || r.Rules.Phase(&r.State) != game.Over {
		t.Errorf("the match's scores are %v, want %v", got, want)
	}
}

func BenchmarkRandomGame(b *testing.B) {
	gametest.BenchmarkDeals(b, Definition, MaxSeats, nil, "games/s")
}
