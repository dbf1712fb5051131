package table_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/toy"
)

func TestATableGoesOnWhicheverMomentAPlayerLeavesAt(t *testing.T) {
	for _, g := range games[:effort.Of(len(games))] {
		for moment := 0; moment < 400; moment = moment*3/2 + 1 {
			r := open(t, shortMatch(g))
			r.join("ann")
			r.join("bo")
			rng := game.SeedOf(uint64(moment)).Rand()
			for step := 0; step < moment && r.Status() == table.StatusPlaying; step++ {
				r.nudge(rng)
			}
			r.ok(r.Leave(r.keys[0]))
			ann := r.keys[0]
			delete(r.keys, 0)
			r.finish()
			if got := r.see(2); *got.Host != 2 || !got.Seats[0].StandIn || !got.Seats[0].Left {
				t.Fatalf("%s ends as %s", g.Name(), asJSON(got.Seats))
			}
			r.ok(r.StandIn(ann, table.Standing{Seat: 0}))
			if seat := r.see(2).Seats[0]; seat.StandIn || seat.Left {
				t.Fatalf("after its return the seat is %+v", seat)
			}
		}
	}
}

func TestAStandInPlaysUntilTheSeatIsTakenBack(t *testing.T) {
	r := seated(t, 2)
	r.refused(table.NotHost, r.StandIn(r.keys[1], table.Standing{Seat: 0, On: true}))
	r.ok(r.StandIn(r.keys[0], table.Standing{Seat: 1, On: true}))
	r.unchanged(r.StandIn(r.keys[0], table.Standing{Seat: 1, On: true}))
	r.think()
	r.act(0, "bid")
	r.act(0, "name 1")

	// The bot is still thinking when the player answers, and so takes the seat back.
	r.act(1, "yield")
	r.think()
	if got := r.see(1); got.Seats[1].StandIn || got.Prompt == nil {
		t.Fatalf("the player is not back: %s", asJSON(got))
	}
	deal, err := r.record(1, 1)
	r.ok(err)
	steps := deal.Deals[0].Steps
	if steps[1].Handover != record.ToBot || steps[2].By != record.StandIn || steps[len(steps)-2].By != "" || steps[len(steps)-1].Handover != record.ToHolder {
		t.Errorf("the record's steps are %s", asJSON(steps))
	}
}

func TestTheLobbyFreesTheSeatsOfThoseWhoLeft(t *testing.T) {
	r := seated(t, 3)
	r.ok(r.Leave(r.keys[1]))
	r.ok(r.StandIn(r.keys[2], table.Standing{Seat: 2, On: true}))
	r.ok(r.End(r.keys[0]))
	r.ok(r.Configure(r.keys[0], table.Settings{}))
	if r.wantSeats("someone* - someone 3"); r.see(2).Seats[2].StandIn {
		t.Error("a bot stands in in the lobby")
	}
}

func TestATimerTakesTheSafeDefault(t *testing.T) {
	setup := toySetup(table.PaceInstant, table.Human, table.Human)
	setup.Timer = 10
	r := open(t, setup)
	r.join("ann")
	r.join("slow")
	due := r.now.Add(10 * time.Second)
	r.wait(4 * time.Second)
	r.act(0, "bid")
	if own, rival := r.see(1).Deadline, r.see(0).Deadline; own != due.UnixMilli() || rival != 0 || !r.wake.Equal(due) {
		t.Fatalf("in a secret moment the slow seat's deadline is %d and the other's %d", own, rival)
	}
	r.wait(6 * time.Second)
	r.refused(table.StalePrompt, r.Answer(r.keys[1], table.Answer{Prompt: 1, Action: "bid"}))
	if got := r.see(game.Spectator).Deadline; got != due.Add(10*time.Second).UnixMilli() {
		t.Fatalf("a public turn's deadline is %d", got)
	}

	// Nobody loses a turn to a server that was down.
	r.now = r.now.Add(time.Hour)
	r.restart()
	r.act(0, "name 1")
	r.wait(10 * time.Second)
	r.wait(10 * time.Second)
	deal, err := r.record(1, 1)
	r.ok(err)
	last := deal.Deals[0].Steps[len(deal.Deals[0].Steps)-1]
	if last.Action != "yield" || last.By != record.Timeout || r.see(0).Deal.Number != 2 {
		t.Errorf("the deal ended with %s, and deal %d is on", asJSON(last), r.see(0).Deal.Number)
	}
}

func TestAnAbandonedMatchShowsItsSecretsAndCountsForNothing(t *testing.T) {
	r := seated(t, 2)
	r.bidAndWin()
	r.act(0, table.Continue)
	r.act(1, table.Continue)
	r.refused(table.NotHost, r.End(r.keys[1]))
	r.ok(r.End(r.keys[0]))
	r.unchanged(r.End(r.keys[0]))
	r.refused(table.StalePrompt, r.Answer(r.keys[1], table.Answer{Prompt: 4, Action: "bid"}))
	r.restart()
	got := r.see(game.Spectator)
	if cards := got.View.(*toy.View).Cards; cards[0] == 0 || cards[1] == 0 || got.Deal.Seed == "" {
		t.Errorf("the secrets stay hidden: %s", asJSON(got))
	}
	whole, err := r.record(1, table.WholeMatch)
	r.ok(err)
	if got.Status != table.StatusOver || !got.Abandoned || got.Seats[0].Total != 0 || whole.Ending != record.Abandoned ||
		slices.Max(got.Scores) != 0 || slices.Max(whole.Scores) != 0 {
		t.Errorf("a win was recorded: %s", asJSON(got))
	}
}

func TestATicketMovesASeatOnce(t *testing.T) {
	r := seated(t, 2)
	old, before := r.watch(r.keys[1]), r.see(1)
	ticket, err := r.Transfer(r.keys[1], table.Once{}, r.now)
	r.ok(err)
	claim := func(secret, nonce string, after time.Duration) (table.Joined, error) {
		return r.Claim(table.Nobody, table.Ticket{Ticket: secret, Nonce: nonce}, r.now.Add(after))
	}
	for secret, after := range map[string]time.Duration{"": 0, "guess": 0, ticket.Ticket: table.TicketTime} {
		_, err = claim(secret, "", after)
		r.refused(table.BadTicket, err)
	}
	joined, err := claim(ticket.Ticket, "tablet", time.Minute)
	r.ok(err)
	again, err := claim(ticket.Ticket, "tablet", time.Minute)
	r.unchanged(err)
	_, err = claim(ticket.Ticket, "stranger", time.Minute)
	r.refused(table.BadTicket, err)

	r.refused(table.BadToken, r.Answer(r.keys[1], table.Answer{Prompt: 1, Action: "bid"}))
	r.keys[1] = table.KeyOf(joined.Token)
	if again != joined || !old.dropped || string(asJSON(r.see(1).View)) != string(asJSON(before.View)) {
		t.Errorf("the seat moved as %+v, and then as %+v", joined, again)
	}
	for _, entry := range r.entries {
		if strings.Contains(string(entry.Data), ticket.Ticket) {
			t.Errorf("entry %d holds the ticket", entry.Seq)
		}
	}
}
