package program

import "strings"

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
