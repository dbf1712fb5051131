package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
)

func exportCommand(games engine.Catalog) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "export FILE...",
		Short: "Print each decision of some records, for a bot to learn from",
		Long: "Print one JSON line for each decision in the records: game, seat, view, legal, action and reward.\n\n" +
			"A FILE may be a folder of .json files, or - for standard input. One that does not hold is named and left out.",
		Example: "  parlor export games > decisions.jsonl",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			e := exporter{games: games, stdin: cmd.InOrStdin(), out: bufio.NewWriter(cmd.OutOrStdout())}
			for _, name := range args {
				if err := e.export(name); err != nil {
					return err
				}
			}
			if e.refused > 0 {
				return fmt.Errorf("left out %d of %d", e.refused, e.refused+e.exported)
			}
			return nil
		},
	}
	cmd.Flags().Bool("json", true, "print for programs, as it always does")
	return cmd
}

// exporter holds one record at a time. Its methods fail only if the output does.
type exporter struct {
	games             engine.Catalog
	stdin             io.Reader
	out               *bufio.Writer
	exported, refused int
}

func (e *exporter) export(name string) error {
	if info, err := os.Stat(name); err != nil || !info.IsDir() {
		return e.exportFile(name)
	}
	before := e.exported + e.refused
	err := fs.WalkDir(os.DirFS(name), ".", func(path string, entry fs.DirEntry, err error) error {
		if path = filepath.Join(name, path); err != nil {
			e.refuse(path, err)
		} else if !entry.IsDir() && strings.EqualFold(filepath.Ext(path), ".json") {
			return e.exportFile(path)
		}
		return nil
	})
	if e.exported+e.refused == before {
		e.refuse(name, errors.New("this folder has no .json file"))
	}
	return err
}

func (e *exporter) exportFile(name string) error {
	r, err := readRecord(name, e.stdin)
	if err == nil {
		lines := json.NewEncoder(e.out)
		err = record.Export(e.games, r, func(example record.Example) error { return lines.Encode(example) })
	}
	// The writer keeps its first error, which tells a failed output from a bad record.
	if err := e.out.Flush(); err != nil {
		return err
	}
	if err != nil {
		e.refuse(name, err)
	} else {
		e.exported++
	}
	return nil
}

func (e *exporter) refuse(name string, why error) {
	e.refused++
	complain(fmt.Errorf("%s: %w", name, why))
}
