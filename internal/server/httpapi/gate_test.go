package httpapi

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/runner"
)

func TestOneAddressCannotFillAGate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := newGate(1, 2)
		enter := func(client string, stay time.Duration) (waited time.Duration, err error) {
			start := time.Now()
			var held slots
			ctx, hangUp := context.WithCancel(runner.WithClient(t.Context(), client))
			defer hangUp()
			err = held.enter(ctx, g)
			time.AfterFunc(stay, held.leave)
			return time.Since(start), err
		}
		for range 10 {
			go enter("greedy", time.Minute) //nolint:errcheck // Nine of them are refused.
		}
		synctest.Wait()
		if waited, err := enter("a", time.Second); waited != 0 || err != nil {
			t.Errorf("another address waited %v: %v", waited, err)
		}
		if waited, err := enter("b", 0); waited != time.Second || err != nil {
			t.Errorf("a third waited %v: %v", waited, err)
		}
		if _, err := enter("greedy", 0); !errors.Is(err, errBusy) {
			t.Errorf("got %v", err)
		}
		time.Sleep(2 * time.Minute)
		if synctest.Wait(); len(g.byClient) > 0 {
			t.Errorf("%d addresses are still known", len(g.byClient))
		}
	})
}

func TestALargeUploadHearsWhyItWasRefused(t *testing.T) {
	r := start(t)
	for range 2 * mostLargeRecords {
		r.refuses(413, record.LargeRecord, "POST /api/records/verify", "", `{"deals":[{"steps":[`+strings.Repeat(`{},`, 3<<20))
	}
}
