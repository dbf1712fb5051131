package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/arena"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/program"
)

type arenaFlags struct {
	arena.Trial
	options            map[string]string
	roundRobin, asJSON bool
}

var errInterrupted = errors.New("interrupted")

func arenaCommand(games engine.Catalog) *cobra.Command {
	var f arenaFlags
	cmd := &cobra.Command{
		Use:   "arena GAME",
		Short: "Measure one bot against a field of others",
		Long: "Measure one bot against a field of others. Each deal is played once with the challenger in every seat.\n\n" +
			"A bot is exec:COMMAND for a program of your own, or one of the game's:\n" + botsInWords(games),
		Example: arenaExamples(games),
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := f.settle(games, args[0], cmd.Flags()); err != nil {
				return usageError(err)
			}
			return f.run(cmd)
		},
	}
	set := cmd.Flags()
	set.StringVar(&f.Challenger, "challenger", "", "the bot to measure")
	set.StringArrayVar(&f.Field, "field", []string{"greedy"},
		"the bot in every other seat, or several, with commas or a flag for each; random for a game that has no greedy")
	set.BoolVar(&f.roundRobin, "round-robin", false, "measure each bot of the field, and any challenger, among each other one")
	set.StringVar(&f.Save, "save", "", "a folder that gets a record of each game")
	set.IntVar(&f.Deals, "deals", 1000, "how many deals")
	set.IntVar(&f.Players, "players", 4, "how many seats")
	set.Uint64Var(&f.Seed, "seed", 0, "which deals; the same seed gives the same figures")
	set.BoolVar(&f.Talk, "talk", false, "let the bots make statements, and heed them")
	set.StringToStringVar(&f.options, "option", nil, "a house rule, such as preset=rulebook")
	set.IntVar(&f.Workers, "workers", runtime.GOMAXPROCS(0), "how many deals to play at once")
	addPatienceFlags(set, &f.Patience)
	set.BoolVar(&f.asJSON, "json", false, "print for programs")
	return cmd
}

func addPatienceFlags(set *pflag.FlagSet, patience *program.Patience) {
	set.DurationVar(&patience.Later, "timeout", 5*time.Second, "how long an exec: bot has for an answer")
	set.DurationVar(&patience.First, "start-timeout", 15*time.Second, "how long it has to start and give its first")
}

// botsInWords lists each game's levels, without their personalities.
func botsInWords(games engine.Catalog) (text string) {
	for _, info := range describe(games) {
		levels := slices.DeleteFunc(info.Bots, func(bot string) bool { return strings.Contains(bot, ":") })
		text += fmt.Sprintf("\n  %-12s %s", info.Name, strings.Join(levels, ", "))
	}
	return text
}

func arenaExamples(games engine.Catalog) string {
	return fmt.Sprintf("  parlor arena %[1]s --challenger %[2]s --deals 2000\n"+
		"  parlor arena %[1]s --round-robin --field random,%[2]s\n"+
		"  parlor arena %[1]s --challenger 'exec:python3 examples/bot.py' --field random --deals 200 --save games", games[0].Name(), games[0].StandIn())
}

func (f *arenaFlags) settle(games engine.Catalog, name string, given *pflag.FlagSet) (err error) {
	if f.Game, err = games.Find(name); err != nil {
		return err
	}
	if !given.Changed("field") && f.Game.CheckBot(f.Field[0]) != nil {
		f.Field = []string{engine.RandomBot}
	}
	f.Field = splitBots(f.Field)
	if !given.Changed("players") {
		usual, _ := f.Game.Describe(0)
		f.Players = usual.Seats
	}
	switch {
	case f.Challenger == "" && !f.roundRobin:
		return errors.New("name the bot to measure with --challenger")
	case f.Deals < 1:
		return fmt.Errorf("--deals must be at least 1, not %d", f.Deals)
	case f.Workers < 1:
		return fmt.Errorf("--workers must be at least 1, not %d", f.Workers)
	}
	if f.Options = game.TypedOptions(f.options); !f.roundRobin {
		return cmp.Or(f.Patience.Check(), f.Check())
	}
	if f.Challenger != "" && !slices.Contains(f.Field, f.Challenger) {
		f.Field = append(f.Field, f.Challenger)
	}
	return cmp.Or(f.Patience.Check(), arena.RoundRobin{Trial: f.Trial}.Check())
}

// splitBots reads lists with commas. A program's command may hold some, so it ends its list.
func splitBots(lists []string) (bots []string) {
	for _, list := range lists {
		for list = strings.TrimSpace(list); list != "" && !program.Is(list); list = strings.TrimSpace(list) {
			var bot string
			bot, list, _ = strings.Cut(list, ",")
			bots = append(bots, strings.TrimSpace(bot))
		}
		if list != "" {
			bots = append(bots, list)
		}
	}
	return bots
}

func (f *arenaFlags) run(cmd *cobra.Command) (err error) {
	if f.Save != "" {
		if err := os.MkdirAll(f.Save, 0o755); err != nil {
			return err
		}
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	trials := 1
	if f.roundRobin {
		trials = len(arena.RoundRobin{Trial: f.Trial}.Trials())
	}
	bar := newProgress(trials*f.Deals, "deals")
	f.Progress = bar.step
	var report arenaReport
	if f.roundRobin {
		report, err = f.playRoundRobin(ctx)
	} else {
		report, err = f.playTrial(ctx)
	}
	bar.clear()
	switch {
	case ctx.Err() != nil:
		return errInterrupted
	case err != nil:
		return err
	case f.asJSON:
		return json.NewEncoder(cmd.OutOrStdout()).Encode(report.figures)
	}
	w := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
	if report.print(w); f.Save != "" {
		fmt.Fprintf(w, "\nEach game's record is in %s.\n", f.Save)
	}
	return w.Flush()
}
