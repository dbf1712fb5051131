package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/admin"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/server"
)

// adminCommand gives a command the store that its flags name, and a way to print for people or for programs.
func adminCommand(games engine.Catalog, cmd *cobra.Command, run func(ctx context.Context, a *admin.Admin, args []string) (any, [][]string, error)) *cobra.Command {
	var data, url string
	var out output
	cmd.PreRunE = readEnvironment
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := server.CheckPostgresURL("--postgres", url); err != nil && url != "" {
			return usageError(err)
		}
		ctx := untilSignal(cmd.Context())
		a, err := admin.Open(ctx, games, data, url)
		if err != nil {
			return err
		}
		result, rows, err := run(ctx, a, args)
		if err = errors.Join(err, a.Close()); err != nil {
			return err
		}
		var lines strings.Builder
		for _, row := range rows {
			fmt.Fprintln(&lines, strings.Join(row, "\t"))
		}
		return out.print(cmd.OutOrStdout(), result, inColumns(lines.String()))
	}
	declareData(cmd.Flags(), &data)
	cmd.Flags().StringVar(&url, "postgres", "", "use the PostgreSQL database at this `URL`, and no data folder")
	out.declare(cmd.Flags())
	return cmd
}

func deleteCommand(games engine.Catalog, what, short string, remove func(*admin.Admin, context.Context, string) (string, error)) *cobra.Command {
	return adminCommand(games, &cobra.Command{
		Use: "delete ID", Short: short, Example: "  parlor " + what + "s delete 4qhzk7vw2mcy5tdb3xrnfa6epj",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("name one %s to delete", what)
			}
			return nil
		},
	}, func(ctx context.Context, a *admin.Admin, args []string) (any, [][]string, error) {
		id, err := remove(a, ctx, strings.TrimSpace(args[0]))
		return map[string]string{"deleted": id}, [][]string{{fmt.Sprintf("Deleted the %s %s.", what, id)}}, err
	})
}

const dayAndTime = "2006-01-02 15:04"

func tablesCommand(games engine.Catalog) *cobra.Command {
	cmd := &cobra.Command{Use: "tables", Short: "List and delete tables, even while serving", Example: "  parlor tables list"}
	cmd.AddCommand(adminCommand(games, &cobra.Command{
		Use: "list", Short: "List every table", Example: "  parlor tables list --data /var/lib/parlor", Args: cobra.NoArgs,
	}, func(ctx context.Context, a *admin.Admin, _ []string) (any, [][]string, error) {
		tables, err := a.Tables(ctx)
		rows := [][]string{{"ID", "CODE", "GAME", "STATUS", "CHANGED", "CIRCLE"}}
		for _, t := range tables {
			rows = append(rows, []string{t.ID, t.Code, t.Game, t.Status, t.ChangedAt.Local().Format(dayAndTime), t.Circle})
		}
		return tables, rows, err
	}), deleteCommand(games, "table", "Delete a table, by its id or its short code, with its records and chat", (*admin.Admin).DeleteTable))
	return cmd
}

func circlesCommand(games engine.Catalog) *cobra.Command {
	cmd := &cobra.Command{Use: "circles", Short: "List and delete circles, even while serving", Example: "  parlor circles list"}
	cmd.AddCommand(adminCommand(games, &cobra.Command{
		Use: "list", Short: "List every circle", Example: "  parlor circles list --data /var/lib/parlor", Args: cobra.NoArgs,
	}, func(ctx context.Context, a *admin.Admin, _ []string) (any, [][]string, error) {
		all, err := a.Circles(ctx)
		rows := [][]string{{"ID", "MEMBERS", "USED", "NAME"}}
		for _, c := range all {
			rows = append(rows, []string{c.ID, fmt.Sprint(c.Members), c.UsedAt.Local().Format(dayAndTime), c.Name})
		}
		return all, rows, err
	}), deleteCommand(games, "circle", "Delete a circle, with its ledger and its tables", (*admin.Admin).DeleteCircle))
	return cmd
}
