package cli

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/guest"
	"github.com/parlor/parlor/internal/table"
)

func joinCommand(games engine.Catalog) *cobra.Command {
	var visit guest.Visit
	var out output
	cmd := &cobra.Command{
		Use:   "join URL",
		Short: "Seat a bot at the table of an invitation link",
		Long: "Take a free seat at the table of an invitation link, and play it until the match ends, or for more with --matches. Quote the link.\n\n" +
			botsInWords(games),
		Example: "  parlor join 'http://localhost:8080/#/t/ID' --bot 'exec:python3 examples/bot.py' --name Pip",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if visit.Table, err = guest.ReadInvitation(args[0]); err == nil {
				err = visit.Check()
			}
			if err != nil {
				return usageError(err)
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			visit.Notes = cmd.ErrOrStderr()
			visit.OnEnd = func(end guest.End) error { return out.print(cmd.OutOrStdout(), end, endInWords(end)) }
			switch err = visit.Play(ctx); {
			case ctx.Err() != nil:
				return errInterrupted
			case errors.Is(err, &game.Refusal{Code: engine.UnknownBot}), errors.Is(err, &game.Refusal{Code: table.BadName}):
				return usageError(err)
			}
			return err
		},
	}
	set := cmd.Flags()
	set.StringVar(&visit.Bot, "bot", "", "the bot that plays")
	set.StringVar(&visit.Name, "name", "", "what the others see (default: the bot's, or its program's)")
	set.IntVar(&visit.Matches, "matches", 1, "leave after this many matches; 0 stays for every rematch")
	set.DurationVar(&visit.Persistence, "retry-for", 10*time.Minute, "how long to keep trying when the link drops")
	declarePatience(set, &visit.Patience)
	out.declare(set)
	_ = cmd.MarkFlagRequired("bot")
	return cmd
}

func endInWords(end guest.End) string {
	if end.Scores == nil {
		return "The match has ended, with no scores."
	}
	return fmt.Sprintf("The match is over. Seat %d has %g, and the scores are %v.", end.Seat+1, end.Scores[end.Seat], end.Scores)
}
