package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/parlor/parlor/game"
)

// MaxName is the longest name, in characters.
const MaxName = 32

// nameFor is the name that a seat gets for what was typed. One that another seat has gets a number.
func (r *room) nameFor(at int, typed string) (string, error) {
	var others []string
	for other, s := range r.Seats {
		if other != at {
			others = append(others, s.Name)
		}
	}
	return FreeName(cmp.Or(Tidy(typed), fmt.Sprint("Player ", at+1)), others)
}

// FreeName is a tidy name, with a number if it would be taken for one of the others.
func FreeName(tidy string, others []string) (string, error) {
	wanted, taken := []rune(tidy), map[string]bool{}
	for _, other := range others {
		taken[look(other)] = true
	}
	if len(wanted) > MaxName {
		return "", game.Refuse(BadName, "a name has at most %d characters, not %d", MaxName, len(wanted))
	}
	name := string(wanted)
	for number := 2; taken[look(name)]; number++ {
		suffix := fmt.Sprint(" ", number)
		name = strings.TrimSpace(string(shortened(wanted, MaxName-len(suffix)))) + suffix
	}
	return name, nil
}

// shortened does not part a character from its accent, or the parts of an emoji.
func shortened(name []rune, most int) []rune {
	const joiner = '\u200d'
	end := min(len(name), most)
	for end > 0 && end < len(name) && (name[end] == joiner || name[end-1] == joiner || unicode.In(name[end], unicode.M, unicode.Sk)) {
		end--
	}
	return name[:end]
}

// sameName reports whether two names would be taken for one.
func sameName(a, b string) bool { return look(a) == look(b) }

// look is a name without its case, its width and what cannot be seen.
func look(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r != ' ' && isUnseen(r):
			return -1
		case r >= '！' && r <= '～':
			r += '!' - '！'
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, name)
}

// blanks are characters that Unicode calls visible, and fonts leave empty.
var blanks = []rune{'\u2800', '\ufffc', '\U0001d159'}

func isUnseen(r rune) bool {
	return unicode.In(r, unicode.White_Space, unicode.Cc, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point,
		unicode.Variation_Selector) || slices.Contains(blanks, r)
}

// Tidy makes one line of what a person typed, without the marks that would reorder the text
// around it. A line with nothing to see is empty.
func Tidy(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return !isUnseen(r) && !unicode.IsMark(r) }) {
		return ""
	}
	visible := strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && (unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == '\ufeff' || r == '\u200b') {
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.Fields(visible), " ")
}
