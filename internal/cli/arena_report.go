package cli

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/arena"
)

// arenaReport is the same results for programs and, in columns that tabs part, for people.
type arenaReport struct {
	figures any
	print   func(io.Writer)
}

func (f *arenaFlags) playTrial(ctx context.Context) (arenaReport, error) {
	result, err := f.Run(ctx)
	return arenaReport{result, func(w io.Writer) {
		field := strings.Join(f.Field, ", ")
		if len(f.Field) == 1 {
			field = fmt.Sprint(f.Players-1, " ", field)
		}
		fmt.Fprintf(w, "%s among %s: %d games of %s in %.1f s\n\n", f.Challenger, field, result.Games, f.Game.Name(), result.Seconds)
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
	}}, err
}

func (f *arenaFlags) playRoundRobin(ctx context.Context) (arenaReport, error) {
	standings, err := arena.RoundRobin{Trial: f.Trial}.Run(ctx)
	return arenaReport{map[string]any{"standings": standings}, func(w io.Writer) {
		fmt.Fprintf(w, "Points a game of each bot among %d of another, with 95%% margins: %d games of %s for each pairing\n\n\tbot\tmean",
			f.Players-1, f.Deals*f.Players, f.Game.Name())
		for place := range standings {
			fmt.Fprintf(w, "\tamong %d", place+1)
		}
		for place, row := range standings {
			fmt.Fprintf(w, "\n%d\t%s\t%+.3f", place+1, row.Bot, row.Mean)
			for _, other := range standings {
				if result, played := row.Among[other.Bot]; !played {
					fmt.Fprint(w, "\t-")
				} else if fmt.Fprintf(w, "\t%+.3f", result.Mean); f.Deals > 1 {
					fmt.Fprintf(w, " ± %.3f", result.CI95[1]-result.Mean)
				}
			}
		}
		fmt.Fprintln(w)
	}}, err
}
