package main

import "os"

// paceCollector lets garbage grow by 32 MB more than Go would, so that a server with few tables
// does not collect many times a second. The ballast must be kept: it counts as live, but is never
// touched and so takes no memory.
func paceCollector() (ballast []byte) {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return nil
	}
	return make([]byte, 32<<20)
}
