package command

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

func scoreCommand() *cobra.Command {
	var s scorer
	cmd := &cobra.Command{
		Use:   "score [HAND]",
		Short: "Itemise a hand's flowers, multipliers and payments",
		Long: `HAND holds the concealed tiles with the winning one: 14, less 3 for each declared set. It may list
the flower tiles (1f-8f) or count them (2花), put declared sets in brackets, and mark the winning
tile with a plus sign. Tiles are spelt as for the shanten command.

With no HAND, each line of standard input is a hand, or a case in JSON whose fields override the flags:

  {"rules": "standard", "hand": "456m123p456s88p", "melds": [{"kind": "chow", "tiles": "123m"}],
   "win": "8p", "by": "discard", "seat": "south", "from": "west", "flowers": 3}

A case may also have streak, after_kong, last_tile, first_draw, seven_pairs, and options for house rules.

House rules for --rule, with their values in the standard preset and, where it differs, the rulebook:
` + houseRulesInWords(),
		Example: `  parlor yixing score 111333555888m11z
  parlor yixing score 123p456s88p777z --chow 123m --flowers 1 --from west
  parlor yixing score '123万456筒78条东东 (555条) 2花 +9条'
  parlor yixing score 2233m4455p66s1177z --preset rulebook --rule seven_pairs=true
  parlor yixing score --json < cases.jsonl`,
		PreRunE: func(*cobra.Command, []string) error { return s.readFlags() },
		RunE: func(cmd *cobra.Command, args []string) error {
			s.forPeople = printItemised
			if len(args) == 0 {
				s.forPeople = printSummary
			}
			return eachHand(cmd, args, s.asJSON, s.answer)
		},
	}
	s.addFlags(cmd)
	return cmd
}

// scorer holds the flags.
type scorer struct {
	asJSON bool
	base   yixing.Case
	sets   [len(declarable)][]string
	rules  []string

	forPeople func(io.Writer, *yixing.Report) error
}

var declarable = [...]struct{ kind, usage string }{
	{"chow", "a declared chow, such as 123m"},
	{"pung", "a declared pung, such as 777z"},
	{"kong", "an exposed or added kong, such as 5555p"},
	{"concealed-kong", "a concealed kong"},
}

func (s *scorer) addFlags(cmd *cobra.Command) {
	flags, c := cmd.Flags(), &s.base
	flags.SortFlags = false
	for i, set := range declarable {
		flags.StringArrayVar(&s.sets[i], set.kind, nil, set.usage+"; repeat the flag for each set of `tiles`")
	}
	flags.StringVar(&c.Win, "win", "", "the winning `tile` (default: the last in HAND)")
	flags.IntVar((*int)(&c.Flowers), "flowers", 0, "the number of flower tiles")
	flags.StringVar(&c.By, "by", "", "`how` the tile came: self, discard or rob (default: discard with --from, else self)")
	flags.StringVar(&c.Seat, "seat", "", "the winner's `wind`; east is the dealer (default: south)")
	flags.StringVar(&c.From, "from", "", "the `wind` that gave the tile (default: the next seat that is not the dealer)")
	flags.IntVar((*int)(&c.Streak), "streak", 0, "how many hands in a row the dealer has kept the deal")
	flags.BoolVar(&c.AfterKong, "after-kong", false, "won on a kong's replacement")
	flags.BoolVar(&c.LastTile, "last-tile", false, "won on the wall's last tile, or on the discard after it")
	flags.BoolVar(&c.FirstDraw, "first-draw", false, "won on the seat's first draw, before any set was declared")
	flags.StringVar(&c.Rules, "preset", "", "the house `rules`: standard (the default) or rulebook")
	flags.StringArrayVar(&s.rules, "rule", nil, "change one house rule: `name=value`; may be repeated")
	flags.BoolVar(&s.asJSON, "json", false, "print one JSON object a hand")
	winds := []string{"east", "south", "west", "north"}
	for flag, words := range map[string][]string{"by": {"self", "discard", "rob"}, "seat": winds, "from": winds} {
		// It fails only for a flag that is not there.
		_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
	}
}

func (s *scorer) readFlags() error {
	for i, sets := range s.sets {
		for _, tiles := range sets {
			s.base.Melds = append(s.base.Melds, yixing.Meld{Kind: declarable[i].kind, Tiles: tiles})
		}
	}
	s.base.Options = game.Options{}
	for _, rule := range s.rules {
		name, value, _ := strings.Cut(rule, "=")
		s.base.Options[strings.ReplaceAll(strings.TrimSpace(name), "-", "_")] = ruleValue(strings.TrimSpace(value))
	}
	return s.base.CheckFields()
}

func ruleValue(text string) any {
	if number, err := strconv.Atoi(text); err == nil {
		return number
	}
	switch text = strings.ToLower(text); text {
	case "", "true", "on", "yes":
		return true
	case "false", "off", "no":
		return false
	}
	return text
}

func (s *scorer) answer(out io.Writer, text string) error {
	c, err := s.readCase(text)
	if err != nil {
		return err
	}
	report, err := c.Score()
	if err != nil {
		return err
	}
	if s.asJSON {
		return json.NewEncoder(out).Encode(report)
	}
	return s.forPeople(out, &report)
}

// readCase takes JSON, or a bare hand, for which it supplies what the flags leave out.
func (s *scorer) readCase(text string) (yixing.Case, error) {
	if strings.HasPrefix(text, "{") {
		return s.base.With(text)
	}
	c := s.base
	c.Hand = text
	c, tiles, err := c.Unpacked()
	if fault, ok := errors.AsType[*mahjong.ParseError](err); ok && fault.Cause == mahjong.UnknownCharacter {
		return c, fmt.Errorf("neither a hand nor a JSON object: %w", err)
	} else if err != nil {
		return c, err
	}
	return c.WithDefaults(tiles)
}

func houseRulesInWords() string {
	var text strings.Builder
	for _, option := range yixing.Options() {
		if option.Group == "" || option.Group == "play" && option.Name != "chow" {
			continue
		}
		fmt.Fprintf(&text, "\n  %-27s %v", option.Name, option.Default)
		for _, value := range option.Presets {
			fmt.Fprintf(&text, ", %v", value)
		}
		if option.Presets == nil && len(option.Choices) > 1 {
			fmt.Fprintf(&text, " (or %s)", strings.Join(option.Choices[1:], ", "))
		}
	}
	return text.String()
}
