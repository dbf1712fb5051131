package mahjong

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/effort"
)

var spellings = []string{
	"123m456p789s11z",
	"123M 456P 789S 11Z",
	"1m2m3m 4p5p6p 7s8s9s 1z1z",
	"11z 987s 654p 321m",
	"1 2 3 m 4 5 6 p 7 8 9 s 1 1 z",
	"１２３ｍ　４５６Ｐ，７８９ｓ、１１ｚ",
	"\ufeff123m,456p,789s,11z\r\n",
	"123m\u00a0456p\u200b789s\t11z",
	"123万456筒789条东东",
	"一万二万三万四饼五饼六饼七条八条九条东东",
	"一二三萬 四伍六餅 七八九條 東東",
	"123萬子 456筒子 789索子 東風 东风",
	"🀇🀈🀉🀜🀝🀞🀖🀗🀘🀀\ufe0e🀀\ufe0f",
	"123m406p789s11z",
	"123m4r56p789s11z",
	"123m4p5pr6p789s11z",
	"一二三萬 四赤五六筒 789索 東東",
	"1m 2m 3m 4p 5p 6p 7s 8s 9s E E",
	"123m456p789sEE",
	"一二三④⑤⑥789東東",
	"一二三④赤⑤⑥789s東東",
	"“123万；456筒/789条|东东”。",
	"[123m456p789s11z]",
	"123m-456p-789s-1z +1z",
	"1-3万 四到六筒 7条~9条 东东",
	"123man 456pin 789sou e e",
}

func TestSpellingsOfOneHand(t *testing.T) {
	for _, text := range spellings {
		if got := mustHand(t, text).String(); got != spellings[0] {
			t.Errorf("%q is read as %s", text, got)
		}
	}
}

func TestParseKeepsOrderAndFlowers(t *testing.T) {
	for text, want := range map[string]string{
		"":              "",
		"9s1m8f2m":      "9s1m8f2m",
		"东南西北白发中":       "1234567z",
		"红中 發財 白板 発 幺鸡": "7656z1s",
		"春夏秋冬梅兰竹菊":      "12345678f",
		"🀀🀁🀂🀃🀄🀅🀆":       "1234765z",
		"🀇🀈🀉🀊🀋🀌🀍🀎🀏":     "123456789m",
		"🀐🀑🀒🀓🀔🀕🀖🀗🀘":     "123456789s",
		"🀙🀚🀛🀜🀝🀞🀟🀠🀡":     "123456789p",
		"🀢🀣🀤🀥🀦🀧🀨🀩":      "56781234f",
	} {
		if tiles, err := Parse(text); err != nil || notation(tiles) != want {
			t.Errorf("%q: got %v, %v; want %s", text, tiles, err, want)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                   "has 0 tiles",
		"123m":               "has 3 tiles",
		"123456789m1234567p": "has 16 tiles",
		"11m1万一萬🀇":           "fifth copy of 1m",
		"123m4":              "4 has no suit",
		"m123":               "no number before it",
		"1mp":                "no number before it",
		"2东":                 "write out each 东",
		"0z":                 "no tile 0z",
		"8z":                 "runs from 1 to 7",
		"9f":                 "runs from 1 to 8",
		"1m春":                "1f is a flower",
		"春1f":                "second copy of 1f",
		"1=4m":               `'=' is not a tile`,
		"1m🀪":                "is not a tile",
		"1\xcd\xf2":          "not UTF-8",
	} {
		if _, err := ParseHand(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", text, err, cause)
		}
	}
}

func TestEveryTile(t *testing.T) {
	for tile := range Tile(tileCount) {
		var back Tile
		text, err := json.Marshal(tile)
		if err != nil || json.Unmarshal(text, &back) != nil || back != tile || NewTile(tile.Suit(), tile.Rank()) != tile {
			t.Errorf("tile %d is written %s and read as %d", tile, text, back)
		}
		rank, letter := tile.String()[0], tile.String()[1]
		got := []bool{tile.IsSuited(), tile.IsHonour(), tile.IsWind(), tile.IsDragon(), tile.IsFlower()}
		honour, flower := letter == 'z', letter == 'f'
		if want := []bool{!honour && !flower, honour, honour && rank <= '4', honour && rank > '4', flower}; !slices.Equal(got, want) {
			t.Errorf("%v: got %v, want %v", tile, got, want)
		}
	}
	for _, tile := range []Tile{tileCount, NewTile(Dots, 0), NewTile(Honours, 8), NewTile(Flowers+1, 1)} {
		if _, err := tile.MarshalText(); err == nil || tile.String() != "?" {
			t.Errorf("%v passes for a tile", tile)
		}
	}
	for _, text := range []string{"", "12m"} {
		if _, err := ParseTile(text); err == nil {
			t.Errorf("%q passes for one tile", text)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range spellings {
		f.Add(text, uint16(0))
	}
	for _, text := range []string{"1", "1m", "(", "一", " ", "1-9", "花", "\"", "4r", "①", "E"} {
		f.Add(text, uint16(20_000))
	}
	f.Fuzz(func(t *testing.T, text string, repeats uint16) {
		text = strings.Repeat(text, 1+min(int(repeats), 100_000/(1+len(text))))
		effort.Bounded(t, 1<<20+100*len(text), 100*time.Millisecond, func() { _, _ = Read(text) })
		tiles, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(notation(tiles)); err != nil || !slices.Equal(again, tiles) {
			t.Errorf("%v is read back as %v, %v", tiles, again, err)
		}
		if h, err := ParseHand(text); err == nil && Shanten(&h) == Impossible {
			t.Errorf("the impossible hand %v was accepted", h)
		}
	})
}
