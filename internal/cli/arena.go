package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/arena"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/program"
)

type arenaFlags struct {
	arena.Trial
	options                map[string]string
	roundRobin, showStderr bool
	out                    output
}

func arenaCommand(games engine.Catalog) *cobra.Command {
	var f arenaFlags
	cmd := &cobra.Command{
		Use:   "arena GAME",
		Short: "Measure one bot against a field of others",
		Long: "Measure one bot against a field of others. Each deal is played once with the challenger in every seat.\n\n" +
			botsInWords(games),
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
	set.BoolVar(&f.showStderr, "stderr", false, "show an exec: bot's standard error as it comes")
	declarePatience(set, &f.Patience)
	f.out.declare(set)
	return cmd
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

func (f *arenaFlags) run(cmd *cobra.Command) error {
	if f.Save != "" {
		if err := os.MkdirAll(f.Save, 0o755); err != nil {
			return err
		}
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	trials, play := 1, playTrial
	if f.roundRobin {
		trials, play = len(arena.RoundRobin{Trial: f.Trial}.Trials()), playRoundRobin
	}
	bar := newProgress(trials*f.Deals, "deals")
	f.Progress = bar.step
	if f.showStderr {
		f.Stderr = bar
	}
	figures, words, err := play(ctx, f.Trial)
	bar.clear()
	switch {
	case ctx.Err() != nil:
		return errInterrupted
	case err != nil:
		return err
	case f.Save != "":
		words += fmt.Sprintf("\nEach game's record is in %s.\n", f.Save)
	}
	return f.out.print(cmd.OutOrStdout(), figures, inColumns(words))
}
