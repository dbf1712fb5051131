package main

import (
	"os"
	"runtime/debug"
)

// ballast is never touched, so it takes no memory. It only counts as live for the collector.
var ballast []byte

// paceCollector lets garbage grow to 24 MB and half of what is live, in place of all of what is
// live. A small server then collects less often, and a large one takes less memory.
func paceCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		ballast = make([]byte, 48<<20)
		debug.SetGCPercent(50)
	}
}
