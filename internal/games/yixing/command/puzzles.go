package command

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/internal/games/yixing/training"
)

type puzzleFlags struct {
	count, grade int
	seed         uint64
	theme        string
	options      map[string]string
	asJSON       bool
	house        yixing.House
}

func puzzlesCommand() *cobra.Command {
	var f puzzleFlags
	cmd := &cobra.Command{
		Use:   "puzzles",
		Short: "Make puzzles from hands that bots play",
		Long: "Make puzzles from hands that bots play. The same seed gives the same puzzles.\n\n" +
			"The page opens one at #/tools/yixing/practice?puzzle=ID.",
		Example: "  parlor yixing puzzles --count 7 --seed 1\n  parlor yixing puzzles --theme defence --option preset=rulebook --json",
		Args:    cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error { return f.settle() },
		RunE:    func(cmd *cobra.Command, _ []string) error { return f.print(cmd.OutOrStdout()) },
	}
	cmd.Flags().IntVar(&f.count, "count", 10, "how many")
	cmd.Flags().Uint64Var(&f.seed, "seed", 0, "which ones")
	cmd.Flags().StringVar(&f.theme, "theme", "", fmt.Sprintf("one of %v; by default each in turn", training.Themes))
	cmd.Flags().IntVar(&f.grade, "grade", 0, "from 1, the easiest, to 3; by default any")
	cmd.Flags().StringToStringVar(&f.options, "option", nil, "a house rule, as `NAME=VALUE`")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print one JSON object a puzzle")
	return cmd
}

func (f *puzzleFlags) settle() (err error) {
	if f.count < 1 {
		return fmt.Errorf("--count must be 1 or more, not %d", f.count)
	}
	if f.grade < 0 || f.grade > training.Grades {
		return fmt.Errorf("--grade must be from 1 to %d, not %d", training.Grades, f.grade)
	}
	if f.theme != "" {
		if err := training.CheckTheme(yixing.Theme(f.theme)); err != nil {
			return err
		}
	}
	f.house, err = yixing.NewHouse(game.TypedOptions(f.options))
	return err
}

func (f *puzzleFlags) print(out io.Writer) error {
	themes := slices.Clone(training.Themes)
	if f.theme != "" {
		themes = []yixing.Theme{yixing.Theme(f.theme)}
	}
	for n := 0; n < f.count; {
		at := n % len(themes)
		p, err := training.Nth(f.house, themes[at], f.grade, game.SeedOf(f.seed), n)
		if err != nil && len(themes) > 1 {
			// Some house rules have no minimum, or no pattern.
			themes = slices.Delete(themes, at, at+1)
			continue
		}
		if n++; err == nil && f.asJSON {
			err = json.NewEncoder(out).Encode(p)
		} else if err == nil {
			_, err = fmt.Fprintf(out, "%d. %s\n", n, describePuzzle(p))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

var puzzleQuestions = map[yixing.Theme]string{
	yixing.ThemeWaits: "Which tiles complete the hand?", yixing.ThemeFlowers: "How many flowers is the win?",
}

func describePuzzle(p *yixing.Puzzle) string {
	board := p.View
	own := board.Seats[board.Seat]
	hand := slices.Clone(own.Hand)
	if own.Drawn != "" {
		hand = append(hand, "+"+own.Drawn)
	}
	for _, set := range own.Sets {
		hand = append(hand, "("+strings.Join(set.Tiles, " ")+")")
	}
	about := []string{own.Wind, fmt.Sprint("flower tiles: ", len(own.Flowers)), fmt.Sprint("tiles left: ", board.TilesLeft)}
	if board.Stage == yixing.StageClaims && p.Theme != yixing.ThemeWaits {
		about = append(about, "on offer: "+board.Last.Tile)
	}
	question := cmp.Or(puzzleQuestions[p.Theme], "What is the best move?")
	lines := []string{fmt.Sprintf("%s, grade %d. %s", p.Theme, p.Grade, question), strings.Join(hand, " "), strings.Join(about, ", ")}
	if p.Theme == yixing.ThemeDefence {
		for _, seat := range board.Seats {
			var river []string
			for _, discard := range seat.River {
				river = append(river, discard.Tile.String())
			}
			lines = append(lines, fmt.Sprintf("%s (sets: %d) discarded %s", seat.Wind, len(seat.Sets), strings.Join(river, " ")))
		}
	}
	return strings.Join(append(lines, "Answer: "+strings.Join(p.Best, ", "), "ID: "+p.ID), "\n   ") + "\n"
}
