package table_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
)

func (r *rig) record(match, deal int) (record.Record, error) {
	return table.Record(r.env, &r.stored, match, deal, game.Budget{})
}

func (r *rig) recordRefused(code string, deal int) {
	r.Helper()
	_, err := r.record(-1, deal)
	r.refused(code, err)
}

func TestARecordOpensOnlyOnceItIsOver(t *testing.T) {
	open(t, toySetup("", table.Human, table.Human)).recordRefused(table.StillInPlay, table.WholeMatch)

	r := seated(t, 2)
	r.recordRefused(table.StillInPlay, 1)
	hash := r.see(0).Deal.Hash
	r.act(0, "pass")
	r.act(1, "bid")
	r.act(1, "name 0")
	r.act(0, "yield")
	r.act(0, table.Continue)
	r.act(1, table.Continue)
	r.recordRefused(table.StillInPlay, table.WholeMatch)
	r.recordRefused(table.StillInPlay, 2)

	first, err := r.record(1, 1)
	r.ok(err)
	if len(first.Deals) != 1 || first.Deals[0].Hash != hash || first.Ending != record.Excerpt || !slices.Equal(first.Scores, []float64{-1, 1}) {
		t.Errorf("the first deal's record is %s", asJSON(first))
	}
	var actions []string
	for _, step := range first.Deals[0].Steps {
		actions = append(actions, step.Action)
	}
	if want := []string{"", "pass", "bid", "", "name 0", "yield"}; !slices.Equal(actions, want) {
		t.Errorf("its actions are %q, want %q", actions, want)
	}

	r.finish()
	r.recordRefused(table.NoRecord, 3)
	whole, err := r.record(1, table.WholeMatch)
	r.ok(err)
	if len(whole.Deals) != 2 || whole.Ending != record.Finished || !slices.Equal(whole.Scores, r.see(0).Scores) {
		t.Errorf("the match's record is %s", asJSON(whole))
	}
	if strings.Contains(string(asJSON(whole)), string(r.keys[0])) {
		t.Error("the record holds a seat's key")
	}
}

func TestADamagedEntryIsNamed(t *testing.T) {
	r := seated(t, 2)
	r.act(0, "bid")
	entries := r.stored.Loose
	last := &entries[len(entries)-1]
	last.Data = last.Data[:len(last.Data)/2]
	if _, err := table.Load(r.env, &r.stored); err == nil || !strings.Contains(err.Error(), "is damaged") {
		t.Errorf("got %v", err)
	}
}
