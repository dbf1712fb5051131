//go:build unix

package cluster_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"log/slog"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/cluster"
	"github.com/parlor/parlor/internal/cluster/nats"
	"github.com/parlor/parlor/internal/cluster/nats/natstest"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/store/postgres"
	"github.com/parlor/parlor/internal/store/postgres/postgrestest"
	"github.com/parlor/parlor/internal/table"
	"github.com/parlor/parlor/internal/testgames"
)

// node is on a real NATS, which loses the next message of a kind when told to.
type node struct {
	*cluster.Node
	*nats.Bus
	loses atomic.Pointer[string]
}

func (n *node) Send(to string, message []byte) error {
	if kind := n.loses.Load(); kind != nil && bytes.Contains(message, []byte(`"kind":"`+*kind+`"`)) {
		n.loses.Store(nil)
		return nil
	}
	return n.Bus.Send(to, message)
}

// pair is a table of two people and two bots, its owner, and another node.
type pair struct {
	*testing.T
	owner, other *node
	id           string
	keys         []table.Key
}

func (p *pair) check(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *pair) start(database, bus string) *node {
	log, n := slog.New(slog.DiscardHandler), &node{}
	store, err := postgres.Open(p.Context(), database)
	p.check(err)
	n.Bus, err = nats.Connect(bus, log)
	p.check(err)
	n.Node, err = cluster.Start(p.Context(), runner.New(testgames.All, store, log), store, n, log)
	p.check(err)
	p.Cleanup(func() {
		n.Node.Close()
		n.Bus.Close()
		p.check(store.Close())
	})
	return n
}

func (p *pair) give(key table.Key, name, body string) (string, error) {
	order, err := table.ReadOrder(name, func(into any) error { return json.Unmarshal([]byte(body), into) })
	p.check(err)
	reply, err := p.other.Give(p.Context(), p.id, key, order)
	return text(reply), err
}

func text(value any) string {
	data, _ := json.Marshal(value)
	return string(data)
}

func (p *pair) see(through *node) table.Snapshot {
	p.Helper()
	seen, err := through.Snapshot(p.id, p.keys[0])
	p.check(err)
	return seen
}

func (p *pair) refused(code string, err error) {
	p.Helper()
	if refusal, ok := errors.AsType[*game.Refusal](err); !ok || refusal.Code != code {
		p.Fatalf("got %v, want %s", err, code)
	}
}

func (p *pair) await(what string, done func() bool) {
	p.Helper()
	for start := time.Now(); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			p.Fatal("never: ", what)
		}
	}
}

type socket struct {
	messages chan []byte
	dropped  chan error
}

func (s socket) Send(message []byte) { s.messages <- message }
func (s socket) Drop(why error)      { s.dropped <- why }

func (p *pair) connect() (socket, func()) {
	s := socket{make(chan []byte, 100), make(chan error, 1)}
	cancel, err := p.other.Subscribe(p.Context(), p.id, p.keys[1], s)
	p.check(err)
	<-s.messages
	return s, cancel
}

func TestTwoNodes(t *testing.T) {
	database, bus := postgrestest.Start(t).NewDatabase(), natstest.Start(t).URL
	for name, test := range map[string]func(*pair){
		"either gives the same answers":           eitherGivesTheSameAnswers,
		"a lost request or reply is tried again":  lostRequestOrReplyIsTriedAgain,
		"a write that is sent again counts once":  writeThatIsSentAgainCountsOnce,
		"a face and a reaction cross nodes":       faceAndReactionCrossNodes,
		"a lost update drops the socket":          lostUpdateDropsTheSocket,
		"a lost goodbye leaves nobody present":    lostGoodbyeLeavesNobodyPresent,
		"a node that stops hands its tables over": nodeThatStopsHandsOver,
	} {
		t.Run(name, func(t *testing.T) {
			p := &pair{T: t}
			p.owner, p.other = p.start(database, bus), p.start(database, bus)
			var err error
			p.id, err = p.owner.Create(p.Context(), table.Setup{
				Game: "yixing", Seats: []string{table.Human, table.Human, "easy", "easy"}, Options: game.Options{"hands": 3.0},
				Pace: table.PaceInstant, Autostart: new(false), Coach: new(true),
			})
			p.check(err)
			for range 2 {
				var joined table.Joined
				reply, err := p.give(table.Nobody, "join", `{"name": "<東>"}`)
				p.check(errors.Join(err, json.Unmarshal([]byte(reply), &joined)))
				p.keys = append(p.keys, table.KeyOf(joined.Token))
			}
			test(p)
		})
	}
}

func eitherGivesTheSameAnswers(p *pair) {
	same := func(here, there any) {
		if p.Helper(); text(here) != text(there) {
			p.Errorf("the owner says %s\nand the other %s", text(here), text(there))
		}
	}
	same(p.see(p.owner), p.see(p.other))
	_, err := p.give(p.keys[0], "settings", `{"options": {}}`)
	if p.check(err); strings.Contains(text(p.see(p.owner).Options), `"hands":3`) {
		p.Error("empty options did not reset the house rules")
	}
	_, err = p.give(p.keys[1], "start", `{}`)
	p.refused(table.NotHost, err)
	_, err = p.give(p.keys[0], "start", `{}`)
	p.check(err)
	p.await("a person is asked", func() bool {
		// A claim is waited for in secret.
		for _, key := range p.keys {
			seen, err := p.owner.Snapshot(p.id, key)
			if p.check(err); seen.Prompt != nil && slices.Contains(seen.Prompt.Legal, "pass") {
				// A bot's higher claim may have closed the prompt.
				_, _ = p.give(key, "actions", text(table.Answer{Prompt: seen.Prompt.ID, Action: "pass"}))
			}
		}
		seen := p.see(p.owner)
		return len(seen.WaitingFor) == 1 && seen.WaitingFor[0] < 2
	})
	same(p.see(p.owner), p.see(p.other))
	hint, err := p.other.Hint(p.Context(), p.id, p.keys[0])
	if p.check(err); !strings.Contains(text(hint), `"shanten"`) {
		p.Errorf("the hint is %s", text(hint))
	}
	_, err = p.other.Snapshot("none", table.Nobody)
	p.refused(runner.NoTable, err)
}

func lostRequestOrReplyIsTriedAgain(p *pair) {
	p.other.loses.Store(new("give"))
	_, err := p.give(p.keys[0], "start", `{"match": 0}`)
	p.refused(runner.TryAgain, err)
	if p.see(p.other).Match != 0 {
		p.Fatal("a lost request was carried out")
	}
	p.owner.loses.Store(new("reply"))
	_, err = p.give(p.keys[0], "start", `{"match": 0}`)
	p.refused(runner.TryAgain, err)
	if p.see(p.other).Match != 1 {
		p.Fatal("a request whose reply was lost was not carried out once")
	}
}

func faceAndReactionCrossNodes(p *pair) {
	_, err := p.give(p.keys[0], "face", `{"face": "ox"}`)
	if p.check(err); p.see(p.owner).Seats[0].Face != "ox" {
		p.Errorf("the seats are %v", p.see(p.owner).Seats)
	}
	s, cancel := p.connect()
	defer cancel()
	_, err = p.give(p.keys[0], "react", `{"reaction": "tea"}`)
	p.check(err)
	p.await("the reaction", func() bool {
		return len(s.messages) > 0 && bytes.Contains(<-s.messages, []byte(`"reactions":[{"seat":0,"reaction":"tea"}]`))
	})
}

func lostUpdateDropsTheSocket(p *pair) {
	s, _ := p.connect()
	p.owner.loses.Store(new("message"))
	_, _ = p.give(p.keys[0], "name", `{"name": "Renamed"}`)
	p.refused(runner.TryAgain, <-s.dropped)
	if len(s.messages) > 0 {
		p.Errorf("an update came after the gap: %s", <-s.messages)
	}
}

func lostGoodbyeLeavesNobodyPresent(p *pair) {
	_, cancel := p.connect()
	if !p.see(p.owner).Seats[1].Present {
		p.Fatal("a socket on another node does not count as present")
	}
	p.other.loses.Store(new("unsubscribe"))
	cancel()
	p.await("the seat is absent", func() bool { return !p.see(p.owner).Seats[1].Present })
}

func nodeThatStopsHandsOver(p *pair) {
	s, _ := p.connect()
	p.owner.Node.Close()
	p.refused(runner.TryAgain, <-s.dropped)
	// The first may still go to the old owner. Neither waits for a lease.
	_, _ = p.other.Snapshot(p.id, table.Nobody)
	if name := p.see(p.other).Seats[1].Name; name != "<東> 2" {
		p.Errorf("the seat's name is %q", name)
	}
}

func writeThatIsSentAgainCountsOnce(p *pair) {
	const line = `{"text": "hello", "nonce": "one"}`
	p.owner.loses.Store(new("reply"))
	_, err := p.give(p.keys[0], "chat", line)
	p.refused(runner.TryAgain, err)
	p.await("the line is taken", func() bool {
		_, err := p.give(p.keys[0], "chat", line)
		return err == nil
	})
	if lines := p.see(p.owner).Chat[0].Lines; len(lines) != 1 {
		p.Errorf("the chat is %v, want one line", lines)
	}

	setup := table.Setup{Once: table.Once{Nonce: strings.Repeat("n", 32)}, Game: "yixing", Seats: slices.Repeat([]string{table.Human}, 4)}
	first, err := p.owner.Create(p.Context(), setup)
	p.check(err)
	if second, err := p.other.Create(p.Context(), setup); err != nil || second != first {
		p.Errorf("one set-up made the tables %s and %s: %v", first, second, err)
	}
}
