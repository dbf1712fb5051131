package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"
)

// midHand is how many actions bring a new table well into its first hand.
const midHand = 30

type comparison struct {
	tables, few, many      int
	warmUp, length, settle time.Duration
	only, measures, also   []string
}

// figures is one system's.
type figures struct {
	cost
	FewMB      float64 `json:"rss_mb_few_tables"`
	ManyMB     float64 `json:"rss_mb_many_tables"`
	KBPerTable float64 `json:"kb_per_table"`
}

func compareCommand(program *string) *cobra.Command {
	var c comparison
	var peers string
	cmd := &cobra.Command{
		Use: "compare", Short: "CPU per action and memory per table, beside Colyseus and boardgame.io", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			systems, err := c.choose(parlor(*program), colyseus(peers), boardgameIO(peers))
			if err != nil {
				return err
			}
			return c.run(cmd.Context(), cmd.OutOrStdout(), systems)
		},
	}
	set := cmd.Flags()
	set.StringVar(&peers, "peers", "bench/peers", "the `folder` of the stand-ins")
	set.StringSliceVar(&c.only, "only", []string{"parlor", "colyseus", "boardgameio"}, "the `systems` to run")
	set.StringSliceVar(&c.also, "also", nil, "other builds of Parlor to race, as paths of `programs`")
	set.StringSliceVar(&c.measures, "measure", []string{"cpu", "memory"}, "`what` to measure")
	set.IntVar(&c.tables, "tables", 200, "tables in play while CPU is measured")
	set.DurationVar(&c.warmUp, "warm-up", 5*time.Second, "play before CPU is measured")
	set.DurationVar(&c.length, "time", 20*time.Second, "each system's play while CPU is measured")
	set.IntVar(&c.few, "few", 100, "tables at the first reading of memory")
	set.IntVar(&c.many, "many", 1000, "tables at the second")
	set.DurationVar(&c.settle, "settle", 10*time.Second, "quiet before each reading")
	return cmd
}

func (c comparison) choose(known ...system) (chosen []system, err error) {
	for _, name := range c.only {
		i := slices.IndexFunc(known, func(sys system) bool { return sys.name == name })
		if i < 0 {
			return nil, fmt.Errorf("--only takes parlor, colyseus and boardgameio, not %q", name)
		}
		chosen = append(chosen, known[i])
	}
	for _, program := range c.also {
		other := parlor(program)
		other.name = program
		chosen = append(chosen, other)
	}
	return chosen, nil
}

func (c comparison) run(ctx context.Context, out io.Writer, systems []system) error {
	if min(c.tables, c.few, c.many-c.few) <= 0 || min(c.warmUp, c.length, c.settle) <= 0 {
		return errCounts
	}
	if err := checkFileLimit(max(c.tables*len(systems), c.many)); err != nil {
		return err
	}
	all := map[string]*figures{"parlor": {}, "colyseus": {}, "boardgameio": {}}
	for _, sys := range systems {
		all[sys.name] = &figures{}
	}
	for _, what := range c.measures {
		var err error
		switch what {
		case "cpu":
			err = runTogether(ctx, systems, nil, func(servers []*server) error { return c.cpu(ctx, servers, all) })
		case "memory":
			for i := 0; err == nil && i < len(systems); i++ {
				err = systems[i].run(ctx, func(s *server) error { return c.memory(ctx, s, all[s.system.name]) })
			}
		default:
			err = fmt.Errorf("--measure takes cpu and memory, not %q", what)
		}
		if err != nil {
			return err
		}
	}
	fmt.Fprintf(out, "%-20s %14s %10s %14s %14s %9s\n", "", "CPU µs/action", "actions/s",
		fmt.Sprint("MB at ", c.few), fmt.Sprint("MB at ", c.many), "kB/table")
	for _, sys := range systems {
		f := all[sys.name]
		fmt.Fprintf(out, "%-20s %14.1f %10.0f %14.1f %14.1f %9.1f\n", sys.name, f.CPUMicros, f.PerSecond, f.FewMB, f.ManyMB, f.KBPerTable)
	}
	return json.NewEncoder(out).Encode(map[string]any{
		"cpu_vs_colyseus":    ratio(all["parlor"].CPUMicros, all["colyseus"].CPUMicros),
		"cpu_vs_boardgameio": ratio(all["parlor"].CPUMicros, all["boardgameio"].CPUMicros),
		"memory_vs_colyseus": ratio(all["parlor"].KBPerTable, all["colyseus"].KBPerTable),
		"systems":            all,
	})
}

// ratio is nil unless both were measured.
func ratio(ours, theirs float64) *float64 {
	if ours == 0 || theirs == 0 {
		return nil
	}
	return new(ours / theirs)
}

// runTogether adds a server of each system to those that are running.
func runTogether(ctx context.Context, systems []system, running []*server, measure func([]*server) error) error {
	if len(systems) == 0 {
		return measure(running)
	}
	return systems[0].run(ctx, func(s *server) error { return runTogether(ctx, systems[1:], append(running, s), measure) })
}

// cpu has the servers play in turns, since a shared machine's speed drifts. Each is charged for the whole
// time, so work that it puts off until another's turn counts too.
func (c comparison) cpu(ctx context.Context, servers []*server, all map[string]*figures) error {
	const turns = 10
	before := make([]time.Duration, len(servers))
	for _, s := range servers {
		if err := s.growTo(c.tables, 0); err != nil {
			return err
		}
		if _, err := s.play(ctx, flatOut(c.warmUp)); err != nil {
			return err
		}
	}
	for turn := range turns + 1 {
		for i, s := range servers {
			f := all[s.system.name]
			used, err := s.cpu()
			if turn == 0 {
				before[i] = used
			}
			if err == nil && turn < turns {
				var spent cost
				spent, err = s.play(ctx, flatOut(c.length/turns))
				f.Actions, f.PerSecond = f.Actions+spent.Actions, f.PerSecond+spent.PerSecond/turns
			}
			if err != nil {
				return err
			}
			f.CPUMicros = float64((used - before[i]).Microseconds()) / float64(f.Actions)
		}
	}
	return nil
}

func (c comparison) memory(ctx context.Context, s *server, f *figures) (err error) {
	at := func(tables int) (float64, error) {
		if err := s.growTo(tables, midHand); err != nil {
			return 0, err
		}
		return s.residentMB(ctx, c.settle)
	}
	if f.FewMB, err = at(c.few); err != nil {
		return err
	}
	f.ManyMB, err = at(c.many)
	f.KBPerTable = (f.ManyMB - f.FewMB) * 1000 / float64(c.many-c.few)
	return err
}
