package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress is a bar on a terminal's standard error. One that cannot be drawn spoils nothing.
type progress struct{ bar *progressbar.ProgressBar }

func newProgress(total int, of string) progress {
	return progress{progressbar.NewOptions(total,
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionSetDescription(of), progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond),
	)}
}

func (p progress) step()  { _ = p.bar.Add(1) }
func (p progress) clear() { _ = p.bar.Clear() }
