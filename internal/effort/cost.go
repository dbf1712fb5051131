package effort

import (
	"flag"
	"runtime"
	"testing"
	"time"
)

// Allocated is how many bytes the program allocates while some work runs.
func Allocated(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// Bounded fails a fuzz test whose work allocates more than so many bytes. While a fuzzer runs, it also fails
// work that takes longer than so long; an ordinary run of the seeds depends on no machine's speed.
func Bounded(t *testing.T, bytes int, most time.Duration, work func()) {
	t.Helper()
	start := time.Now()
	// The race detector empties pools at random.
	if got := Allocated(work); got > uint64(bytes) && !Racing {
		t.Errorf("it allocated %d bytes, and may allocate %d", got, bytes)
	}
	if took := time.Since(start); took > most && flag.Lookup("test.fuzz").Value.String() != "" {
		t.Errorf("it took %v, and may take %v", took, most)
	}
}
