package command

import (
	"fmt"
	"io"
	"strings"

	"github.com/parlor/parlor/internal/games/yixing"
)

func printSummary(out io.Writer, report *yixing.Report) error {
	_, err := fmt.Fprintf(out, "%v: %s\n", report.Win.Hand, verdictInWords(report))
	return err
}

func printItemised(out io.Writer, report *yixing.Report) error {
	var text strings.Builder
	row := func(label string, value any) { fmt.Fprintf(&text, "  %-40s %4v\n", label, value) }
	fmt.Fprintf(&text, "%s\n\n", winInWords(&report.Win))
	if report.Bill != nil {
		for _, line := range report.Lines {
			row(lineInWords(line), line.Flowers)
		}
		row("Flowers", report.Flowers)
		if report.Paid > report.Flowers {
			row("Paid as", report.Paid)
		}
		for _, multiplier := range report.Multipliers {
			label := title(multiplier.Name)
			if multiplier.Name == yixing.MultiplierStreak {
				label += ", to or from the dealer"
			}
			row(label, fmt.Sprint("×", multiplier.Times))
		}
		if report.Cap > 0 {
			row("The most that one player pays", report.Cap)
		}
		text.WriteString("\n")
	}
	_, err := fmt.Fprintf(out, "%s%s\n", &text, title(verdictInWords(report)))
	return err
}

func winInWords(win *yixing.Win) string {
	parts := []string{win.Hand.String()}
	for _, set := range win.Sets {
		parts = append(parts, spaced(set.Kind.String())+" "+set.String())
	}
	text := strings.Join(parts, ", ")
	seat, from := title(win.Wind.String()), title(win.From.String())
	switch win.By {
	case yixing.ByDiscard:
		return fmt.Sprintf("%s\n%s takes %v from %s's discard", text, seat, win.Tile, from)
	case yixing.ByRob:
		return fmt.Sprintf("%s\n%s robs %v from %s's kong", text, seat, win.Tile, from)
	default:
		return fmt.Sprintf("%s\n%s draws %v", text, seat, win.Tile)
	}
}

func lineInWords(line yixing.FlowerLine) string {
	text := title(line.Item)
	switch {
	case line.Item == yixing.ItemOverlap:
		text += " of patterns"
	case line.Item != yixing.ItemFlowerTiles && len(line.Tiles) > 0:
		text += " of " + line.Tiles[0]
	}
	if line.Honour != "" {
		text += " (" + spaced(line.Honour) + ")"
	}
	return text
}

func verdictInWords(report *yixing.Report) string {
	switch {
	case report.Bill == nil:
		return "no win: the tiles make no winning shape"
	case !report.Wins:
		return fmt.Sprintf("no win: the minimum is %s, and the hand counts %d towards it", flowersInWords(report.Needs), report.Has)
	}
	var payments []string
	for wind, payment := range report.Payments {
		if payment != 0 {
			payments = append(payments, fmt.Sprintf("%s %+d", title(yixing.Wind(wind).String()), payment))
		}
	}
	return fmt.Sprintf("wins with %s: %s", flowersInWords(report.Paid), strings.Join(payments, ", "))
}

func flowersInWords(n int) string {
	if n == 1 {
		return "1 flower"
	}
	return fmt.Sprint(n, " flowers")
}

func spaced(name string) string { return strings.ReplaceAll(name, "_", " ") }

func title[T ~string](name T) string {
	return strings.ToUpper(string(name[:1])) + spaced(string(name[1:]))
}
