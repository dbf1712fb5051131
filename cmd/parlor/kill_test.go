package main

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/parlortest"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
)

// survivor is a client that outlives the server, and remembers what it was promised.
type survivor struct {
	player
	choices      *rand.Rand
	acknowledged []table.Answer
	// unsure was sent, and no reply came.
	unsure *table.Answer
	// claiming says that the latest prompt was a claim window.
	claiming bool
}

func isClaim(prompt *table.Prompt) bool {
	return prompt != nil && slices.Contains(prompt.Legal, "pass")
}

func (s *survivor) last() table.Answer {
	if len(s.acknowledged) == 0 {
		return table.Answer{}
	}
	return s.acknowledged[len(s.acknowledged)-1]
}

func (s *survivor) send(server *parlortest.Server, answer table.Answer) error {
	s.unsure = &answer
	err := s.answer(server, answer)
	if err == nil {
		s.acknowledged, s.unsure = append(s.acknowledged, answer), nil
	}
	if refused, ok := errors.AsType[*parlortest.Refused](err); ok && s.claiming && strings.Contains(refused.Body, table.StalePrompt) {
		// A higher claim closed the window first, so the record must not hold this answer.
		s.unsure, err = nil, nil
	}
	return err
}

// play goes on until a request fails.
func (s *survivor) play(server *parlortest.Server, moved func()) error {
	for {
		var seen struct{ Prompt *table.Prompt }
		if err := s.call(server, "GET", nil, &seen); err != nil {
			return err
		}
		if seen.Prompt == nil {
			time.Sleep(2 * time.Millisecond)
			continue
		}
		legal := seen.Prompt.Legal
		s.claiming = isClaim(seen.Prompt)
		if err := s.send(server, table.Answer{Prompt: seen.Prompt.ID, Action: legal[s.choices.IntN(len(legal))]}); err != nil {
			return err
		}
		moved()
	}
}

// playUntilKilled kills the server a short while after it has acknowledged so many moves.
func playUntilKilled(t *testing.T, server *parlortest.Server, survivors []*survivor, moves int64, delay time.Duration) {
	var count atomic.Int64
	var clients sync.WaitGroup
	kill := func() { server.Signal(os.Kill) }
	for _, s := range survivors {
		clients.Go(func() {
			err := s.play(server, func() {
				if count.Add(1) == moves {
					time.AfterFunc(delay, kill)
				}
			})
			if _, refused := errors.AsType[*parlortest.Refused](err); refused || count.Load() < moves {
				t.Errorf("seat %d: %v", s.Seat, err)
			}
			kill()
		})
	}
	clients.Wait()
	if _, log := server.Wait(); t.Failed() {
		t.Fatal(log)
	}
}

// coverage counts the kinds of moment that the kills met.
type coverage struct{ InClaimWindow, StoredUnacknowledged, NeverStored int }

// resume checks what a restart kept, and then sends again whatever a real client might.
func (c *coverage) resume(t *testing.T, server *parlortest.Server, survivors []*survivor) {
	claiming := false
	for _, s := range survivors {
		prompt := s.see(t, server).Prompt
		if prompt != nil && prompt.ID <= s.last().Prompt {
			t.Fatalf("seat %d is asked prompt %d again, after %+v was acknowledged", s.Seat, prompt.ID, s.last())
		}
		claiming = claiming || isClaim(prompt)
		switch {
		case s.unsure == nil:
		case prompt != nil && prompt.ID == s.unsure.Prompt:
			c.NeverStored++
		case !s.claiming:
			c.StoredUnacknowledged++
		}
	}
	if claiming {
		c.InClaimWindow++
	}
	for _, s := range survivors {
		if len(s.acknowledged) > 0 {
			must(t, s.answer(server, s.last()))
		}
		if s.unsure != nil {
			must(t, s.send(server, *s.unsure))
		}
	}
}

func (s *survivor) checkRecord(t *testing.T, server *parlortest.Server) (actions int) {
	var match record.Record
	must(t, s.call(server, "GET /record", nil, &match))
	var recorded, promised []string
	for _, deal := range match.Deals {
		for _, step := range deal.Steps {
			if step.Action != "" && *step.Seat == s.Seat {
				recorded = append(recorded, step.Action)
			}
		}
	}
	for _, answer := range s.acknowledged {
		if answer.Action != table.Continue {
			promised = append(promised, answer.Action)
		}
	}
	if diff := cmp.Diff(promised, recorded); diff != "" {
		t.Errorf("seat %d (-acknowledged +recorded):\n%s", s.Seat, diff)
	}
	return len(recorded)
}

func TestAHundredKillsLoseAndRepeatNothing(t *testing.T) {
	t.Parallel()
	const seed = 3
	kills := 100
	if effort.Racing {
		kills = 10
	}
	data, points := t.TempDir(), rand.New(rand.NewPCG(seed, 0))
	server := serving(t, data, "--no-rate-limit")
	var survivors []*survivor
	for _, seats := range [][]string{fourPeople, fourPeople, fourPeople, {table.Human, "greedy", table.Human, "random"}} {
		for _, p := range sitDown(t, server, seats) {
			survivors = append(survivors, &survivor{player: p, choices: rand.New(rand.NewPCG(seed, points.Uint64()))})
		}
	}
	var met coverage
	for range kills {
		playUntilKilled(t, server, survivors, 1+points.Int64N(30), time.Duration(points.IntN(3000))*time.Microsecond)
		server = serving(t, data, "--no-rate-limit")
		met.resume(t, server, survivors)
	}
	actions := 0
	for _, s := range survivors {
		// Each table's host comes first, and ends the match to open its record.
		if s.Seat == 0 {
			must(t, s.call(server, "POST /end", nil, nil))
		}
		actions += s.checkRecord(t, server)
	}
	t.Logf("%d actions; %+v", actions, met)
	if !effort.Racing && (met.InClaimWindow < 10 || met.StoredUnacknowledged+met.NeverStored < 10) {
		t.Errorf("the kills met too few hard moments: %+v", met)
	}
}
