package program

import (
	"fmt"
	"strings"
	"testing"
)

func TestProgramsShareAnEchoInWholeLines(t *testing.T) {
	var shown strings.Builder
	one, other := &stderr{echo: &shown}, &stderr{echo: &shown}
	fmt.Fprint(one, "a\nbb")
	fmt.Fprint(other, "x")
	fmt.Fprint(one, "b\nc")
	fmt.Fprint(other, "y\n")
	one.flush()
	other.flush()
	if want := "a\nbbb\nxy\nc\n"; shown.String() != want {
		t.Errorf("got %q, want %q", shown.String(), want)
	}
	if fmt.Fprint(one, strings.Repeat(".", 2*longestTail)); len(one.unfinished) > 0 || len(one.tail) != longestTail {
		t.Errorf("an endless line leaves %d bytes waiting, and %d kept", len(one.unfinished), len(one.tail))
	}
}
