package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
)

var completionExamples = map[string]string{
	"bash":       "  source <(parlor completion bash)",
	"fish":       "  parlor completion fish | source",
	"powershell": "  parlor completion powershell | Out-String | Invoke-Expression",
	"zsh":        "  source <(parlor completion zsh)",
}

// completer completes the words of a program's games.
type completer struct{ games engine.Catalog }

// flags goes by a flag's name, which means the same in every command, unless the flag completes itself.
func (c completer) flags() map[string]cobra.CompletionFunc {
	return map[string]cobra.CompletionFunc{
		"data":       cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		"save":       cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs),
		"bot":        c.ofGame(bots),
		"log-format": oneOf("text", "json"),
		"log-level":  oneOf("debug", "info", "warn", "error"),
		"seat":       c.ofGame(seats),
		"challenger": c.ofGame(bots),
		"field":      c.ofGame(bots),
		"players":    c.ofGame(playerCounts),
		"preset":     c.ofGame(presets),
		"option":     c.rule,
		"rule":       c.rule,
	}
}

// addCompletion adds `parlor completion`, and teaches it what each command and flag takes.
func addCompletion(root *cobra.Command, games engine.Catalog) {
	root.InitDefaultCompletionCmd()
	completion, _, _ := root.Find([]string{"completion"})
	var examples []string
	for _, shell := range completion.Commands() {
		shell.Example = completionExamples[shell.Name()]
		examples = append(examples, shell.Example)
	}
	completion.Short, completion.Example = "Print a script that completes commands in your shell", strings.Join(examples, "\n")
	completion.RunE = askForCommand
	completer{games}.teach(root)
}

func (c completer) teach(cmd *cobra.Command) {
	switch {
	case cmd.ValidArgsFunction != nil:
	case strings.Contains(cmd.Use, "GAME"):
		cmd.ValidArgsFunction = c.game
	case !strings.Contains(cmd.Use, "FILE"):
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
	completions := c.flags()
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if complete, ok := completions[flag.Name]; ok {
			// It fails only for a flag that has a completion of its own.
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, complete)
		}
	})
	for _, sub := range cmd.Commands() {
		c.teach(sub)
	}
}

func oneOf(words ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)
}

func (c completer) game(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
	if len(args) == 0 {
		names = c.games.Names()
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

// ofGame offers the words of the game that the line names, or of every game if it names none yet.
func (c completer) ofGame(wordsOf func(engine.Info) []string) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, _ string) (words []string, _ cobra.ShellCompDirective) {
		games := c.games
		for _, name := range append(strings.Fields(cmd.CommandPath()), args...) {
			if g, err := c.games.Find(name); err == nil {
				games = engine.Catalog{g}
			}
		}
		// Games that have been checked can be described.
		infos, _ := games.Describe()
		for _, info := range infos {
			words = append(words, wordsOf(info)...)
		}
		slices.Sort(words)
		return slices.Compact(words), cobra.ShellCompDirectiveNoFileComp
	}
}

func bots(info engine.Info) []string { return info.Bots }

func playerCounts(info engine.Info) []string { return numbers(info.MinSeats, info.MaxSeats) }

func seats(info engine.Info) []string { return numbers(1, info.MaxSeats) }

func numbers(first, last int) (words []string) {
	for n := first; n <= last; n++ {
		words = append(words, fmt.Sprint(n))
	}
	return words
}

func presets(info engine.Info) (names []string) {
	for _, option := range info.Options {
		if option.Name == game.Preset {
			names = option.Choices
		}
	}
	return names
}

// rule offers a house rule's name as far as the equals sign, and then its values.
func (c completer) rule(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	name, _, named := strings.Cut(typed, "=")
	words, directive := c.ofGame(func(info engine.Info) (words []string) {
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
