package main

import (
	"context"
	"os"
	"runtime/debug"
	"time"

	"github.com/parlor/parlor/internal/host"
)

// paceCollector lets garbage grow by 32 MB more than Go would, so that a server with few tables
// does not collect many times a second. The ballast must be kept: it counts as live, but is never
// touched and so takes no memory.
func paceCollector() (ballast []byte) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return nil
	}
	return make([]byte, 32<<20)
}

// returnMemory hands memory back to the system once a crowd has left, which Go would take many
// minutes to do. It runs until the context ends.
func returnMemory(ctx context.Context, stats func() host.Stats) {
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
