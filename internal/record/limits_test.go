package record_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/table/tabletest"
	"github.com/parlor/parlor/internal/testgames"
)

// repeating is a text without end.
type repeating struct {
	text string
	read int
}

func (r *repeating) Read(into []byte) (int, error) {
	n := copy(into, r.text[r.read%len(r.text):])
	r.read += n
	return n, nil
}

func TestARecordIsRefusedAsSoonAsItPassesABound(t *testing.T) {
	const head = `{"format":"parlor-record","version":1,"deals":[`
	deal := func(step string, steps int) string {
		return `{"steps":[` + strings.Repeat(step+",", steps-1) + step + `]},`
	}
	for _, c := range []struct {
		start, repeated, cause string
		mostRead               int
	}{
		{head, `{},`, "1000 deals", 20e3},
		{head + `{"steps":[`, `{},`, "a deal has at most 6000 steps", 40e3},
		{head + `{"steps":[`, `{"events":[{},{}]},`, "a deal has at most 8000 events", 100e3},
		{head, deal(`{}`, 5000), "a record has at most 250000 steps", 800e3},
		{head, deal(`{"events":[1,2,3,4,5,6,7,8,9,0]}`, 700), "a record has at most 300000 events", 1100e3},
		{head + `{"steps":[{"events":[`, `{},`, "over 64 KiB", 150e3},
		{`{"players":[`, `{},`, "over 64 KiB", 150e3},
		{`{"game":"`, `a `, "over 64 KiB", 150e3},
		{`{`, `"a":1,`, "64 fields", 10e3},
	} {
		rest := &repeating{text: c.repeated}
		_, err := record.Read(io.MultiReader(strings.NewReader(c.start), rest))
		if refused(t, err, record.LargeRecord, c.cause); rest.read > c.mostRead {
			t.Errorf("%s: %d bytes were read first", c.cause, rest.read)
		}
	}
}

func TestSpaceBetweenStepsCostsNoMemory(t *testing.T) {
	padding := strings.Repeat(" \n", 1<<20)
	data := strings.Replace(string(twoHands(t)), `"steps": [`, `"steps":`+padding+`[`+padding, 1)
	plain := effort.Allocated(func() { _, _ = record.Read(bytes.NewReader(twoHands(t))) })
	if got := effort.Allocated(func() { _, err := record.Read(strings.NewReader(data)); check(t, err) }); got > plain {
		t.Errorf("it took %d bytes, against %d with no padding", got, plain)
	}
	_, err := record.Read(strings.NewReader(`{"game":` + padding + `  7}`))
	refused(t, err, record.BadRecord, "line 1048577, column 3")
}

// idleOutliar is a game that only the timer plays, which is as long as games get.
func idleOutliar(t testing.TB, rounds int) record.Record {
	setup := table.Setup{Game: "outliar", Seats: slices.Repeat([]string{table.Human}, 7), Options: game.Options{"games": 1, "max_rounds": rounds}}
	return tabletest.Played(t, testgames.All, setup, table.WholeMatch)
}

func TestTheBoundsLeaveRoomAboveTheLongestMatch(t *testing.T) {
	const games = 50
	if steps := len(idleOutliar(t, 99).Deals[0].Steps); 2*steps > record.MaxDealSteps || 2*games*steps > record.MaxSteps {
		t.Errorf("a game has %d steps", steps)
	}
}

// stretched repeats one of the first deal's steps.
func stretched(r record.Record, step, times int) record.Record {
	r.Deals = slices.Clone(r.Deals)
	steps := r.Deals[0].Steps
	step %= len(steps)
	r.Deals[0].Steps = slices.Concat(steps[:step], slices.Repeat(steps[step:step+1], times), steps[step:])
	return r
}

func markedStep(r record.Record) int {
	return slices.IndexFunc(r.Deals[0].Steps, func(s record.Step) bool { return bytes.Contains(s.Events[0], []byte(`"marked"`)) })
}

func TestAReplayCostsInProportionToItsLength(t *testing.T) {
	effort.Whole(t)
	island := played(t, "disland", nil, table.WholeMatch)
	for name, of := range map[string]func(size int) record.Record{
		"disland": func(size int) record.Record { return stretched(island, markedStep(island), 50*size) },
		"outliar": func(size int) record.Record { return idleOutliar(t, size) },
	} {
		cost := func(r record.Record) uint64 {
			return effort.Allocated(func() {
				_, err := record.ReplayOf(testgames.All, r, 0, game.Viewer{Open: true}, game.Budget{})
				check(t, err)
			})
		}
		replay, err := record.ReplayOf(testgames.All, of(96), 0, game.Viewer{Open: true}, game.Budget{})
		if sent, _ := json.Marshal(replay); err != nil || len(sent) > 500*len(replay.Frames) {
			t.Errorf("%s: %d frames take %d bytes: %v", name, len(replay.Frames), len(sent), err)
		}
		if short, long := cost(of(24)), cost(of(96)); long > 9*short {
			t.Errorf("%s: four times the steps take %d bytes against %d", name, long, short)
		}
	}
}

func TestASmallRecordCannotAskForAHugeReplay(t *testing.T) {
	effort.Whole(t)
	r := tabletest.Played(t, testgames.All, table.Setup{Game: "disland", Seats: slices.Repeat([]string{"random"}, 8), Options: game.Options{"games": 2, "turns": 1}}, table.WholeMatch)
	r.Deals[0].Steps = slices.Repeat([]record.Step{r.Deals[0].Steps[0], r.Deals[1].Steps[0]}, record.MaxDealSteps/2)
	refused(t, studies["replay"](r, game.Budget{}), record.LargeRecord, "a replay has at most")
}

// studies is each thing that can be done with a record.
var studies = map[string]func(record.Record, game.Budget) error{
	"verify": func(r record.Record, budget game.Budget) error {
		_, err := record.Verify(testgames.All, r, budget)
		return err
	},
	"replay": func(r record.Record, budget game.Budget) error {
		_, err := record.ReplayOf(testgames.All, r, 0, game.Viewer{Open: true}, budget)
		return err
	},
	"summaries": func(r record.Record, budget game.Budget) error {
		_, err := record.Summaries(testgames.All, r, 0, budget)
		return err
	},
	"review": func(r record.Record, budget game.Budget) error {
		questions, err := record.PendingDecisions(testgames.All, r, 0, 0, budget)
		if len(questions) > 0 && err == nil {
			_, err = questions[len(questions)-1].Weigh(budget)
		}
		return err
	},
}

func TestEveryStudyStopsWhenItsBudgetIsSpent(t *testing.T) {
	r := played(t, "yixing", game.Options{"hands": 1}, table.WholeMatch)
	for name, study := range studies {
		asked := 0
		if err := study(r, game.Budget{Stop: func() bool { asked++; return asked > 10 }}); !errors.Is(err, record.ErrStopped) || asked != 11 {
			t.Errorf("%s asked %d times, and gave %v", name, asked, err)
		}
	}
}

func TestAReviewWeighsNoPositionThatCannotHappen(t *testing.T) {
	r := stretched(played(t, "yixing", game.Options{"hands": 1}, table.WholeMatch), 1, 30)
	refused(t, studies["review"](r, game.Budget{}), record.AlteredRecord, "deal 1, step 3")
}

// FuzzRecords also repeats a step, since changes of bytes alone seldom make a record long.
func FuzzRecords(f *testing.F) {
	for name, options := range map[string]game.Options{"yixing": {"hands": 1}, "outliar": {"games": 1}, "disland": {"turns": 2}} {
		r := played(f, name, options, table.WholeMatch)
		data, _ := json.Marshal(r)
		last := len(r.Deals[0].Steps) - 1
		for _, seed := range [][2]int{{0, 0}, {0, 100}, {last, 100}, {max(1, markedStep(r)), 500}} {
			f.Add(data, uint16(seed[0]), uint16(seed[1]))
		}
	}
	f.Add([]byte(`{"deals":[{"steps":[`+strings.Repeat(`{},`, 7000)), uint16(0), uint16(0))
	f.Fuzz(func(t *testing.T, data []byte, step, times uint16) {
		var r record.Record
		var err error
		effort.Bounded(t, 1<<20+200*len(data), time.Second, func() { r, err = record.Read(bytes.NewReader(data)) })
		isRefusal := func(err error) {
			if _, ok := errors.AsType[*game.Refusal](err); err != nil && !ok {
				t.Fatalf("%v is no refusal", err)
			}
		}
		if isRefusal(err); err != nil || len(r.Deals) == 0 || len(r.Deals[0].Steps) == 0 {
			return
		}
		data, _ = json.Marshal(stretched(r, int(step), int(times)%512))
		if r, err = record.Read(bytes.NewReader(data)); err != nil {
			isRefusal(err)
			return
		}
		for _, study := range studies {
			effort.Bounded(t, 20<<20+len(r.Deals[0].Steps)*(20<<10)+50*len(data), 2*time.Second, func() { isRefusal(study(r, game.Budget{})) })
		}
	})
}
