package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"github.com/spf13/cobra"
)

// mostHands stops short of the match's end, after which nobody is prompted.
const mostHands = longestMatch - 1

type scale struct {
	few, many, longTables, hands int
	every, warmUp, length        time.Duration
	soak, drain                  time.Duration
	measures                     []string

	out    io.Writer
	report scaleReport
}

type scaleReport struct {
	Crowds     []crowd   `json:"crowds,omitempty"`
	P99Ratio   float64   `json:"p99_many_vs_few,omitempty"`
	Soak       []reading `json:"soak,omitempty"`
	FirstHands cost      `json:"first_hands,omitzero"`
	LastHands  cost      `json:"last_hands,omitzero"`
}

// crowd is how so many tables fared at a human pace.
type crowd struct {
	cost
	Tables    int     `json:"tables"`
	P50Millis float64 `json:"p50_ms"`
	P99Millis float64 `json:"p99_ms"`
}

func scaleCommand(program *string) *cobra.Command {
	var c scale
	cmd := &cobra.Command{
		Use: "scale", Short: "Latency, CPU and memory with thousands of tables, and in a long match", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			c.out = cmd.OutOrStdout()
			return c.run(cmd.Context(), parlor(*program, "--metrics-addr", "127.0.0.1:0"))
		},
	}
	set := cmd.Flags()
	set.StringSliceVar(&c.measures, "measure", []string{"crowd", "match"}, "`what` to measure")
	set.IntVar(&c.few, "few", 400, "tables in the small crowd")
	set.IntVar(&c.many, "many", 4000, "tables in the large crowd")
	set.DurationVar(&c.every, "every", 2*time.Second, "a table's mean pause before an action")
	set.DurationVar(&c.warmUp, "warm-up", 5*time.Second, "play before a crowd is measured")
	set.DurationVar(&c.length, "time", 30*time.Second, "play while a crowd is measured")
	set.DurationVar(&c.soak, "soak", time.Minute, "further play by the large crowd, before it leaves")
	set.DurationVar(&c.drain, "drain", 2*time.Minute, "how long to watch memory after it has left")
	set.IntVar(&c.longTables, "match-tables", 16, "tables that play a long match")
	set.IntVar(&c.hands, "hands", mostHands, "hands to play of that match")
	return cmd
}

func (c *scale) run(ctx context.Context, sys system) error {
	if min(c.few, c.many-c.few, c.longTables) <= 0 || min(c.every, c.warmUp, c.length, c.soak, c.drain) <= 0 {
		return errCounts
	}
	if c.hands < 3 || c.hands > mostHands {
		return fmt.Errorf("--hands must be from 3 to %d, not %d", mostHands, c.hands)
	}
	if err := checkFileLimit(max(c.many, c.longTables)); err != nil {
		return err
	}
	for _, name := range c.measures {
		measure := map[string]func(context.Context, *server) error{"crowd": c.crowds, "match": c.longMatch}[name]
		if measure == nil {
			return fmt.Errorf("--measure takes crowd and match, not %q", name)
		}
		if err := sys.run(ctx, func(s *server) error { return measure(ctx, s) }); err != nil {
			return err
		}
	}
	return json.NewEncoder(c.out).Encode(c.report)
}

// crowds measures the small crowd and the large one, and then soaks the same server.
func (c *scale) crowds(ctx context.Context, s *server) error {
	if err := c.read(s, "idle"); err != nil {
		return err
	}
	for _, tables := range []int{c.few, c.many} {
		if err := s.growTo(tables, 0); err != nil {
			return err
		}
		if _, err := c.atHumanPace(ctx, s, c.warmUp); err != nil {
			return err
		}
		got, err := c.atHumanPace(ctx, s, c.length)
		if err != nil {
			return err
		}
		c.report.Crowds = append(c.report.Crowds, got)
		fmt.Fprintf(c.out, "%d tables, %d sockets, an action every %v a table: %.0f actions/s, p50 %.1f ms, p99 %.1f ms, CPU %.0f µs/action\n",
			tables, tables*seats, c.every, got.PerSecond, got.P50Millis, got.P99Millis, got.CPUMicros)
	}
	c.report.P99Ratio = c.report.Crowds[1].P99Millis / c.report.Crowds[0].P99Millis
	fmt.Fprintf(c.out, "The large crowd's p99 is %.1f times the small one's\n", c.report.P99Ratio)
	return c.soakAndLeave(ctx, s)
}

// atHumanPace pauses for half to one and a half times the mean. A table's first pause is shorter, as
// if it had begun earlier, so that the load is even from the start.
func (c *scale) atHumanPace(ctx context.Context, s *server, length time.Duration) (crowd, error) {
	// The generator's own collections, and its idle threads' spinning, would count as the server's delays.
	runtime.GC()
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(max(1, runtime.GOMAXPROCS(0)/2)))
	var mu sync.Mutex
	var waits []time.Duration
	due := map[*table]*time.Time{}
	for _, t := range s.tables {
		due[t] = new(time.Now().Add(rand.N(c.every)))
	}
	end := time.Now().Add(length)
	spent, err := s.play(ctx, func(ctx context.Context, t *table) (bool, error) {
		if err := sleep(ctx, time.Until(*due[t])); err != nil {
			return false, err
		}
		sent := time.Now()
		err := t.step()
		heard := time.Now()
		*due[t] = heard.Add(c.every/2 + rand.N(c.every))
		mu.Lock()
		defer mu.Unlock()
		waits = append(waits, heard.Sub(sent))
		return due[t].Before(end), err
	})
	if err != nil {
		return crowd{}, err
	}
	return crowd{spent, len(s.tables), percentile(waits, 50), percentile(waits, 99)}, nil
}

// longMatch compares the first tenth of a match with the last.
func (c *scale) longMatch(ctx context.Context, s *server) (err error) {
	// The warm-up has tables of its own, so that the match's first hands are measured.
	if err := s.growTo(c.longTables, 0); err != nil {
		return err
	}
	tenth := max(c.hands/10, 1)
	if _, err := s.play(ctx, untilHand(tenth)); err != nil {
		return err
	}
	s.leave()
	if err := s.growTo(c.longTables, 0); err != nil {
		return err
	}
	r := &c.report
	if r.FirstHands, err = s.play(ctx, untilHand(tenth)); err != nil {
		return err
	}
	if _, err := s.play(ctx, untilHand(c.hands-tenth)); err != nil {
		return err
	}
	if r.LastHands, err = s.play(ctx, untilHand(c.hands)); err != nil {
		return err
	}
	fmt.Fprintf(c.out, "A match of %d hands: CPU %.0f µs/action in the first %d, and %.0f in the last %[3]d\n",
		c.hands, r.FirstHands.CPUMicros, tenth, r.LastHands.CPUMicros)
	return nil
}

// untilHand plays a Parlor table with no pause, until so many hands have ended.
func untilHand(hands int) turn {
	return func(_ context.Context, t *table) (bool, error) {
		err := t.step()
		t.mu.Lock()
		defer t.mu.Unlock()
		return t.players.(*parlorPlayers).continues < hands*seats, err
	}
}
