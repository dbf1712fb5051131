package main

import "github.com/spf13/cobra"

func yixingCommand() *cobra.Command {
	cmd := group("yixing", "Analyse and score Yixing mahjong hands", "  parlor yixing shanten 123m456p789s1122z")
	cmd.AddCommand(shantenCommand(), scoreCommand())
	return cmd
}
