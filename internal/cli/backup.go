package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/store/sqlite"
)

func backupCommand() *cobra.Command {
	var data string
	var out output
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy every table and circle to a new file, even while serving",
		Long: "Copy every table and circle to a new file, even while serving. The copy is of one instant, and is checked.\n\n" +
			"To restore it, put it in an empty folder as " + sqlite.FileName + ", and serve that folder with --data.",
		Example: "  parlor backup friday.db\n  parlor backup --data /var/lib/parlor --json /mnt/backups/friday.db",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 || args[0] == "" {
				return errors.New("name one file to write the backup to")
			}
			return nil
		},
		PreRunE: readEnvironment,
		RunE: func(cmd *cobra.Command, args []string) error {
			made, err := sqlite.Backup(untilSignal(cmd.Context()), data, args[0])
			if err != nil {
				return err
			}
			err = out.print(cmd.OutOrStdout(), made, fmt.Sprintf("Wrote and checked %s (tables: %d, bytes: %d).", made.File, made.Tables, made.Bytes))
			for _, table := range made.Damaged {
				err = errors.Join(err, fmt.Errorf("the table %s (code %s) is damaged, also in the copy; keep an older backup: %s", table.ID, table.Code, table.Cause))
			}
			for _, id := range made.DamagedCircles {
				err = errors.Join(err, fmt.Errorf("the circle %s is damaged, also in the copy; keep an older backup", id))
			}
			return err
		},
	}
	declareData(cmd.Flags(), &data)
	out.declare(cmd.Flags())
	return cmd
}
