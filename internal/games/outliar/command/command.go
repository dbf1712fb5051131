// Package command is `parlor outliar`, the dealer for a table with real cards.
package command

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/games/outliar/dealer"
)

const mostDealtGames = 100_000

// New makes the command.
func New() *cobra.Command {
	const example = "  parlor outliar deal --phrase hello --players 4 --seat 1 --games 3"
	var flags dealFlags
	deal := &cobra.Command{
		Use:   "deal",
		Short: "Show whom one seat suspects, for a table with real cards",
		Long: "Show whom one seat suspects, for a table with real cards.\n\n" +
			"Everyone gives the same phrase and number of players, and their own seat. Compare the room code aloud.",
		Example: example,
		Args:    cobra.NoArgs,
		PreRunE: func(cmd *cobra.Command, _ []string) error { return flags.check(cmd) },
		RunE:    func(cmd *cobra.Command, _ []string) error { return flags.deal(cmd) },
	}
	deal.Flags().StringVar(&flags.phrase, "phrase", "", "the table's phrase, exactly as the others type it")
	deal.Flags().IntVar(&flags.players, "players", 0, "the number of players, 4 to 7")
	deal.Flags().IntVar(&flags.seat, "seat", 0, "your seat, counted from 1")
	deal.Flags().IntVar(&flags.games, "games", 1, "how many games to deal")
	deal.Flags().BoolVar(&flags.asJSON, "json", false, "print for programs")
	for _, name := range []string{"phrase", "players", "seat"} {
		_ = deal.MarkFlagRequired(name)
	}
	cmd := &cobra.Command{Use: "outliar", Short: "Aids for Outliar at a real table", Example: example}
	cmd.AddCommand(deal)
	return cmd
}

type dealFlags struct {
	phrase               string
	players, seat, games int
	asJSON               bool
	// dealer is what check makes of them.
	dealer *dealer.Dealer
}

func (f *dealFlags) check(cmd *cobra.Command) (err error) {
	if err := cmd.ValidateRequiredFlags(); err != nil {
		return err
	}
	switch f.dealer, err = dealer.New(f.phrase, f.players); {
	case err != nil:
		return err
	case f.seat < 1 || f.seat > f.players:
		return fmt.Errorf("with %d players a seat is 1 to %d, not %d", f.players, f.players, f.seat)
	case f.games < 1 || f.games > mostDealtGames:
		return fmt.Errorf("--games is 1 to %d, not %d", mostDealtGames, f.games)
	case strings.TrimSpace(f.phrase) != f.phrase:
		cmd.PrintErrf("%s: the phrase begins or ends with a space, which counts; the others must type it too\n", cmd.Root().Name())
	}
	return nil
}

func (f *dealFlags) deal(cmd *cobra.Command) error {
	d := f.dealer
	suspects := make([]int, f.games)
	for i := range suspects {
		suspects[i] = d.Next().Suspect(f.seat)
	}
	if f.asJSON {
		return json.NewEncoder(cmd.OutOrStdout()).Encode(map[string]any{"room": d.Room, "suspects": suspects})
	}
	var text strings.Builder
	fmt.Fprintln(&text, "Room", d.Room)
	for i, suspect := range suspects {
		fmt.Fprintf(&text, "Game %d: suspect seat %d\n", i+1, suspect)
	}
	_, err := fmt.Fprint(cmd.OutOrStdout(), text.String())
	return err
}
