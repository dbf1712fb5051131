package training

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/internal/games/yixing/bot"
)

// ask goes through JSON both ways, as the page does.
func ask[Answer any](t testing.TB, name string, question any) (answer Answer, err error) {
	t.Helper()
	data, _ := json.Marshal(question)
	reply, err := Definition().Coach.Exercises[name](data, game.Budget{})
	if data, _ = json.Marshal(reply); err == nil {
		err = json.Unmarshal(data, &answer)
	}
	return answer, err
}

// questionsOf is each question of some hands that the coach would judge. Random play makes many claims and kongs.
func questionsOf(house yixing.House, hands int) (all []question) {
	d, rng := drive(house), game.SeedOf(1).Rand()
	for n := range hands {
		d.Restart()
		d.Deal(game.SeedOf(uint64(n)))
		for waiting := d.Rules.Waiting(&d.State); waiting != 0; waiting = d.Rules.Waiting(&d.State) {
			seat := waiting.First()
			q := question{yixing.ViewOf(d, seat), d.Rules.Legal(&d.State, seat, nil)}
			if len(q.legal) > 1 && bot.Judged(q.view) {
				all = append(all, q)
			}
			_ = d.Act(seat, bot.Named([]string{"random", "easy"}[n%2]).Choose(q.view, q.legal, game.Budget{}, rng))
		}
	}
	return all
}

func TestAPositionHoldsAllThatItsSeatSees(t *testing.T) {
	for _, options := range []game.Options{nil, {"preset": "rulebook"}, {"chow": false, "min_discard": 6}} {
		rng := game.SeedOf(2).Rand()
		for _, q := range questionsOf(houseOf(t, options), 30) {
			view, legal, err := yixing.ReadPosition(q.view.Position())
			if err != nil || !slices.Equal(legal, q.legal) || view.House != q.view.House || view.Unseen() != q.view.Unseen() ||
				!reflect.DeepEqual(boardOf(view).Seats, boardOf(q.view).Seats) || view.TilesLeft != q.view.TilesLeft {
				t.Fatalf("%s comes back with %v for %v: %v", q.view.Position(), legal, q.legal, err)
			}
			position, same := q.view.Relabelled(rng)
			_, legal, err = yixing.ReadPosition(position)
			if err != nil || len(legal) != len(q.legal) || slices.ContainsFunc(q.legal, func(a yixing.Action) bool { return !slices.Contains(legal, same(a)) }) {
				t.Fatalf("%s in other tiles has %v for %v: %v", q.view.Position(), legal, q.legal, err)
			}
		}
	}
}

// Browsers and links keep such ids.
func TestAReleasedIDOpens(t *testing.T) {
	p, err := ask[yixing.Puzzle](t, "puzzle", yixing.PuzzleRequest{ID: "widest-aebacaaeaiaqaaa7amaaacycaicqmcikbmhbeeyuaaaaaaaiaajacby7d6aqcaqjbints3tlqqarm4zqev3chabbpibry4jkjmaik5uhnaav47yccenac"})
	if got := strings.Join(p.View.Seats[p.View.Seat].Hand, " "); err != nil || got != "3m 3m 6m 7m 1p 2p 3p 6p 1s 2s 3s" {
		t.Errorf("its hand is %q: %v", got, err)
	}
}

func TestADamagedIDIsRefusedOrIsAnotherPuzzle(t *testing.T) {
	const letters = "abcdefghijklmnopqrstuvwxyz234567"
	all, rng, opened := questionsOf(standard(t), 4), game.SeedOf(3).Rand(), 0
	for range 3000 {
		position := []byte(all[rng.IntN(len(all))].view.Position())
		if _, _, err := yixing.ReadPosition(string(position[:rng.IntN(len(position)-1)])); err == nil {
			t.Fatalf("a part of %s opens", position)
		}
		position[rng.IntN(len(position))] = letters[rng.IntN(len(letters))]
		if view, legal, err := yixing.ReadPosition(string(position)); err == nil {
			// The coach must not fail on whatever opens.
			opened++
			bot.Weigh(view, legal, 1, game.Budget{}, rng).Of(legal[0].String())
		}
	}
	if opened == 0 {
		t.Error("no changed position opened")
	}
	for _, id := range []string{"widest", "widest-", "tactics-aaaa", "widest-中", "flowers-" + all[0].view.Position()} {
		if _, err := ask[any](t, "puzzle", yixing.PuzzleRequest{ID: id}); err == nil {
			t.Errorf("%q opens", id)
		}
	}
}

func TestEachThemesPuzzleIsItsLinksUnderTheHouseRules(t *testing.T) {
	house := houseOf(t, game.Options{"min_discard": 5})
	for _, theme := range Themes {
		made, err := Nth(house, theme, 0, game.SeedOf(4), 0)
		if err != nil {
			t.Fatal(err)
		}
		p, err := ask[yixing.Puzzle](t, "puzzle", yixing.PuzzleRequest{ID: made.ID})
		if err != nil || p.Theme != theme || !slices.Equal(p.Best, made.Best) || len(p.Best) == 0 || len(p.Best) == len(p.Legal) ||
			p.Options["min_discard"] != 5.0 || p.Grade != made.Grade {
			t.Errorf("%s opens as %v of %v under %v: %v", made.ID, p.Best, p.Legal, p.Options, err)
		}
		for seat, other := range p.View.Seats {
			if seat != p.View.Seat && len(other.Hand) > 0 {
				t.Errorf("%s shows a rival's hand", p.ID)
			}
		}
		twin, _ := ask[yixing.Puzzle](t, "puzzle", yixing.PuzzleRequest{ID: made.ID, Shuffled: true, Seed: 1})
		if len(twin.Best) != len(p.Best) || (twin.ID == p.ID) != (p.Critiques == nil) {
			t.Errorf("%s is shuffled to %s, with %v for %v", p.ID, twin.ID, twin.Best, p.Best)
		}
	}
}

func TestAMistakeIsAskedAgainAsTheReviewJudgedIt(t *testing.T) {
	mistakes := slices.DeleteFunc(reviewed(standard(t), "random", 0), func(c yixing.Critique) bool { return !c.Mistake })
	for _, c := range mistakes[:4] {
		p, err := ask[yixing.Puzzle](t, "puzzle", yixing.PuzzleRequest{ID: c.ID})
		if err != nil || slices.Contains(p.Best, c.Chosen.Action) || !slices.Contains(p.Best, c.Best.Action) {
			t.Errorf("%s was a mistake beside %s, and the puzzle wants %v: %v", c.Chosen.Action, c.Best.Action, p.Best, err)
		}
	}
}

func TestAnEquallyGoodMoveIsAccepted(t *testing.T) {
	for _, c := range reviewed(standard(t), "random", 0) {
		if !c.Mistake {
			continue
		}
		p, err := ask[yixing.Puzzle](t, "puzzle", yixing.PuzzleRequest{ID: c.ID})
		if err != nil {
			t.Fatal(err)
		}
		for _, other := range p.Critiques {
			if other.Cost == 0 && other.Chosen.Action != c.Best.Action {
				if !slices.Contains(p.Best, other.Chosen.Action) {
					t.Errorf("%s is as good as %s, and the puzzle wants %v", other.Chosen.Action, c.Best.Action, p.Best)
				}
				return
			}
		}
	}
	t.Error("no mistake had two best answers")
}

func TestAGradeIsAsWished(t *testing.T) {
	for grade := 1; grade <= Grades; grade++ {
		if p := Find(standard(t), yixing.ThemeWaits, grade, game.SeedOf(5), game.Budget{}); p.Grade != grade {
			t.Errorf("a wish for grade %d gives %d", grade, p.Grade)
		}
	}
}

func TestAGradeThatNoPuzzleHasGivesTheNearest(t *testing.T) {
	if p, err := ask[*yixing.Puzzle](t, "puzzle", json.RawMessage(`{"theme":"waits","seed":5,"grade":4}`)); err != nil || p.Grade != Grades {
		t.Errorf("a wish for grade 4 gives %+v, %v", p, err)
	}
}

func TestAKongIsAsRiskyAsTheDiscardAfterIt(t *testing.T) {
	var risky []bool
	for _, q := range questionsOf(standard(t), 80) {
		// A claimed kong cannot be robbed, so all of its risk is that discard's.
		if at := slices.IndexFunc(q.legal, func(a yixing.Action) bool { return a.Verb == yixing.DoKong }); at >= 0 &&
			q.view.Step == yixing.Claiming && q.view.TilesLeft < 40 {
			risky = append(risky, bot.Weigh(q.view, q.legal, 1, game.Budget{}, game.Seed{}.Rand()).Of(q.legal[at].String()).Chosen.Danger > 0)
		}
	}
	// The others have a safe tile to discard.
	if wantShare(t, "late kongs with a risk", risky, 50); len(risky) < 4 {
		t.Errorf("only %d kongs were offered", len(risky))
	}
}

func TestOnlyASurprisingHintNamesAPlan(t *testing.T) {
	for theme, want := range map[yixing.Theme]string{yixing.ThemeWidest: "", yixing.ThemePattern: "half_flush"} {
		p, _ := Nth(standard(t), theme, 0, game.SeedOf(1), 3)
		view, legal, _ := yixing.ReadPosition(strings.TrimPrefix(p.ID, string(theme)+"-"))
		if got := bot.Coach.Hint(view, legal, game.Budget{}, game.Seed{}.Rand()).(yixing.Hint); got.Plan != want {
			t.Errorf("in %s, %s plays for %q, want %q", p.ID, got.Suggestion, got.Plan, want)
		}
	}
}

func TestABadRequestIsToldWhatIsWrong(t *testing.T) {
	for question, want := range map[string]string{
		`{"seed":-1}`:      `"seed" must be a whole number from 0, but the JSON has number -1`,
		`{"grade":"easy"}`: `"grade" must be a whole number, but the JSON has string`,
		`[]`:               "the question must be an object, but the JSON has array",
	} {
		if _, err := ask[any](t, "puzzle", json.RawMessage(question)); err == nil || err.Error() != want {
			t.Errorf("%s gives %v, want %q", question, err, want)
		}
	}
}
