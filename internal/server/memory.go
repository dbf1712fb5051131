package server

import (
	"context"
	"runtime/debug"
	"time"

	"github.com/parlor/parlor/internal/runner"
)

// returnMemory hands memory back to the system once a crowd has left, which Go would take many
// minutes to do. It runs until the context ends.
func returnMemory(ctx context.Context, stats func() runner.Stats) {
	const every, crowd = 15 * time.Second, 100
	for most, ticks := 0, time.Tick(every); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		tables := stats().InMemory
		if most = max(most, tables); most >= crowd && tables <= most/2 {
			debug.FreeOSMemory()
			most = tables
		}
	}
}
