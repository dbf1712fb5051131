package table_test

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/testgames"
)

func TestWhatIsPlayedForAPersonIsToldToThatPersonAlone(t *testing.T) {
	for _, g := range testgames.All {
		r := open(t, table.Setup{Game: g.Name(), Seats: []string{table.Human, "greedy", "greedy", "greedy"}, Pace: table.PaceInstant, Timer: 5})
		r.join("Mei")
		r.watch(r.keys[0])
		nextPrompt := func() *table.Prompt {
			for r.see(0).Prompt == nil {
				r.think()
			}
			return r.see(0).Prompt
		}
		first := nextPrompt()
		r.wait(5 * time.Second)
		second := nextPrompt()
		r.ok(r.StandIn(r.keys[0], table.Standing{On: true}))
		for len(r.see(0).Missed) < 2 {
			r.think()
		}
		r.ok(r.StandIn(r.keys[0], table.Standing{}))
		r.restart()

		missed := r.see(0).Missed
		for i, prompt := range []*table.Prompt{first, second} {
			if got := missed[i]; got.Prompt != prompt.ID || !slices.Contains(prompt.Legal, got.Action) || got.By != []string{"timeout", "stand_in"}[i] {
				t.Errorf("%s: %+v was answered with %+v", g.Name(), prompt, got)
			}
		}
		if watched := r.see(game.Spectator).Missed; len(missed) != 2 || watched != nil {
			t.Errorf("%s: the seat is told %v, and a spectator %v", g.Name(), missed, watched)
		}
		if r.act(0, nextPrompt().Legal[0]); r.see(0).Missed != nil {
			t.Errorf("%s: %v is still news after the seat's own answer", g.Name(), r.see(0).Missed)
		}
	}
}

func lobbyOf(t *testing.T, names ...string) *rig {
	r := open(t, table.Setup{Game: "disland", Seats: slices.Repeat([]string{table.Human}, 8), Autostart: new(false)})
	for _, name := range names {
		r.join(name)
	}
	return r
}

func TestALostSeatSaysWhy(t *testing.T) {
	r := lobbyOf(t, "Mei", "Ren", "Aki", "Tom")
	// Ren's link is never used.
	_, err := r.Transfer(r.keys[1], table.Once{}, r.now)
	r.ok(err)
	r.ok(r.Seat(r.keys[0], table.Seating{Seat: 1, Occupant: table.Human}))
	ticket, err := r.Transfer(r.keys[2], table.Once{}, r.now)
	r.ok(err)
	ticket.Leave = true
	_, err = r.Claim(r.keys[3], ticket, r.now)
	r.ok(err)
	r.restart()
	for seat, want := range map[int]map[string]string{1: {"why": "removed", "by": "Mei"}, 2: {"why": "moved"}, 3: {"why": "left"}} {
		_, err := r.Snapshot(r.keys[seat])
		if refusal, ok := errors.AsType[*game.Refusal](err); !ok || refusal.Code != table.BadToken || !reflect.DeepEqual(refusal.Details, want) {
			t.Errorf("seat %d is refused with %#v, want %v", seat, err, want)
		}
	}
	if seats := r.see(0).Seats; seats[2].Name != "Aki" || seats[3].Name != "" {
		t.Errorf("the seats are %v, want Aki's moved and Tom's free", seats)
	}
}

func TestAskingForASeatLastsUntilItIsTaken(t *testing.T) {
	r := lobbyOf(t, "Mei")
	r.watch(r.keys[0])
	for _, name := range []string{"Ren", "Aki", "Ren"} {
		r.ok(r.Ask(table.Nobody, table.Naming{Name: name}))
	}
	if r.join("Ren"); !slices.Equal(r.see(0).Asking, []string{"Aki"}) {
		t.Errorf("%v are asking, want Aki", r.see(0).Asking)
	}
	r.refused(table.BadName, r.Ask(table.Nobody, table.Naming{Name: strings.Repeat("x", 33)}))
}

func TestEverySeatHasANameOfItsOwn(t *testing.T) {
	long := strings.Repeat("长", table.MaxName-3) + "👩‍🔬"
	r := lobbyOf(t, "\u3164", "\u2800\u00ad \ufe0f\u0301", "Mei", "ｍｅｉ\u00ad", "Mei", "👩‍🔬", long, long)
	r.ok(r.Rename(r.keys[2], table.Naming{Name: "Mei"}))
	var got []string
	for _, seat := range r.see(0).Seats {
		got = append(got, seat.Name)
	}
	want := []string{"Player 1", "Player 2", "Mei", "ｍｅｉ\u00ad 2", "Mei 3", "👩‍🔬", long, strings.Repeat("长", table.MaxName-3) + " 2"}
	if !slices.Equal(got, want) {
		t.Errorf("the names are %q, want %q", got, want)
	}
}
