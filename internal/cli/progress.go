package cli

import (
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress is a bar on a terminal's standard error. One that cannot be drawn spoils nothing.
type progress struct {
	mu  sync.Mutex
	bar *progressbar.ProgressBar
}

func newProgress(total int, of string) *progress {
	return &progress{bar: progressbar.NewOptions(total,
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetVisibility(term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionSetDescription(of), progressbar.OptionShowCount(), progressbar.OptionThrottle(100*time.Millisecond),
	)}
}

func (p *progress) step() {
	p.mu.Lock()
	defer p.mu.Unlock()
	_ = p.bar.Add(1)
}

// Write puts text on standard error in the bar's place. A later step draws the bar again below it.
func (p *progress) Write(text []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.clear()
	return os.Stderr.Write(text)
}

// clear must not run beside a step.
func (p *progress) clear() { _ = p.bar.Clear() }
