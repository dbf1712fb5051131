package mahjong

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// none is the place of something that the text does not have.
const none = -1

// parser reads a text one character at a time.
type parser struct {
	Written
	text []rune
	at   int
	seen [tileCount]uint8

	// ranks still wait for their suit. bare is the scripts that need none.
	ranks []numeral
	bare  [scripts]bool
	// glued is set while nothing but letters has followed a suit's letter.
	glued bool

	// Places in Tiles: where the open bracket began, where the latest plus sign stood, and its one tile.
	opened, plus, win int
	concealed         bool
	// lonePlus and circled say that the text has just one plus sign, and a circled digit.
	lonePlus, circled bool
	// numbersFlowers is a text with several 花, which names its flowers by number.
	numbersFlowers bool
}

func (p *parser) read(r rune) error {
	p.glued = p.glued && isLetter(r)
	n, isRank := numeralOf(r)
	suit, isSuit := p.suitAt(p.at)
	// One tile after the only plus sign is the winning one, wherever it stands.
	if p.lonePlus && len(p.Tiles) > p.plus && (isRank || isFiller(r)) {
		p.markWin()
	}
	switch {
	case isRank:
		p.ranks = append(p.ranks, n)
		return nil
	case r == '花':
		return p.readFlowers()
	case r == '鸡':
		return p.readBird()
	case isSuit && len(p.ranks) > 0:
		p.glued = isLetter(r)
		return p.closeSuit(suit, r)
	case strings.ContainsRune(stops, r):
		return p.closeBare(len(p.ranks))
	case isFiller(r):
		return nil
	case strings.ContainsRune(redMarks, r) && p.isByFive():
		return nil
	case strings.ContainsRune(hyphens+rangeMarks, r):
		return p.readDash(r)
	case r == 'ー' && p.runeAt(p.at-1) > ' ' && p.runeAt(p.at-1) <= unicode.MaxASCII:
		// A Japanese keyboard's hyphen. Anywhere else it could stand for 一.
		return p.readDash('-')
	case strings.ContainsRune("+暗"+openers+closers, r):
		return p.readMark(r)
	case r == '?' || r == utf8.RuneError:
		return refuse(ReplacedCharacter, string(r),
			"%q stands where a terminal or a file has lost a character: switch it to UTF-8, or write tiles as in 123m456p789s11z", r)
	}
	tile, ok := named(r)
	switch {
	case ok && !p.isStray(r, isSuit):
	case isSuit:
		return missingRank(r)
	default:
		return refuse(UnknownCharacter, string(r), "%q is not a tile, a number or a suit: write tiles as in 123m456p789s11z", r)
	}
	if err := p.closeBare(len(p.ranks)); err != nil {
		if fault, ok := errors.AsType[*ParseError](err); ok && fault.Cause == MissingSuit {
			fault.message += ", and write out each " + string(r)
		}
		return err
	}
	return p.add(tile)
}

// suitAt is the suit that a character can stand for. In Japanese notation numbers need none, so a
// capital that stands apart from them, or among other letters, is an honour.
func (p *parser) suitAt(at int) (Suit, bool) {
	r := p.runeAt(at)
	suit, ok := suitOf(r)
	honour := p.circled && unicode.IsUpper(r) && (!isNumeral(p.runeAt(at-1)) || isLetter(p.runeAt(at+1)))
	return suit, ok && !honour
}

// isStray reports whether an honour's letter is more likely a slip, as in 1mp or Ew, or a suit written first, as in p123.
func (p *parser) isStray(r rune, isSuit bool) bool {
	small := r >= 'a' && r <= 'z'
	return small && (p.glued || unicode.IsUpper(p.runeAt(p.at-1))) || isSuit && isNumeral(p.runeAt(p.at+1)) && (small || !isLetter(p.runeAt(p.at-1)))
}

// isByFive reports whether a five is beside this character, or beside the suit before it.
func (p *parser) isByFive() bool {
	before := p.at - 1
	if _, ok := suitOf(p.runeAt(before)); ok {
		before--
	}
	return slices.ContainsFunc([]int{before, p.at + 1}, func(at int) bool {
		n, _ := numeralOf(p.runeAt(at))
		return n.rank == 5
	})
}

// readMark takes a bracket, the mark of a concealed set, or a plus sign.
func (p *parser) readMark(r rune) error {
	if err := p.closeBare(len(p.ranks)); err != nil {
		return err
	}
	if p.markWin(); r == '+' {
		p.plus, p.win = len(p.Tiles), none
		return nil
	}
	opens := strings.ContainsRune(openers, r)
	switch {
	case r == '暗':
		if strings.ContainsRune(closers, p.runeAt(p.at-1)) && !strings.ContainsRune(openers, p.runeAt(p.at+1)) {
			return strayBracket(r)
		}
		p.concealed = true
	case opens == (p.opened != none):
		return strayBracket(r)
	case opens:
		p.opened = len(p.Tiles)
	default:
		inside := p.Tiles[p.opened:]
		// Brackets may also hold the flowers, or the whole hand.
		if len(inside) > 0 && !inside[0].IsFlower() && (len(inside) <= copies || p.opened > 0) {
			p.Sets = append(p.Sets, WrittenSet{slices.Clone(inside), p.concealed})
			p.Tiles = p.Tiles[:p.opened]
		}
		p.opened, p.concealed = none, false
	}
	return nil
}

// markWin notes the tile after a plus sign, if it stands alone. Before more tiles, the sign only separates.
func (p *parser) markWin() {
	if p.plus != none && len(p.Tiles) == p.plus+1 && !p.Tiles[p.plus].IsFlower() && p.opened == none {
		p.win = p.plus
	}
	p.plus = none
}

func (p *parser) finish() error {
	if err := p.closeBare(len(p.ranks)); err != nil {
		return err
	}
	switch {
	case p.opened != none:
		return strayBracket('(')
	case p.concealed:
		return strayBracket('暗')
	}
	if p.markWin(); p.win != none {
		tile := p.Tiles[p.win]
		p.Tiles, p.MarksWin = append(slices.Delete(p.Tiles, p.win, p.win+1), tile), true
	}
	named := 0
	for _, count := range p.seen[Kinds:] {
		named += int(count)
	}
	if p.Flowers != nil && named > 0 && named != *p.Flowers {
		return unclearFlowers()
	}
	return nil
}

func (p *parser) add(t Tile) error {
	p.seen[t]++
	if t.IsFlower() && p.seen[t] > 1 {
		return refuse(TooManyCopies, t.String(), "a second copy of %v: there is only one of each flower", t)
	}
	if p.seen[t] > copies {
		return refuse(TooManyCopies, t.String(), "a fifth copy of %v: there are only four of each tile", t)
	}
	if t.IsFlower() {
		p.markWin()
	}
	p.Tiles = append(p.Tiles, t)
	return nil
}

// runeAt is 0 outside the text.
func (p *parser) runeAt(at int) rune {
	if at < 0 || at >= len(p.text) {
		return 0
	}
	return p.text[at]
}

// beside is the place of the nearest character that is no space: the next for a step of 1, the last for -1.
func (p *parser) beside(at, step int) int {
	for at += step; unicode.IsSpace(p.runeAt(at)); {
		at += step
	}
	return at
}
