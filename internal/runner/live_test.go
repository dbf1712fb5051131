package runner

import "testing"

// A step that fails retires its table, and so may its caller.
func TestRetiringTwiceSparesTheTablesSuccessor(t *testing.T) {
	r := &Runner{tables: map[string]*liveTable{}}
	old := r.place("id", nil)
	old.retire(nil)
	successor := r.place("id", nil)
	if old.retire(nil); r.place("id", nil) != successor {
		t.Error("the table has two places in memory")
	}
}
