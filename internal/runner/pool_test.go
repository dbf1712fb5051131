package runner_test

import (
	"runtime"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/table"
)

func TestTablesOfOnlyBotsGiveWayToPeople(t *testing.T) {
	inBubble(t, func(r *rig) {
		// The bubble ends only once every queued result has.
		defer time.Sleep(time.Hour)
		defer r.Close()
		for range 10 * runtime.GOMAXPROCS(0) {
			r.seat("slow", "slow")
		}
		time.Sleep(time.Millisecond)
		id, keys := r.seat(table.Human, "slow")
		r.ok(r.answerFirst(id, keys[0], "pass"))
		time.Sleep(4 * time.Second)
		if got := r.see(id, keys[0]); got.Prompt == nil && len(got.WaitingFor) == 0 {
			t.Error("a person's bot still queues behind the tables that nobody watches")
		}
	})
}
