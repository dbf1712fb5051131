package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
)

func verifyCommand(games engine.Catalog) *cobra.Command {
	var out output
	cmd := &cobra.Command{
		Use:   "verify FILE",
		Short: "Check a record's shuffles, actions and result",
		Long: "Replay a record, and check every shuffle against its hash, every action and the result. FILE may be - for standard input.\n\n" +
			"Compare the hashes with those that you saw before play. That proves the deals unchanged, not the host honest.",
		Example: "  parlor verify match.json",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			verdict, err := verifyFile(games, args[0], cmd.InOrStdin())
			if err != nil && !out.asJSON {
				return err
			}
			return errors.Join(err, out.print(cmd.OutOrStdout(), verdictForPrograms(verdict, err), verdictForPeople(verdict)))
		},
	}
	out.declare(cmd.Flags())
	return cmd
}

func verifyFile(games engine.Catalog, name string, stdin io.Reader) (record.Verdict, error) {
	r, err := readRecord(name, stdin)
	if err != nil {
		return record.Verdict{}, err
	}
	return record.Verify(games, r, game.Budget{})
}

// readRecord takes "-" for standard input.
func readRecord(name string, stdin io.Reader) (record.Record, error) {
	if name == "-" {
		return record.Read(stdin)
	}
	file, err := os.Open(name)
	if err != nil {
		return record.Record{}, err
	}
	defer file.Close()
	return record.Read(file)
}

func verdictForPrograms(verdict record.Verdict, err error) any {
	if err == nil {
		return struct {
			OK bool `json:"ok"`
			record.Verdict
		}{true, verdict}
	}
	code := record.BadRecord
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		code = refusal.Code
	}
	return map[string]any{"ok": false, "code": code, "error": err.Error()}
}

func verdictForPeople(v record.Verdict) string {
	var text strings.Builder
	fmt.Fprintf(&text, "The record of %s holds (%s; scores %v).\n", v.Game, v.Ending, v.Scores)
	if v.ActionsChecked {
		fmt.Fprintf(&text, "Every action (%d) and the result follow from the rules.\n", v.Actions)
	} else {
		fmt.Fprintln(&text, "It was played under an older revision of the rules, so its actions were not checked again.")
	}
	fmt.Fprintln(&text, "Every shuffle follows from its seed, and every seed from its hash:")
	for _, hash := range v.Hashes {
		fmt.Fprintln(&text, " ", hash)
	}
	return text.String()
}
