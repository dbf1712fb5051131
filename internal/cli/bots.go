package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/program"
)

var errInterrupted = errors.New("interrupted")

func declarePatience(set *pflag.FlagSet, patience *program.Patience) {
	set.DurationVar(&patience.Later, "timeout", 5*time.Second, "how long an exec: bot has for an answer")
	set.DurationVar(&patience.First, "start-timeout", 15*time.Second, "how long it has to start and give its first")
}

// botsInWords says how to name a bot. It lists each game's levels, without their personalities.
func botsInWords(games engine.Catalog) string {
	lines := []string{"A bot is exec:COMMAND for a program of your own, or one of the game's:", ""}
	// Games that have been checked can be described.
	infos, _ := games.Describe()
	for _, info := range infos {
		levels := slices.DeleteFunc(info.Bots, func(bot string) bool { return strings.Contains(bot, ":") })
		lines = append(lines, fmt.Sprintf("  %-12s %s", info.Name, strings.Join(levels, ", ")))
	}
	return strings.Join(lines, "\n")
}
