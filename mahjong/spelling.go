package mahjong

import "strings"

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
	rankSpelling = spelling{"0〇零", "1一壹幺", "2二贰貳两兩", "3三叁參", "4四肆", "5五伍", "6六陆陸", "7七柒", "8八捌", "9九玖"}
	suitSpelling = spelling{"m万萬", "p筒饼餅", "s条條索", "z字", "f花"}
	// nameSpelling runs from East to the last flower.
	nameSpelling = spelling{"东東", "南", "西", "北", "白", "发發発", "中", "春", "夏", "秋", "冬", "梅", "兰蘭", "竹", "菊"}
)

// longNames are the spoken names of tiles and suits, each with its short form.
var longNames = [][2]string{
	{"东风", "东"}, {"南风", "南"}, {"西风", "西"}, {"北风", "北"},
	{"東風", "東"}, {"南風", "南"}, {"西風", "西"}, {"北風", "北"},
	{"红中", "中"}, {"紅中", "中"}, {"发财", "发"}, {"發財", "發"}, {"白板", "白"},
	{"幺鸡", "1s"}, {"幺雞", "1s"}, {"萬子", "萬"}, {"万子", "万"}, {"筒子", "筒"}, {"索子", "索"}, {"条子", "条"},
}

// plain shortens long names, and turns full-width and capital letters into small ASCII ones.
func plain(text string) string {
	ascii := true
	text = strings.Map(func(r rune) rune {
		if r >= '！' && r <= '～' {
			r += '!' - '！'
		}
		if r >= 'A' && r <= 'Z' {
			r += 'a' - 'A'
		}
		ascii = ascii && r < 0x80
		return r
	}, text)
	if !ascii {
		for _, name := range longNames {
			text = strings.ReplaceAll(text, name[0], name[1])
		}
	}
	return text
}

// isFiller reports whether r is a space, a comma, or an invisible mark that comes along with pasted text.
func isFiller(r rune) bool {
	const fillers = " \t\r\n,、､\u00a0\u202f\u2060\u3000\ufe0e\ufe0f\ufeff"
	return strings.ContainsRune(fillers, r) || r >= '\u2000' && r <= '\u200f'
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
