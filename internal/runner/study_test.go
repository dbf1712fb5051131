package runner_test

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"runtime"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/table/tabletest"
)

func toyRecord(r *rig) io.Reader {
	data, err := json.Marshal(tabletest.Played(r, games, table.Setup{Game: "toy", Seats: []string{"random", "random"}}, table.WholeMatch))
	r.ok(err)
	return bytes.NewReader(data)
}

// endless is a study that only its budget ends.
func endless(_ engine.Catalog, _ record.Record, budget game.Budget) (took time.Duration, err error) {
	start := time.Now()
	for !budget.Spent() {
		time.Sleep(time.Millisecond)
	}
	return time.Since(start), record.ErrStopped
}

func TestAStudyEndsWithItsTimeOrItsClient(t *testing.T) {
	inBubble(t, func(r *rig) {
		r.StudyTime = time.Second
		took, err := runner.Study(r.Context(), r.Runner, toyRecord(r), endless)
		if r.refused(record.LargeRecord, err); took.Round(10*time.Millisecond) != time.Second {
			r.Errorf("it ran for %v", took)
		}
		ctx, stop := context.WithTimeout(r.Context(), 100*time.Millisecond)
		defer stop()
		if took, _ = runner.Study(ctx, r.Runner, toyRecord(r), endless); took > 101*time.Millisecond {
			r.Errorf("it ran for %v, past its client's 100 ms", took)
		}
	})
}

func TestSlowSendersHoldUpNoOtherStudy(t *testing.T) {
	inBubble(t, func(r *rig) {
		for range runtime.GOMAXPROCS(0) {
			slow, sender := io.Pipe()
			defer sender.Close()
			go func() { _, _ = runner.Study(r.Context(), r.Runner, slow, record.Verify) }()
		}
		time.Sleep(time.Second)
		_, err := runner.Study(r.Context(), r.Runner, toyRecord(r), record.Verify)
		r.ok(err)
	})
}
