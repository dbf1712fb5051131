package command

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxLineBytes = 16 << 10

// jsonDocument is how JSON begins if it is an array, or indented. No later line of it can be read either.
var jsonDocument = regexp.MustCompile(`^(\[\s*(["{]|$)|\{$)`)

var errJSONDocument = errors.New("the input is a JSON array or indented JSON: put each hand or case on one line of its own, as jq -c does")

// eachHand answers the hand that the arguments spell, or with none, each line of standard input.
func eachHand(cmd *cobra.Command, args []string, asJSON bool, answer func(out io.Writer, text string) error) error {
	do := func(text string) error { return answer(cmd.OutOrStdout(), text) }
	if len(args) == 0 {
		return eachLine(cmd, asJSON, do)
	}
	fault := do(strings.TrimSpace(strings.Join(args, " ")))
	if fault != nil && asJSON {
		return errors.Join(fault, printFault(cmd.OutOrStdout(), asJSON, fault))
	}
	return fault
}

// eachLine calls do with each line of standard input that is not blank. The error of a bad line is
// printed in its place and does not stop the rest; the command then fails at the end.
func eachLine(cmd *cobra.Command, asJSON bool, do func(line string) error) error {
	stdout := cmd.OutOrStdout()
	buffered := bufio.NewWriter(stdout)
	cmd.SetOut(buffered)
	defer cmd.SetOut(stdout)
	// A byte-order mark picks UTF-8 or UTF-16. Without one the bytes pass as they are.
	input := flushingReader{cmd.InOrStdin(), buffered}
	lines := lineReader{source: bufio.NewReader(transform.NewReader(input, unicode.BOMOverride(transform.Nop)))}

	var firstFault error
	faults, answered := 0, false
	for number := 1; ; number++ {
		line, err := lines.next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		fault := handleLine(line, do)
		if fault == nil {
			answered = answered || len(bytes.TrimSpace(line)) > 0
			continue
		}
		if faults == 0 && jsonDocument.Match(bytes.TrimSpace(line)) && !answered {
			return errors.Join(errJSONDocument, printFault(stdout, asJSON, errJSONDocument))
		}
		if faults++; faults == 1 {
			firstFault = fmt.Errorf("line %d: %w", number, fault)
		}
		if err := errors.Join(buffered.Flush(), printFault(stdout, asJSON, fault)); err != nil {
			return err
		}
	}
	if faults > 1 {
		firstFault = fmt.Errorf("%d lines were refused, the first being %w", faults, firstFault)
	}
	return errors.Join(buffered.Flush(), firstFault)
}

func printFault(out io.Writer, asJSON bool, fault error) error {
	if asJSON {
		return json.NewEncoder(out).Encode(map[string]string{"error": fault.Error()})
	}
	_, err := fmt.Fprintln(out, "error:", fault)
	return err
}

func handleLine(line []byte, do func(line string) error) error {
	const gbkDots = "\xcd\xb2" // 筒 in GBK happens to be valid UTF-8 too
	switch {
	case len(line) > maxLineBytes:
		return fmt.Errorf("the line is longer than %d bytes: put each hand on a line of its own", maxLineBytes)
	case bytes.IndexByte(line, 0) >= 0:
		return errors.New("the line holds zero bytes, as UTF-16 without a byte-order mark does: save the file as UTF-8")
	case !utf8.Valid(line) || bytes.Contains(line, []byte(gbkDots)):
		// Chinese Windows saves "ANSI" files as GBK.
		text, err := simplifiedchinese.GB18030.NewDecoder().Bytes(line)
		if err == nil {
			err = do(string(text))
		}
		if err != nil {
			return fmt.Errorf("%w (the line was read as GBK: if that is wrong, save the file as UTF-8)", err)
		}
		return nil
	}
	// Files that were joined together have a byte-order mark in mid-stream.
	text := strings.TrimSpace(strings.TrimLeft(string(line), "\ufeff"))
	if text == "" {
		return nil
	}
	return do(text)
}

// lineReader splits at LF, CRLF or CR, and keeps only enough of a line to tell that it is too long.
type lineReader struct {
	source  *bufio.Reader
	line    []byte
	afterCR bool
}

func (r *lineReader) next() ([]byte, error) {
	r.line = r.line[:0]
	for {
		b, err := r.source.ReadByte()
		if errors.Is(err, io.EOF) && len(r.line) > 0 {
			return r.line, nil
		} else if err != nil {
			return nil, err
		}
		endsCRLF := r.afterCR && b == '\n'
		r.afterCR = b == '\r'
		switch {
		case endsCRLF:
		case b == '\n' || b == '\r':
			return r.line, nil
		case len(r.line) <= maxLineBytes:
			r.line = append(r.line, b)
		}
	}
}

// flushingReader sends the answers so far before it waits for input, so a program can ask line by line.
type flushingReader struct {
	input   io.Reader
	answers *bufio.Writer
}

func (r flushingReader) Read(p []byte) (int, error) {
	if err := r.answers.Flush(); err != nil {
		return 0, err
	}
	return r.input.Read(p)
}
