// Package command is `parlor yixing`, which analyses and scores hands.
package command

import "github.com/spf13/cobra"

// New makes the command.
func New() *cobra.Command {
	cmd := &cobra.Command{Use: "yixing", Short: "Analyse and score Yixing mahjong hands, and make puzzles", Example: "  parlor yixing shanten 123m456p789s1122z"}
	cmd.AddCommand(shantenCommand(), scoreCommand(), puzzlesCommand())
	return cmd
}
