package mahjong

import (
	"strings"
	"unicode"
)

// A spelling lists, for each value in turn, the characters that can stand for it.
type spelling []string

func (s spelling) find(r rune) (value int, ok bool) {
	for i, characters := range s {
		if strings.ContainsRune(characters, r) {
			return i, true
		}
	}
	return 0, false
}

var (
	kanjiSpelling = spelling{"〇零无無没沒", "一壹幺么", "二贰貳两兩", "三叁參", "四肆", "五伍", "六陆陸", "七柒", "八捌", "九玖"}
	suitSpelling  = spelling{"mM万萬", "pP筒饼餅", "sS条條索", "zZ字", "fF花"}
	// nameSpelling runs from East to the last flower.
	nameSpelling = spelling{"东東Ee", "南Ss", "西Ww", "北Nn", "白Pp", "发發発Ff", "中Cc", "春", "夏", "秋", "冬", "梅", "兰蘭", "竹", "菊"}
)

const (
	redMarks   = "rR赤红紅"
	hyphens    = "-‐‑–—−"
	rangeMarks = "~〜到至"
	// stops end a group, so numbers before one cannot share a suit that comes after it.
	stops   = ".。｡;:/|丨·・!？_'\"`‘’“”«»"
	openers = "([【〔「『《"
	closers = ")]】〕」』》"
)

// script is a way of writing numbers. Each is the suit that it stands for in Japanese notation.
type script Suit

const (
	kanji script = iota
	circled
	digits
	scripts
)

// numeral is a number as it was written.
type numeral struct {
	rank   int
	script script
}

func numeralOf(r rune) (numeral, bool) {
	switch {
	case r >= '0' && r <= '9':
		return numeral{int(r - '0'), digits}, true
	case r >= '①' && r <= '⑨':
		return numeral{int(r-'①') + 1, circled}, true
	case r <= unicode.MaxASCII:
		return numeral{}, false
	}
	rank, ok := kanjiSpelling.find(r)
	return numeral{rank, kanji}, ok
}

// usual is the numeral's commonest character.
func (n numeral) usual() rune {
	return [...]rune{[]rune(kanjiSpelling[n.rank])[0], '①' + rune(n.rank-1), '0' + rune(n.rank)}[n.script]
}

func isNumeral(r rune) bool {
	_, ok := numeralOf(r)
	return ok
}

func suitOf(r rune) (Suit, bool) {
	suit, ok := suitSpelling.find(r)
	return Suit(suit), ok
}

func isLetter(r rune) bool { return r <= unicode.MaxASCII && unicode.IsLetter(r) }

// longNames shortens the spoken names of tiles, suits and marks.
var longNames = strings.NewReplacer(
	"东风", "东", "南风", "南", "西风", "西", "北风", "北", "東風", "東", "南風", "南", "西風", "西", "北風", "北",
	"红中", "中", "紅中", "中", "发财", "发", "發財", "發", "白板", "白", "白皮", "白",
	"幺鸡", "鸡", "幺雞", "鸡", "么鸡", "鸡", "么雞", "鸡", "小鸡", "鸡", "小雞", "鸡", "大饼", "🀙", "大餅", "🀙",
	"萬子", "萬", "万子", "万", "筒子", "筒", "饼子", "饼", "餅子", "餅", "索子", "索", "条子", "条", "條子", "條",
	"マン", "萬", "ピン", "筒", "ソー", "索", "ソウ", "索", "man", "萬", "pin", "筒", "sou", "索", "aka", "赤",
	"花牌", "花", "个花", "花", "個花", "花", "朵花", "花", "张花", "花", "張花", "花", "只花", "花", "flowers", "花", "flower", "花",
	"暗杠", "暗", "暗槓", "暗", "暗カン", "暗",
	"——", "-", "--", "-", "~~", "~", "……", "~", "…", "~", "...", "~", "..", "~",
)

// plain turns full-width characters into ASCII ones, and shortens long names.
func plain(text string) string {
	if strings.Trim(text, "0123456789 "+suitLetters) == "" {
		return text
	}
	return unquoted(longNames.Replace(strings.Map(func(r rune) rune {
		// A full-width question mark was typed, and stands for no lost character.
		if r >= '！' && r <= '～' && r != '？' {
			r += '!' - '！'
		}
		return r
	}, text)))
}

// unquoted takes off a pair of brackets that quotes the whole text, which may hold others.
func unquoted(text string) string {
	trimmed := strings.TrimFunc(text, isFiller)
	for _, pair := range []string{"「」", "『』", "《》"} {
		opener, closer := pair[:len(pair)/2], pair[len(pair)/2:]
		inner, opens := strings.CutPrefix(trimmed, opener)
		if inner, closes := strings.CutSuffix(inner, closer); opens && closes && !strings.Contains(inner, closer) {
			return inner
		}
	}
	return text
}

// isFiller reports whether r is a space, a separator, a quote, or an invisible mark that comes along with pasted text.
func isFiller(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",、､\ufe0e\ufe0f"+stops, r) || unicode.Is(unicode.Cf, r)
}

// named returns the tile that one character stands for: an honour, a flower or a Unicode mahjong tile.
func named(r rune) (Tile, bool) {
	// Unicode orders the dragons, the suits and the flowers differently.
	const pictures = "🀇🀈🀉🀊🀋🀌🀍🀎🀏🀙🀚🀛🀜🀝🀞🀟🀠🀡🀐🀑🀒🀓🀔🀕🀖🀗🀘🀀🀁🀂🀃🀆🀅🀄🀦🀧🀨🀩🀢🀣🀤🀥"
	if at := strings.IndexRune(pictures, r); at >= 0 {
		return Tile(at / len("🀇")), true
	}
	i, ok := nameSpelling.find(r)
	return East + Tile(i), ok
}
