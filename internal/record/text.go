package record

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/parlor/parlor/game"
)

const (
	space = " \t\r\n"
	// between is what can stand between two JSON tokens.
	between = space + ",:"
)

// text feeds a record's file to a JSON decoder. It keeps only the part that is being decoded, which
// is enough to bound that part and to name a fault's line and column.
type text struct {
	file    *io.LimitedReader
	decoded io.Reader
	// err lasts, because the decoder forgets one that it meets while it looks ahead.
	err error
	// part begins at the decoder's offset start, which is this place in the file.
	part  []byte
	start int64
	place
}

type place struct{ line, column int }

func (p place) after(data []byte) place {
	if end := bytes.LastIndexByte(data, '\n'); end >= 0 {
		return place{p.line + bytes.Count(data, []byte("\n")), utf8.RuneCount(data[end+1:])}
	}
	return place{p.line, p.column + utf8.RuneCount(data)}
}

// newText undoes what Windows editors add: a byte-order mark, or UTF-16.
func newText(from io.Reader) *text {
	file := &io.LimitedReader{R: from, N: MaxSize + 1}
	return &text{file: file, decoded: transform.NewReader(file, unicode.BOMOverride(transform.Nop)), place: place{line: 1}}
}

func (t *text) Read(into []byte) (n int, _ error) {
	if t.err == nil {
		n, t.err = t.read(into)
	}
	return n, t.err
}

func (t *text) read(into []byte) (n int, err error) {
	if len(t.part) > maxPart {
		return 0, game.Refuse(LargeRecord, "at line %d, a step or a field is over %d KiB", t.line, maxPart>>10)
	}
	n, err = t.decoded.Read(into)
	if len(bytes.TrimLeft(t.part, between)) == 0 {
		// The decoder would hold all the space between two tokens, and scan it again after each read.
		rest := bytes.TrimLeft(into[:n], space)
		t.place, t.start, t.part = t.after(t.part).after(into[:n-len(rest)]), t.start+int64(len(t.part)), nil
		n = copy(into, rest)
	}
	t.part = append(t.part, into[:n]...)
	switch _, refused := errors.AsType[*game.Refusal](err); {
	case t.file.N == 0:
		return 0, ErrTooLarge
	case err != nil && !errors.Is(err, io.EOF) && !refused:
		return 0, game.Refuse(BadRecord, "the record cannot be read: %v", err)
	}
	return n, err
}

// done lets go of all before an offset of the decoder's.
func (t *text) done(offset int64) error {
	read := t.part[:max(0, offset-t.start)]
	if !utf8.Valid(read) {
		at := t.after(read[:bytes.IndexRune(read, utf8.RuneError)+1])
		return game.Refuse(BadRecord, "the record is not UTF-8 at line %d, column %d; save it as UTF-8", at.line, at.column)
	}
	t.place, t.start, t.part = t.after(read), t.start+int64(len(read)), t.part[len(read):]
	return nil
}

// placeOf is where an offset of the decoder's lies in the file.
func (t *text) placeOf(offset int64) place {
	return t.after(t.part[:min(max(0, offset-t.start), int64(len(t.part)))])
}
