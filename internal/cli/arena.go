package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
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
)

type arenaFlags struct {
	arena.Trial
	options map[string]string
	asJSON  bool
}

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
	set.StringVar(&f.Field, "field", "greedy", "the bot in every other seat; random for a game that has no greedy")
	set.IntVar(&f.Deals, "deals", 1000, "how many deals")
	set.IntVar(&f.Players, "players", 4, "how many seats")
	set.Uint64Var(&f.Seed, "seed", 0, "which deals; the same seed gives the same figures")
	set.BoolVar(&f.Talk, "talk", false, "let the bots make statements, and heed them")
	set.StringToStringVar(&f.options, "option", nil, "a house rule, such as preset=rulebook")
	set.IntVar(&f.Workers, "workers", runtime.GOMAXPROCS(0), "how many deals to play at once")
	set.DurationVar(&f.Patience.Later, "timeout", 5*time.Second, "how long an exec: bot has for an answer")
	set.DurationVar(&f.Patience.First, "start-timeout", 15*time.Second, "how long it has to start and give its first")
	set.BoolVar(&f.asJSON, "json", false, "print for programs")
	_ = cmd.MarkFlagRequired("challenger")
	return cmd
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
		"  parlor arena %[1]s --challenger 'exec:python3 examples/bot.py' --field random --deals 200", games[0].Name(), games[0].StandIn())
}

func (f *arenaFlags) settle(games engine.Catalog, name string, given *pflag.FlagSet) (err error) {
	if f.Game, err = games.Find(name); err != nil {
		return err
	}
	if !given.Changed("field") && f.Game.CheckBot(f.Field) != nil {
		f.Field = engine.RandomBot
	}
	if !given.Changed("players") {
		usual, _ := f.Game.Describe(0)
		f.Players = usual.Seats
	}
	switch {
	case f.Deals < 1:
		return fmt.Errorf("--deals must be at least 1, not %d", f.Deals)
	case f.Workers < 1:
		return fmt.Errorf("--workers must be at least 1, not %d", f.Workers)
	case f.Patience.First <= 0 || f.Patience.Later <= 0:
		return errors.New("a time-out must be longer than 0")
	}
	f.Options = game.TypedOptions(f.options)
	return f.Check()
}

func (f *arenaFlags) run(cmd *cobra.Command) error {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	bar := newProgress(f.Deals, "deals")
	f.Progress = bar.step
	result, err := f.Run(ctx)
	bar.clear()
	switch {
	case ctx.Err() != nil:
		return errors.New("interrupted")
	case err != nil:
		return err
	case f.asJSON:
		return json.NewEncoder(cmd.OutOrStdout()).Encode(result)
	}
	return f.print(cmd.OutOrStdout(), result)
}

func (f *arenaFlags) print(out io.Writer, result arena.Result) error {
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(w, "%s among %d %s: %d games of %s in %.1f s\n\n", f.Challenger, f.Players-1, f.Field, result.Games, f.Game.Name(), result.Seconds)
	interval := fmt.Sprintf("95%%: %+.3f to %+.3f", result.CI95[0], result.CI95[1])
	if f.Deals == 1 {
		interval = "one deal has no interval"
	}
	fmt.Fprintf(w, "points a game\t%+.3f  (%s)\nwin rate\t%.1f%%\n", result.Mean, interval, 100*result.WinRate)
	for _, name := range slices.Sorted(maps.Keys(result.Report)) {
		if label, value := strings.ReplaceAll(name, "_", " "), result.Report[name]; strings.HasSuffix(name, "_rate") {
			fmt.Fprintf(w, "%s\t%.1f%%\n", label, 100*value)
		} else {
			fmt.Fprintf(w, "%s\t%.2f\n", label, value)
		}
	}
	return w.Flush()
}
