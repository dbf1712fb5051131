package training

import (
	"reflect"
	"slices"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
)

// playThrough answers until a practice ends.
func playThrough(t *testing.T, p yixing.Practice, choose func(yixing.Practice, yixing.Practised) string) (yixing.Practice, *yixing.Board) {
	t.Helper()
	for {
		reply, err := ask[yixing.Practised](t, "practice", p)
		if err != nil {
			t.Fatal(err)
		}
		board := reply.Frames[len(reply.Frames)-1].View
		if p.Moves, p.Action = reply.Moves, ""; len(reply.Legal) == 0 {
			return p, board
		}
		for seat, other := range board.Seats {
			if seat != p.Seat && len(other.Hand) > 0 {
				t.Fatalf("seat %d's hand is shown", seat)
			}
		}
		p.Action = choose(p, reply)
	}
}

func TestEachLessonEndsInTheLearnersWin(t *testing.T) {
	for name, l := range lessons {
		var asked []string
		_, end := playThrough(t, yixing.Practice{Lesson: name}, func(p yixing.Practice, reply yixing.Practised) string {
			if other := slices.IndexFunc(reply.Legal, func(action string) bool { return action != reply.Taught }); other >= 0 {
				p.Action = reply.Legal[other]
				if _, err := ask[any](t, "practice", p); err == nil {
					t.Errorf("%s lets the learner %s", name, p.Action)
				}
			}
			asked = append(asked, reply.Taught)
			return reply.Taught
		})
		if !slices.Equal(asked, l.taught) || end.Result.Win == nil || end.Result.Win.Seat != 0 {
			t.Errorf("%s asks %v, and ends in %+v", name, asked, end.Result)
		}
	}
}

func shuffledWall() (wall []string) {
	for _, tile := range yixing.AllTiles() {
		wall = append(wall, tile.String())
	}
	game.Shuffle(game.SeedOf(1).Dice(0), wall)
	return wall
}

func TestAPracticeGoesOnFromAnyMoment(t *testing.T) {
	advised := func(p yixing.Practice, reply yixing.Practised) string {
		p.Hint = true
		hint, _ := ask[yixing.Hint](t, "practice", p)
		if !slices.Contains(reply.Legal, hint.Suggestion) {
			t.Fatalf("the coach suggests %q among %v", hint.Suggestion, reply.Legal)
		}
		return hint.Suggestion
	}
	whole, end := playThrough(t, yixing.Practice{Wall: shuffledWall(), Dealer: 1, Seat: 2, Bots: []string{"hard", "exec:sh"}}, advised)
	for cut := len(whole.Moves); cut > 0; cut -= 17 {
		part := whole
		part.Moves = whole.Moves[:cut]
		if _, again := playThrough(t, part, advised); end.Result == nil || !reflect.DeepEqual(again, end) {
			t.Fatalf("from move %d it ends in %+v, not %+v", cut, again.Result, end.Result)
		}
	}
}

func TestABadPracticeIsRefused(t *testing.T) {
	wall := shuffledWall()
	for _, p := range []yixing.Practice{
		{}, {Lesson: "third"}, {Wall: wall[1:]}, {Wall: wall, Seat: 4}, {Wall: wall, Dealer: -1}, {Wall: wall, Action: "dance"},
		{Wall: wall, Moves: []yixing.Move{{Seat: 9, Action: "pass"}}}, {Wall: wall, Moves: []yixing.Move{{Seat: 1, Action: "win"}}},
		{Wall: wall, Options: map[string]any{"chow": 3}},
	} {
		if _, err := ask[any](t, "practice", p); err == nil {
			t.Errorf("%+v is played", p)
		}
	}
}
