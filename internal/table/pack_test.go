package table_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/table/tabletest"
)

// unpacked is a table that keeps every entry, as the first release and the browser do.
func unpacked(t *testing.T, setup table.Setup) *rig { return openIn(t, setup, 1, false) }

// playTwice plays one match to its end, with a handover and some chat, and abandons the next.
func (r *rig) playTwice() {
	r.join("one")
	r.join("two")
	r.ok(r.StandIn(r.keys[2], table.Standing{Seat: 2, On: true}))
	for line := range table.KeptLines + 15 {
		r.ok(r.Chat(r.keys[0], table.Remark{Text: fmt.Sprint("line ", line)}))
	}
	r.finish()
	r.ok(r.Rename(r.keys[0], table.Naming{Name: "renamed"}))
	r.ok(r.Start(r.keys[0]))
	r.ok(r.End(r.keys[0]))
}

// records is all that can be asked for of a table's first matches, refusals too.
func (r *rig) records() (all string) {
	for match := range 3 {
		for deal := range 4 {
			got, err := r.record(match+1, deal)
			all += fmt.Sprintln(string(asJSON(got)), err)
		}
	}
	return all
}

func TestPackingChangesNoRecordAndNoSnapshot(t *testing.T) {
	for _, g := range games[:effort.Of(len(games))] {
		loose, packed := unpacked(t, shortMatch(g)), openSeeded(t, shortMatch(g), 1)
		loose.playTwice()
		packed.playTwice()
		records, seen := loose.records(), asJSON(loose.see(0))
		if packed.restart(); packed.records() != records || !bytes.Equal(asJSON(packed.see(0)), seen) {
			t.Errorf("%s differs when it is packed as it is played", g.Name())
		}
		if len(packed.stored.Loose) != 1 || len(packed.stored.Packed) != 3 {
			t.Errorf("%s is left with %d entries and %d deals", g.Name(), len(packed.stored.Loose), len(packed.stored.Packed))
		}
		loose.env.Packs = true
		if loose.restart(); loose.records() != records || !bytes.Equal(asJSON(loose.see(0)), seen) || len(loose.stored.Loose) != 1 {
			t.Errorf("%s differs when it is packed afterwards, into %d entries", g.Name(), len(loose.stored.Loose))
		}
	}
}

// counted adds up what is read of a table.
type counted struct {
	*tabletest.Memory
	entries, deals int
}

func (c *counted) Entries(match int) ([]table.Entry, error) {
	entries, err := c.Memory.Entries(match)
	c.entries += len(entries)
	return entries, err
}

func (c *counted) Deals(match, number int) ([]table.Deal, error) {
	deals, err := c.Memory.Deals(match, number)
	c.deals += len(deals)
	return deals, err
}

func passing(t *testing.T, games int) *rig {
	setup := toySetup(table.PaceInstant, table.Human, table.Human)
	setup.Options, setup.Timer = game.Options{"games": games}, 1
	r := open(t, setup)
	r.join("one")
	r.join("two")
	return r
}

func TestALongMatchIsReadOnlyAsFarAsNeeded(t *testing.T) {
	r := passing(t, 200)
	for r.see(0).Deal.Number < 200 {
		r.wait(time.Second)
	}
	loading, fetching := &counted{Memory: &r.stored}, &counted{Memory: &r.stored}
	_, err := table.Load(r.env, loading)
	r.ok(err)
	_, err = table.Record(r.env, fetching, table.LatestMatch, 1, game.Budget{})
	if r.ok(err); loading.entries != 1 || loading.deals != 0 || fetching.entries != 0 || fetching.deals != 1 {
		t.Errorf("a load read %+v, and one deal's record %+v", *loading, *fetching)
	}
}

func TestAnEndlessMatchWaitsForSomeoneToCome(t *testing.T) {
	r := passing(t, 1000)
	for !r.wake.IsZero() {
		r.wait(time.Second)
	}
	if deal := r.see(0).Deal.Number; deal != 201 {
		t.Fatalf("the timer stopped in deal %d", deal)
	}
	if r.watch(r.keys[0]); r.wake.IsZero() {
		t.Error("the timer has not begun again")
	}
}

func TestOnlyTheLatestAnswersCanBeSentAgain(t *testing.T) {
	r := passing(t, 200)
	for r.see(0).Prompt.ID <= table.KeptAnswers+1 {
		for seat := range 2 {
			r.act(seat, r.see(seat).Prompt.Legal[0])
		}
	}
	r.restart()
	r.refused(table.StalePrompt, r.Answer(r.keys[0], table.Answer{Prompt: 1, Action: "pass"}))
	r.unchanged(r.Answer(r.keys[0], table.Answer{Prompt: 2, Action: table.Continue}))
	r.refused(table.StalePrompt, r.Answer(r.keys[0], table.Answer{Prompt: 3, Action: "bid"}))
}

func TestChatSendsOneLineAndStoresOnlyTheLatest(t *testing.T) {
	r := seated(t, 2)
	reader := r.watch(table.Nobody)
	const lines = 3 * table.KeptLines
	for line := range lines {
		r.ok(r.Chat(r.keys[0], table.Remark{Text: fmt.Sprint("line ", line)}))
		if sent := strings.Count(reader.heard[len(reader.heard)-1], `"text"`); sent != 1 {
			t.Fatalf("line %d came with %d others", line, sent-1)
		}
		stored := 0
		for _, entry := range r.stored.Loose {
			stored += bytes.Count(entry.Data, []byte(`"text"`))
		}
		if stored >= table.KeptLines+10 {
			t.Fatalf("after line %d, %d are stored", line, stored)
		}
	}
}

func TestHandoversCannotOutgrowARecord(t *testing.T) {
	r := seated(t, 2)
	for i := range effort.Of(record.MaxDealSteps) {
		r.ok(r.StandIn(r.keys[0], table.Standing{Seat: 0, On: i%2 == 0}))
	}
	r.ok(r.End(r.keys[0]))
	whole, err := r.record(1, table.WholeMatch)
	if r.ok(err); len(whole.Deals[0].Steps) > 501 {
		t.Errorf("the deal has %d steps", len(whole.Deals[0].Steps))
	}
}

func TestAnUnreadableOldMatchIsKeptAndStopsNothingElse(t *testing.T) {
	r := unpacked(t, shortMatch(games[0]))
	r.playTwice()
	at := slices.IndexFunc(r.stored.Loose, func(p table.Entry) bool { return p.Match == 1 }) + 1
	r.stored.Loose = slices.Delete(r.stored.Loose, at, at+1)
	entries := len(r.stored.Loose)
	r.env.Packs = true
	r.restart()
	_, err := r.record(2, table.WholeMatch)
	r.ok(err)
	if _, err := r.record(1, table.WholeMatch); !errors.Is(err, table.ErrDamaged) || len(r.stored.Loose) != entries {
		t.Errorf("got %v, with %d of %d entries left", err, len(r.stored.Loose), entries)
	}
}

func TestAMissingDealIsDamage(t *testing.T) {
	r := seated(t, 2)
	r.finish()
	r.stored.Packed = r.stored.Packed[1:]
	if _, err := r.record(1, table.WholeMatch); !errors.Is(err, table.ErrDamaged) {
		t.Errorf("got %v", err)
	}
}
