package host

import (
	"context"
	"crypto/rand"
	"strings"
	"unicode"

	"github.com/parlor/parlor/internal/game"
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

// readCode takes a code as people type it: in either case or width, with spaces or dashes, and
// with O for 0 or I and L for 1.
func readCode(typed string) (string, error) {
	code := strings.Map(func(r rune) rune {
		if '！' <= r && r <= '～' {
			r -= '！' - '!'
		}
		switch r = unicode.ToUpper(r); {
		case unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) || r == 'ー' || r == '\'':
			return -1
		case r == 'O':
			return '0'
		case r == 'I' || r == 'L':
			return '1'
		}
		return r
	}, typed)
	if len(code) != codeLength || strings.Trim(code, codeAlphabet) != "" {
		return "", game.Refuse(BadCode, "a table's code is %d letters and digits, not %.20q", codeLength, typed)
	}
	return code, nil
}

// Find returns the id of the table with a short code.
func (h *Host) Find(ctx context.Context, typed string) (string, error) {
	code, err := readCode(typed)
	if err != nil {
		return "", err
	}
	id, err := h.store.Find(ctx, code)
	switch {
	case err != nil:
		return "", h.readFailed(ctx, err)
	case id == "":
		return "", game.Refuse(NoTable, "no table has the code %s", code)
	}
	return id, nil
}
