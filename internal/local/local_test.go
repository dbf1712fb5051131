//go:build !js

package local_test

import (
	"encoding/json"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/dispatch"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/local"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/store/sqlite"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/testgames"
)

type rig struct {
	*testing.T
	host *runner.Runner
}

// inBubble runs a test on a fake clock.
func inBubble(t *testing.T, test func(r rig)) {
	synctest.Test(t, func(t *testing.T) {
		store, err := sqlite.Open(t.Context(), t.TempDir())
		if err != nil {
			t.Fatal(err)
		}
		defer store.Close()
		tables := runner.New(testgames.All, store, slog.New(slog.DiscardHandler))
		defer tables.Close()
		test(rig{t, tables})
	})
}

func asJSON(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func try[Value any](r rig, call, body string) (Value, *game.Refusal) {
	r.Helper()
	var value Value
	answer := local.Answer{Value: &value}
	if err := json.Unmarshal(local.Do(r.host, []byte(call), []byte(body)), &answer); err != nil {
		r.Fatal(err)
	}
	return value, answer.Error
}

func ask[Value any](r rig, call dispatch.Call, body any) Value {
	r.Helper()
	value, refusal := try[Value](r, asJSON(call), asJSON(body))
	if refusal != nil {
		r.Fatalf("%s: %v", call.Name, refusal)
	}
	return value
}

// sit opens one hand of mahjong among bots, and returns the calls of its person.
func (r rig) sit() func(name string) dispatch.Call {
	id := ask[dispatch.Created](r, dispatch.Call{Name: "create"}, table.Setup{
		Game: "yixing", Seats: []string{table.Human, "easy", "easy", "easy"}, Options: game.Options{"hands": 1},
	}).ID
	joined := ask[table.Joined](r, dispatch.Call{Name: "join", ID: id}, table.Joining{Name: "小林"})
	return func(name string) dispatch.Call { return dispatch.Call{Name: name, ID: id, Token: joined.Token} }
}

func TestAHandIsPlayedAndStudied(t *testing.T) {
	inBubble(t, func(r rig) {
		mine := r.sit()
		for {
			time.Sleep(time.Minute / 2)
			now := ask[table.Snapshot](r, mine("snapshot"), nil)
			if now.Status == table.StatusOver {
				break
			} else if now.Prompt != nil {
				ask[any](r, mine("actions"), table.Answer{Prompt: now.Prompt.ID, Action: now.Prompt.Legal[0]})
			}
		}
		played := ask[record.Record](r, mine("record"), nil)
		if played.Ending != record.Finished || played.Players[0].Name != "小林" {
			r.Fatalf("the record ends %q, with the players %v", played.Ending, played.Players)
		}
		for _, name := range []string{"verify", "summaries", "review"} {
			if ask[any](r, dispatch.Call{Name: name, Deal: 1, Seat: new(0)}, played) == nil {
				r.Errorf("%s says nothing", name)
			}
		}
		films := map[string]bool{}
		for _, call := range []dispatch.Call{{}, {Seat: new(0)}, {Seat: new(1)}, {Open: true}} {
			call.Name, call.Deal = "replay", 1
			films[asJSON(ask[any](r, call, played))] = true
		}
		if len(films) != 4 {
			r.Errorf("a spectator, two seats and the open view see %d different replays", len(films))
		}
	})
}

func TestOnlyASeatsTokenShowsItsPromptAndHint(t *testing.T) {
	inBubble(t, func(r rig) {
		mine := r.sit()
		time.Sleep(time.Minute / 2)
		if ask[table.Snapshot](r, mine("snapshot"), nil).Prompt == nil || ask[any](r, mine("hint"), nil) == nil {
			r.Error("the seat has no prompt, or no hint")
		}
		seen := ask[table.Snapshot](r, dispatch.Call{Name: "snapshot", ID: mine("").ID}, nil)
		if seen.Seat != nil || seen.Prompt != nil {
			r.Errorf("a spectator has the seat %v and the prompt %v", seen.Seat, seen.Prompt)
		}
	})
}

func TestAGameIsDescribedForItsSeats(t *testing.T) {
	inBubble(t, func(r rig) {
		if info := ask[engine.Info](r, dispatch.Call{Name: "describe", Game: "outliar", Seats: 5}, nil); info.Name != "outliar" || info.Seats != 5 {
			r.Errorf("got %s for %d seats", info.Name, info.Seats)
		}
	})
}

func TestBadCallsAreRefusedWithACode(t *testing.T) {
	inBubble(t, func(r rig) {
		mine := r.sit()
		for _, bad := range []struct{ call, body, code, says string }{
			{`{`, ``, "bad_request", "JSON"},
			{`{"name":"dance"}`, `{}`, "bad_request", "dance"},
			{`{"name":"create"}`, `[]`, "bad_request", "object"},
			{`{"name":"describe","game":"chess"}`, ``, engine.UnknownGame, "chess"},
			{`{"name":"tool","game":"yixing","tool":"abacus"}`, `{}`, engine.BadQuestion, "abacus"},
			{`{"name":"snapshot","id":"lost"}`, ``, runner.NoTable, "table"},
			{asJSON(mine("record")), ``, table.StillInPlay, "over"},
		} {
			_, refusal := try[any](r, bad.call, bad.body)
			if refusal == nil || refusal.Code != bad.code || !strings.Contains(refusal.Message, bad.says) {
				r.Errorf("%s: got %v, want %s naming %q", bad.call, refusal, bad.code, bad.says)
			}
		}
	})
}
