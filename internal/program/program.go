// Package program runs an "exec:" bot.
package program

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/parlor/parlor/internal/engine"
)

const (
	longestAnswer = 64 << 10
	// farewell is how long a program has to exit once its input has ended.
	farewell = time.Second
)

// Patience is how long a program has for its first answer, which includes starting, and for each
// later one.
type Patience struct{ First, Later time.Duration }

// Check refuses a patience that no program could meet.
func (p Patience) Check() error {
	if p.First <= 0 || p.Later <= 0 {
		return errors.New("a time-out must be longer than 0")
	}
	return nil
}

// Bot is a running program: it reads a question a line, and writes an answer a line.
type Bot struct {
	name     string
	patience Patience
	cmd      *exec.Cmd
	in       io.WriteCloser
	out      *os.File
	answers  *bufio.Scanner
	stderr   stderr
	exited   chan struct{}
	answered int
	// wantsResults is set by the first answer that asks for them.
	wantsResults bool
}

// Start starts the command that a bot names. echo gets its standard error as it comes.
func Start(bot string, patience Patience, echo io.Writer) (*Bot, error) {
	words, err := commandOf(bot)
	if err != nil {
		return nil, err
	}
	p := &Bot{name: bot, patience: patience, cmd: exec.Command(words[0], words[1:]...), stderr: stderr{echo: echo}, exited: make(chan struct{})}
	// A pipe of our own, because Wait would close StdoutPipe's with the last answer unread.
	out, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	p.out, p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = out, theirs, &p.stderr, farewell
	ownGroup(p.cmd)
	if p.in, err = p.cmd.StdinPipe(); err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("the bot %q could not start: %w", bot, err), out.Close())
	}
	p.answers = bufio.NewScanner(out)
	p.answers.Buffer(nil, longestAnswer)
	go func() {
		// How it ended is read from ProcessState.
		_ = p.cmd.Wait()
		p.stderr.flush()
		close(p.exited)
	}()
	return p, nil
}

// Ask sends a question, and waits for the answer. After an error, only Stop may be called.
func (p *Bot) Ask(ctx context.Context, question engine.Question) (none engine.Answer, err error) {
	line, err := json.Marshal(question)
	if err != nil {
		return none, err
	}
	heard := make(chan bool, 1)
	go func() {
		// A program that has stopped reading shows as an end of its output, or as silence.
		_, _ = p.in.Write(append(line, '\n'))
		heard <- p.scan()
	}()
	limit, silence := p.patience.Later, "hung: it gave no answer within %v (see --timeout)"
	if p.answered == 0 {
		limit, silence = p.patience.First, "gave no first answer within %v (see --start-timeout); it must flush its output after each line"
	}
	select {
	case <-ctx.Done():
		return none, ctx.Err()
	case <-time.After(limit):
		return none, p.fail(silence, limit)
	case ok := <-heard:
		if !ok {
			return none, p.Ended()
		}
	}
	p.answered++
	return p.read(question)
}

// WantsResults reports whether the program has asked to be told how each game ends.
func (p *Bot) WantsResults() bool { return p.wantsResults }

// Tell sends a line that has no answer.
func (p *Bot) Tell(outcome engine.Outcome) error {
	line, err := json.Marshal(outcome)
	if err != nil {
		return err
	}
	hung := time.AfterFunc(p.patience.Later, func() { kill(p.cmd) })
	// A program that has gone shows at the next question.
	if _, _ = p.in.Write(append(line, '\n')); !hung.Stop() {
		return p.fail("hung: it read no result within %v (see --timeout)", p.patience.Later)
	}
	return nil
}

// scan skips blank lines.
func (p *Bot) scan() bool {
	for p.answers.Scan() {
		if len(bytes.TrimSpace(p.answers.Bytes())) > 0 {
			return true
		}
	}
	return false
}

func (p *Bot) read(question engine.Question) (none engine.Answer, err error) {
	var answer struct {
		Action  *string
		Say     json.RawMessage
		Results any
	}
	line := strings.TrimPrefix(p.answers.Text(), "\ufeff")
	if json.Unmarshal([]byte(line), &answer) != nil || answer.Action == nil {
		return none, p.fail(`answered nonsense: %.200q is not {"action": "…"}; anything else belongs on standard error`, line)
	}
	p.wantsResults = p.wantsResults || answer.Results == true
	read := engine.Answer{Choice: slices.Index(question.Legal, strings.TrimSpace(*answer.Action))}
	if read.Choice < 0 {
		return none, p.fail("chose an illegal action: %.200q is not one of %q", *answer.Action, question.Legal)
	}
	if question.Talk != nil && answer.Say != nil {
		if read.Say, err = readStatements(answer.Say); err != nil {
			return none, p.fail(`answered nonsense: "say" lists texts, or {"statement", "channel"}, and not %.200s`, answer.Say)
		}
	}
	return read, nil
}

func readStatements(list json.RawMessage) (statements []engine.Said, err error) {
	var items []json.RawMessage
	err = json.Unmarshal(list, &items)
	statements = make([]engine.Said, len(items))
	for i, item := range items {
		if json.Unmarshal(item, &statements[i].Statement) != nil {
			err = errors.Join(err, json.Unmarshal(item, &statements[i]))
		}
	}
	return statements, err
}

// Exited is closed once the program has ended.
func (p *Bot) Exited() <-chan struct{} { return p.exited }

// Ended says why a program gives no more answers.
func (p *Bot) Ended() error {
	if errors.Is(p.answers.Err(), bufio.ErrTooLong) {
		return p.fail("answered nonsense: a line of over %d KiB", longestAnswer>>10)
	}
	select {
	case <-p.exited:
		return p.fail("crashed or quit (%v) after %d answers", p.cmd.ProcessState, p.answered)
	case <-time.After(2 * farewell):
		return p.fail("closed its output after %d answers", p.answered)
	}
}

// fail ends the program, so that all of its standard error is in.
func (p *Bot) fail(format string, args ...any) error {
	kill(p.cmd)
	<-p.exited
	return fmt.Errorf("the bot %q %s\n%s", p.name, fmt.Sprintf(format, args...), &p.stderr)
}

// Stop ends the program's input, and soon the program.
func (p *Bot) Stop() {
	_ = p.in.Close()
	grace := farewell
	if p.wantsResults {
		// It may have something learned to save.
		grace = max(grace, p.patience.Later)
	}
	select {
	case <-p.exited:
	case <-time.After(grace):
	}
	kill(p.cmd)
	<-p.exited
	_ = p.out.Close()
}
