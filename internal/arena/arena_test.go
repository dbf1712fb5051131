package arena

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/program"
	"github.com/parlor/parlor/internal/testgames"
	"github.com/parlor/parlor/internal/toy"
)

// TestMain is also the outside bot of these tests, when called with "bot" and a manner.
func TestMain(m *testing.M) {
	if len(os.Args) == 3 && os.Args[1] == "bot" {
		playAs(os.Args[2])
		return
	}
	m.Run()
}

func playAs(manner string) {
	fmt.Fprintln(os.Stderr, "I am", manner)
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 1<<20)
	for n := 0; lines.Scan(); n++ {
		var question engine.Question
		if err := json.Unmarshal(lines.Bytes(), &question); err != nil || question.View == nil || question.Game == "" {
			panic(err)
		}
		if log, keeps := strings.CutPrefix(manner, "logging "); keeps {
			keepLine(log, lines.Bytes(), question)
			continue
		}
		switch {
		case question.Legal == nil:
			panic("a line that was not asked for")
		case manner == "asleep", manner == "hanging" && n == 2:
			time.Sleep(time.Hour)
		case manner == "slow to start" && n == 0:
			time.Sleep(500 * time.Millisecond)
		case manner == "crashing" && n == 2:
			os.Exit(3)
		case manner == "chatty":
			fmt.Println("hello")
		case manner == "endless":
			fmt.Print(strings.Repeat("a", 1<<20))
		case strings.HasPrefix(manner, "saying ") && question.Talk != nil && slices.Contains(question.Talk.Legal, "do bid"):
			fmt.Printf("{\"action\": %q, \"say\": %s}\n", question.Legal[0], strings.TrimPrefix(manner, "saying "))
			continue
		case manner == "cheating":
			question.Legal[0] = "win everything"
		}
		fmt.Printf("\r\n{\"action\": %q}\r\n", question.Legal[0])
	}
}

func outside(manner string) string { return fmt.Sprintf("exec:'%s' bot '%s'", os.Args[0], manner) }

func trial(g engine.Game, challenger, field string, deals int) Trial {
	usual, _ := g.Describe(0)
	return Trial{
		Game: g, Players: usual.Seats, Challenger: challenger, Field: []string{field}, Deals: deals, Workers: 2,
		Patience: program.Patience{First: time.Minute, Later: time.Minute},
	}
}

func run(t *testing.T, trial Trial) Result {
	t.Helper()
	result, err := trial.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	result.Seconds = 0
	return result
}

func TestTheSeedAloneSetsTheFigures(t *testing.T) {
	for _, g := range testgames.All {
		one := trial(g, "greedy", "random", 30)
		alone, reseeded := one, one
		alone.Workers, reseeded.Seed = 1, 1
		result := run(t, one)
		if !reflect.DeepEqual(result, run(t, alone)) || reflect.DeepEqual(result, run(t, reseeded)) {
			t.Errorf("%s's figures do not follow from the seed", g.Name())
		}
		// A new game's bots may still play alike, and then every deal comes out even.
		even := result.Mean == 0 && result.CI95 == [2]float64{}
		within := result.CI95[0] < result.Mean && result.Mean < result.CI95[1]
		if result.Games != 30*one.Players || !even && !within || len(result.Report) == 0 {
			t.Errorf("%s: %+v", g.Name(), result)
		}
	}
}

func TestDuplicateDealsCancelLuck(t *testing.T) {
	result := run(t, trial(testgames.All[0], "greedy", "greedy", 200))
	if result.Mean != 0 || result.CI95 != [2]float64{} || math.Abs(4*result.WinRate+result.Report["draw_rate"]-1) > 1e-9 {
		t.Errorf("a bot against itself: %+v", result)
	}
}

func TestTheInterval(t *testing.T) {
	var s sample
	for _, x := range []float64{2, 4, 4, 4, 5, 5, 7, 9} {
		s.add(x)
	}
	// The mean is 5, the standard error √(32/7/8), and t with 7 degrees of freedom 2.3646.
	if got := s.interval(); math.Abs(got[0]-3.2125) > 1e-3 || math.Abs(got[1]-6.7875) > 1e-3 {
		t.Errorf("got %v", got)
	}
}

func TestAnOutsideBotPlaysEveryGame(t *testing.T) {
	for _, g := range testgames.All {
		one := trial(g, outside("slow to start"), outside("plain"), 1)
		if result := run(t, one); result.Games != one.Players {
			t.Errorf("%s: %+v", g.Name(), result)
		}
	}
}

func TestAFaultyOutsideBotIsNamedWithItsStandardError(t *testing.T) {
	for manner, cause := range map[string]string{
		"asleep":   "gave no first answer within 3s",
		"hanging":  "hung: it gave no answer within 2s",
		"crashing": "crashed or quit (exit status 3) after 2 answers",
		"chatty":   `answered nonsense: "hello"`,
		"endless":  "a line of over 64 KiB",
		"cheating": `chose an illegal action: "win everything"`,
	} {
		t.Run(manner, func(t *testing.T) {
			t.Parallel()
			faulty := trial(testgames.All[0], outside(manner), "greedy", 10)
			switch manner {
			case "asleep":
				faulty.Patience.First = 3 * time.Second
			case "hanging":
				faulty.Patience.Later = 2 * time.Second
			}
			_, err := faulty.Run(t.Context())
			for _, want := range []string{fmt.Sprintf("%q", outside(manner)), cause, "standard error:\nI am " + manner} {
				if err == nil || !strings.Contains(err.Error(), want) {
					t.Errorf("got %v, want %s", err, want)
				}
			}
		})
	}
}

func TestAnOutsideBotTalks(t *testing.T) {
	talking := func(say string, talk bool) (Result, error) {
		// It sits last in half of the games, and is still heard before the other answers.
		trial := trial(engine.Define(toy.Talking), outside("saying "+say), "yardstick", 5)
		trial.Players, trial.Talk = 2, talk
		return trial.Run(t.Context())
	}
	// It passes and yields, so it loses a point exactly when the other bids.
	for say, want := range map[string]float64{`["hello", "do bid"]`: -1, `[{"statement": "do bid"}]`: -1, `["hello"]`: 0, `null`: 0} {
		if result, err := talking(say, true); err != nil || result.Mean != want {
			t.Errorf("saying %s gave %+v, %v", say, result, err)
		}
	}
	for say, want := range map[string]string{
		`["hullo"]`: "made an illegal statement", `"do bid"`: `"say" lists texts`, `[3]`: `"say" lists texts`,
		`[{"statement": "yes", "channel": [0, 5]}]`: "seats from 0 to 1",
	} {
		if _, err := talking(say, true); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("saying %s gave %v", say, err)
		}
	}
	if _, err := talking(`["hullo"]`, false); err != nil {
		t.Errorf("a bot was sent talk that nobody asked for: %v", err)
	}
}
