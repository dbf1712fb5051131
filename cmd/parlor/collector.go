package main

import (
	"os"
	"runtime/debug"
)

// paceCollector lets garbage grow to 24 MB plus half of what is live, in place of all of what is
// live. A small server then collects less often, and a large one takes less memory. The ballast must
// be kept: it counts as live, but is never touched and so takes no memory.
func paceCollector() (ballast []byte) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return nil
	}
	debug.SetGCPercent(50)
	return make([]byte, 48<<20)
}
