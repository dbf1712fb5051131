package cli

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/parlor/parlor/internal/arena"
)

// playTrial gives the same results for programs and, with tabs between the columns, for people.
func playTrial(ctx context.Context, t arena.Trial) (figures any, words string, err error) {
	result, err := t.Run(ctx)
	if err != nil {
		return nil, "", err
	}
	w, field := new(strings.Builder), strings.Join(t.Field, ", ")
	if len(t.Field) == 1 {
		field = fmt.Sprint(t.Players-1, " ", field)
	}
	fmt.Fprintf(w, "%s among %s: %d games of %s in %.1f s\n\n", t.Challenger, field, result.Games, t.Game.Name(), result.Seconds)
	interval := fmt.Sprintf("95%%: %+.3f to %+.3f", result.CI95[0], result.CI95[1])
	if t.Deals == 1 {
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
	return result, w.String(), nil
}

// playRoundRobin is playTrial for every pairing of the field.
func playRoundRobin(ctx context.Context, t arena.Trial) (figures any, words string, err error) {
	standings, err := arena.RoundRobin{Trial: t}.Run(ctx)
	if err != nil {
		return nil, "", err
	}
	w := new(strings.Builder)
	fmt.Fprintf(w, "Points a game of each bot among %d of another, with 95%% margins: %d games of %s for each pairing\n\n\tbot\tmean",
		t.Players-1, t.Deals*t.Players, t.Game.Name())
	for place := range standings {
		fmt.Fprintf(w, "\tamong %d", place+1)
	}
	for place, row := range standings {
		fmt.Fprintf(w, "\n%d\t%s\t%+.3f", place+1, row.Bot, row.Mean)
		for _, other := range standings {
			if result, played := row.Among[other.Bot]; !played {
				fmt.Fprint(w, "\t-")
			} else if fmt.Fprintf(w, "\t%+.3f", result.Mean); t.Deals > 1 {
				fmt.Fprintf(w, " ± %.3f", result.CI95[1]-result.Mean)
			}
		}
	}
	fmt.Fprintln(w)
	return map[string]any{"standings": standings}, w.String(), nil
}
