// Package effort sizes the tests that simulate many games. The race detector makes them ten times
// slower and can find nothing in them that a few games would not show, so under it they run a
// sample. `make test` also runs every package whose tests import this one whole, without the detector.
package effort

import "testing"

// Of is how many cases to try: all of them, or a sample under the race detector.
func Of[N int | uint64](all N) N {
	if Racing {
		return (all + 49) / 50
	}
	return all
}

// Whole skips, under the race detector, a slow test that has no smaller form.
func Whole(t testing.TB) {
	if t.Helper(); Racing {
		t.Skip("it runs without the race detector")
	}
}
