package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/parlor/parlor/internal/catalog"
	"github.com/parlor/parlor/internal/game"
)

var completionExamples = map[string]string{
	"bash":       "  source <(parlor completion bash)",
	"fish":       "  parlor completion fish | source",
	"powershell": "  parlor completion powershell | Out-String | Invoke-Expression",
	"zsh":        "  source <(parlor completion zsh)",
}

var windNames = []string{"east", "south", "west", "north"}

// flagCompletions goes by a flag's name, which means the same in every command.
var flagCompletions = map[string]cobra.CompletionFunc{
	"data":       cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
	"log-format": oneOf("text", "json"),
	"log-level":  oneOf("debug", "info", "warn", "error"),
	"by":         oneOf("self", "discard", "rob"),
	"seat":       ofGame(seats),
	"from":       oneOf(windNames...),
	"challenger": ofGame(bots),
	"field":      ofGame(bots),
	"players":    ofGame(playerCounts),
	"preset":     ofGame(presets),
	"option":     completeRule,
	"rule":       completeRule,
}

// addCompletion adds `parlor completion`, and teaches it what each command and flag takes.
func addCompletion(root *cobra.Command) {
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	var examples []string
	for _, shell := range completion.Commands() {
		shell.Example = completionExamples[shell.Name()]
		examples = append(examples, shell.Example)
	}
	completion.Short, completion.Example = "Print a script that completes commands in your shell", strings.Join(examples, "\n")
	completion.RunE = askForCommand
	teachCompletion(root)
}

func teachCompletion(cmd *cobra.Command) {
	switch {
	case strings.Contains(cmd.Use, "GAME"):
		cmd.ValidArgsFunction = completeGame
	case !strings.Contains(cmd.Use, "FILE"):
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if complete, ok := flagCompletions[flag.Name]; ok {
			// It fails only for a flag that has a completion of its own.
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, complete)
		}
	})
	for _, sub := range cmd.Commands() {
		teachCompletion(sub)
	}
}

func oneOf(words ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)
}

func completeGame(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
	if len(args) == 0 {
		for _, kind := range catalog.Games {
			names = append(names, kind.Name())
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// ofGame offers the words of the game that the line names, or of every game if it names none yet.
func ofGame(wordsOf func(game.Info) []string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, _ string) (words []string, _ cobra.ShellCompDirective) {
		games := catalog.Games
		for _, name := range append(strings.Fields(cmd.CommandPath()), args...) {
			if kind, err := catalog.Games.Find(name); err == nil {
				games = game.Catalog{kind}
			}
		}
		for _, kind := range games {
			// Zero asks for the usual number of seats, which no game refuses.
			info, _ := kind.Describe(0)
			words = append(words, wordsOf(info)...)
		}
		slices.Sort(words)
		return slices.Compact(words), cobra.ShellCompDirectiveNoFileComp
	}
}

func bots(info game.Info) []string { return info.Bots }

func playerCounts(info game.Info) []string { return numbers(info.MinSeats, info.MaxSeats) }

func seats(info game.Info) []string {
	if info.Name == "yixing" {
		return windNames
	}
	return numbers(1, info.MaxSeats)
}

func numbers(first, last int) (words []string) {
	for n := first; n <= last; n++ {
		words = append(words, fmt.Sprint(n))
	}
	return words
}

func presets(info game.Info) (names []string) {
	for _, option := range info.Options {
		if option.Name == "preset" {
			names = option.Choices
		}
	}
	return names
}

// completeRule offers a house rule's name as far as the equals sign, and then its values.
func completeRule(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	name, _, named := strings.Cut(typed, "=")
	words, directive := ofGame(func(info game.Info) (words []string) {
		for _, option := range info.Options {
			if !named {
				words = append(words, option.Name+"=")
			} else if option.Name == name {
				values := option.Choices
				if _, isSwitch := option.Default.(bool); isSwitch {
					values = []string{"true", "false"}
				}
				for _, value := range values {
					words = append(words, name+"="+value)
				}
			}
		}
		return words
	})(cmd, args, typed)
	if !named {
		directive |= cobra.ShellCompDirectiveNoSpace
	}
	return words, directive
}
