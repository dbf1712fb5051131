package arena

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

	"github.com/google/shlex"

	"github.com/parlor/parlor/internal/engine"
)

const (
	execPrefix    = "exec:"
	longestAnswer = 64 << 10
	// farewell is how long a program has to exit once its input has ended.
	farewell = time.Second
)

// Patience is how long a program has for its first answer, which includes starting, and for each
// later one.
type Patience struct{ First, Later time.Duration }

// program is a bot outside: it reads a question a line, and writes an answer a line.
type program struct {
	name     string
	patience Patience
	cmd      *exec.Cmd
	in       io.WriteCloser
	out      *os.File
	answers  *bufio.Scanner
	stderr   tail
	exited   chan struct{}
	answered int
}

func commandOf(bot string) ([]string, error) { return splitCommand(bot, os.PathSeparator) }

// splitCommand reads a command as a shell would. Where a backslash separates folders, it escapes nothing.
func splitCommand(bot string, separator rune) ([]string, error) {
	// No argument can hold a zero byte, so one can stand for the separator meanwhile.
	words, err := shlex.Split(strings.ReplaceAll(strings.TrimPrefix(bot, execPrefix), string(separator), "\x00"))
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, "\x00", string(separator))
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot split %q into words: %w", bot, err)
	case len(words) == 0:
		return nil, fmt.Errorf("%q names no command", bot)
	}
	return words, nil
}

func startProgram(bot string, patience Patience) (*program, error) {
	words, err := commandOf(bot)
	if err != nil {
		return nil, err
	}
	p := &program{name: bot, patience: patience, cmd: exec.Command(words[0], words[1:]...), exited: make(chan struct{})}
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
		close(p.exited)
	}()
	return p, nil
}

func (p *program) ask(ctx context.Context, question engine.Question) (none engine.Answer, err error) {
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
			return none, p.ended()
		}
	}
	p.answered++
	return p.read(question)
}

// scan skips blank lines.
func (p *program) scan() bool {
	for p.answers.Scan() {
		if len(bytes.TrimSpace(p.answers.Bytes())) > 0 {
			return true
		}
	}
	return false
}

func (p *program) read(question engine.Question) (none engine.Answer, err error) {
	var answer struct {
		Action *string
		Say    json.RawMessage
	}
	line := strings.TrimPrefix(p.answers.Text(), "\ufeff")
	if json.Unmarshal([]byte(line), &answer) != nil || answer.Action == nil {
		return none, p.fail(`answered nonsense: %.200q is not {"action": "…"}; anything else belongs on standard error`, line)
	}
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

func (p *program) ended() error {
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
func (p *program) fail(format string, args ...any) error {
	kill(p.cmd)
	<-p.exited
	return fmt.Errorf("the bot %q %s\n%s", p.name, fmt.Sprintf(format, args...), &p.stderr)
}

func (p *program) stop() {
	_ = p.in.Close()
	select {
	case <-p.exited:
	case <-time.After(farewell):
	}
	kill(p.cmd)
	<-p.exited
	_ = p.out.Close()
}

// tail keeps the end of a program's standard error.
type tail struct{ kept []byte }

func (t *tail) Write(data []byte) (int, error) {
	const most = 4 << 10
	t.kept = append(t.kept, data...)
	t.kept = t.kept[max(0, len(t.kept)-most):]
	return len(data), nil
}

func (t *tail) String() string {
	if text := strings.TrimSpace(strings.ToValidUTF8(string(t.kept), "")); text != "" {
		return "Its standard error:\n" + text
	}
	return "It wrote nothing to standard error."
}
