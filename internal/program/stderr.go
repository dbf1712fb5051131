package program

import (
	"bytes"
	"io"
	"strings"
)

// longestTail is how much of a program's standard error a failure shows, and how much may wait for its line to end.
const longestTail = 4 << 10

// stderr passes a program's standard error on in whole lines, so that several programs' do not mix, and keeps its end.
type stderr struct {
	echo             io.Writer
	tail, unfinished []byte
}

func (s *stderr) Write(data []byte) (int, error) {
	s.tail = append(s.tail, data...)
	s.tail = s.tail[max(0, len(s.tail)-longestTail):]
	s.unfinished = append(s.unfinished, data...)
	if end := bytes.LastIndexByte(s.unfinished, '\n') + 1; len(s.unfinished)-end > longestTail {
		s.pass(len(s.unfinished))
	} else if end > 0 {
		s.pass(end)
	}
	return len(data), nil
}

func (s *stderr) pass(length int) {
	// A program plays on even if nobody can read it.
	_, _ = s.echo.Write(s.unfinished[:length])
	s.unfinished = s.unfinished[length:]
}

// flush passes on a last line that has no end.
func (s *stderr) flush() {
	if len(s.unfinished) > 0 {
		s.unfinished = append(s.unfinished, '\n')
		s.pass(len(s.unfinished))
	}
}

func (s *stderr) String() string {
	if text := strings.TrimSpace(strings.ToValidUTF8(string(s.tail), "")); text != "" {
		return "Its standard error:\n" + text
	}
	return "It wrote nothing to standard error."
}
