package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"
)

// output is a command's --json flag.
type output struct{ asJSON bool }

func (o *output) declare(set *pflag.FlagSet) {
	set.BoolVar(&o.asJSON, "json", false, "print for programs")
}

// print writes a result as a line of JSON for programs, or as its words for people.
func (o *output) print(to io.Writer, result any, words string) error {
	if o.asJSON {
		return json.NewEncoder(to).Encode(result)
	}
	_, err := fmt.Fprintln(to, strings.TrimSuffix(words, "\n"))
	return err
}

// inColumns lines up the cells that tabs part.
func inColumns(text string) string {
	var aligned strings.Builder
	columns := tabwriter.NewWriter(&aligned, 0, 0, 2, ' ', 0)
	fmt.Fprint(columns, text)
	// A builder takes any write.
	_ = columns.Flush()
	return aligned.String()
}
