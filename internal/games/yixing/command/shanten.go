package command

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/parlor/parlor/mahjong"
)

func shantenCommand() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "shanten [HAND]",
		Short: "Tell how far a hand is from winning, and which tiles bring it closer",
		Long: `Shanten is the number of tiles that a hand must exchange to be ready: 0 is ready, and -1 is complete.

Give the concealed tiles only: 13 or 14, less 3 for each declared set. The suits are m (characters),
p (dots), s (bamboo) and z (1-4 the winds, 5-7 the white, green and red dragons). Chinese names and
Unicode tiles work too. With no HAND, each line of standard input is a hand.`,
		Example: `  parlor yixing shanten 123m456p789s1122z
  parlor yixing shanten 123万 456筒 789条 东东南南北
  parlor yixing shanten --json < hands.txt`,
		RunE: func(cmd *cobra.Command, args []string) error {
			return eachHand(cmd, args, asJSON, func(out io.Writer, text string) error { return printShanten(out, asJSON, text) })
		},
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print one JSON object a hand")
	return cmd
}

type shantenReport struct {
	Regular    int     `json:"regular"`
	SevenPairs *int    `json:"seven_pairs"`
	Improving  *string `json:"improving"`
}

func printShanten(out io.Writer, asJSON bool, text string) error {
	hand, err := mahjong.ParseHand(text)
	if err != nil {
		return err
	}
	report := shantenReport{Regular: mahjong.Shanten(&hand)}
	if pairs := mahjong.SevenPairsShanten(&hand); pairs != mahjong.Impossible {
		report.SevenPairs = &pairs
	}
	if hand.Size()%3 == 1 {
		report.Improving = new(mahjong.Improving(&hand).String())
	}
	if asJSON {
		return json.NewEncoder(out).Encode(report)
	}
	_, err = fmt.Fprintln(out, report.describe(&hand))
	return err
}

func (r shantenReport) describe(hand *mahjong.Hand) string {
	text := fmt.Sprintf("%v: %s", hand, distanceInWords(r.Regular))
	if r.Improving != nil {
		text += ", " + drawsInWords(hand, r.Regular, mahjong.Improving(hand))
	} else if r.Regular >= 0 {
		text += ", " + bestDiscardsInWords(hand)
	}
	if r.SevenPairs != nil {
		text += "; as seven pairs, " + distanceInWords(*r.SevenPairs)
	}
	return text
}

func distanceInWords(shanten int) string {
	switch shanten {
	case -1:
		return "complete"
	case 0:
		return "ready"
	}
	return fmt.Sprintf("%d from ready", shanten)
}

func drawsInWords(hand *mahjong.Hand, shanten int, kinds mahjong.KindSet) string {
	verb, unit, left := "improved by", "tiles", copiesLeft(hand, kinds)
	if shanten == 0 {
		verb = "waiting on"
	}
	if left == 1 {
		unit = "tile"
	}
	return fmt.Sprintf("%s %v (%d %s)", verb, kinds, left, unit)
}

// bestDiscardsInWords names the discard that leaves the most improving tiles, and those as good.
func bestDiscardsInWords(hand *mahjong.Hand) string {
	worse := func(a, b mahjong.Discard) int {
		return cmp.Or(a.Shanten-b.Shanten, copiesLeft(hand, b.Improving)-copiesLeft(hand, a.Improving))
	}
	discards := mahjong.Discards(hand, nil)
	best := slices.MinFunc(discards, worse)
	var equals mahjong.KindSet
	for _, discard := range discards {
		if discard != best && worse(discard, best) == 0 {
			equals = equals.With(discard.Tile)
		}
	}
	text := fmt.Sprintf("discard %v to be %s", best.Tile, drawsInWords(hand, best.Shanten, best.Improving))
	if equals != 0 {
		text += fmt.Sprintf(", or as good a discard: %v", equals)
	}
	return text
}

func copiesLeft(hand *mahjong.Hand, kinds mahjong.KindSet) (left int) {
	for kind := range kinds.All() {
		left += 4 - int(hand[kind])
	}
	return left
}
