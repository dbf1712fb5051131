package runner

import (
	"context"
	"crypto/rand"
	"slices"
	"strings"
	"unicode"

	"github.com/parlor/parlor/game"
)

const (
	// codeAlphabet is Crockford's, which has no letter that looks like a digit.
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	codeLength   = 6
)

func newCode() string {
	code := make([]byte, codeLength)
	// It never fails.
	_, _ = rand.Read(code)
	for i, b := range code {
		code[i] = codeAlphabet[int(b)%len(codeAlphabet)]
	}
	return string(code)
}

// readCode takes a code as people type and paste it: in either case or width, with spaces or dashes,
// with O for 0 or I and L for 1, and amid punctuation or the words of an invitation.
func readCode(typed string) (string, error) {
	narrow := strings.Map(func(r rune) rune {
		if '！' <= r && r <= '～' {
			return r - '！' + '!'
		}
		return r
	}, typed)
	words := strings.FieldsFunc(narrow, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	code := strings.Join(words, "")
	// Among other words, it is the only one of its length, or the only such one with no small letter.
	if words = slices.DeleteFunc(words, func(word string) bool { return len(word) != codeLength }); len(words) > 1 {
		words = slices.DeleteFunc(words, func(word string) bool { return word != strings.ToUpper(word) })
	}
	if len(words) == 1 {
		code = words[0]
	}
	code = lookalikes.Replace(strings.ToUpper(code))
	if len(code) != codeLength || strings.Trim(code, codeAlphabet) != "" {
		return "", game.Refuse(BadCode, "a table's code is %d letters and digits, not %.20q", codeLength, typed)
	}
	return code, nil
}

var lookalikes = strings.NewReplacer("O", "0", "I", "1", "L", "1")

// Find returns the id of the table with a short code.
func (r *Runner) Find(ctx context.Context, typed string) (string, error) {
	code, err := readCode(typed)
	if err != nil {
		return "", err
	}
	id, err := r.store.Find(ctx, code)
	switch {
	case err != nil:
		return "", r.readFailed(ctx, err)
	case id == "":
		return "", game.Refuse(NoTable, "no table has the code %s", code)
	}
	return id, nil
}
