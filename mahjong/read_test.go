package mahjong

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func (w Written) String() string {
	text := notation(w.Tiles)
	for _, set := range w.Sets {
		text += fmt.Sprintf(" %s(%s)", map[bool]string{true: "concealed"}[set.Concealed], notation(set.Tiles))
	}
	if w.Flowers != nil {
		text += fmt.Sprintf(" flowers=%d", *w.Flowers)
	}
	return text + map[bool]string{true: " marked"}[w.MarksWin]
}

func TestRead(t *testing.T) {
	for text, want := range map[string]string{
		"55筒 2花":                "55p flowers=2",
		"55筒两花":                 "55p flowers=2",
		"55筒 三朵花":               "55p flowers=3",
		"花×2 55筒":               "55p flowers=2",
		"55p 2 flowers":         "55p flowers=2",
		"55筒 无花":                "55p flowers=0",
		"55筒 2花 春夏":             "55p12f flowers=2",
		"55筒 13花":               "55p13f",
		"55筒 2f":                "55p2f",
		"一二三④⑤⑥789 2花":          "123m456p789s flowers=2",
		"一二三123456789東東":        "123m123456789s11z",
		"E S W N P F C":         "1234567z",
		"7s 8s 9s E E S S":      "789s1122z",
		"789 S S":               "789s2z",
		"1-9万 小鸡":               "123456789m1s",
		"1-2-3m 789-123p":       "123m789123p",
		"+1z 123m":              "123m1z marked",
		"123m + 东 春":            "123m1f1z marked",
		"46p + 5p 789s":         "46p789s5p marked",
		"+5p123m":               "123m5p marked",
		"1——9万 1…3筒 1ー3s~":      "123456789m123p123s",
		"④⑤⑥789 PP SSS":         "456p789s55222z",
		"55筒二三幺鸡 23小鸡":          "55p231231s",
		"55筒 1花2花":              "55p12f",
		"55筒 1、2花":              "55p12f",
		"11z 「555s」":            "11z (555s)",
		"「11z (555s)」。":         "11z (555s)",
		"123m+456p+11z":         "123m456p11z",
		"11z (555s) 78s":        "11z78s (555s)",
		"11z 【123万】［中中中中］":      "11z (123m) (7777z)",
		"1z 暗杠(5555s) (暗1111m)": "1z concealed(5555s) concealed(1111m)",
		"1z +1z (555s) (春夏)":    "1z12f1z (555s) marked",
	} {
		if got, err := Read(text); err != nil || got.String() != want {
			t.Errorf("%q is read as %v, %v; want %s", text, got, err, want)
		}
	}
}

func TestWhatIsUnclearIsRefusedWithItsCause(t *testing.T) {
	for cause, texts := range map[ParseCause][]string{
		UnclearNumerals:   {"一二三123456p東東東中中", "123四五六筒", "①②③万", "123m一二三4p", "一二三 七八九筒 ④⑤⑥"},
		UnclearRange:      {"1-4-7m", "123-789m", "9-1m", "1m-9m", "东到北", "1万至9筒"},
		UnclearFlowers:    {"9花", "3花 春夏", "无花 春"},
		MissingSuit:       {"123m④⑤⑥789", "一二三四五六東東", "1. 123m", "(555) 1z", "3东"},
		MissingRank:       {"p123 s456", "1mp", "55筒 花"},
		StrayBracket:      {"(555s", "555s)", "((555s))", "暗5555s", "(7777z)暗杠 (1111p)"},
		ReplacedCharacter: {"123?456?789?????", "123\ufffd"},
		UnknownCharacter:  {"1r23m", "赤3m", "789see", "Ew", "ー二三萬", "俩五万"},
		MoreThanTiles:     {"123m456p11z (555s) 78s", "55筒 2花"},
		TooManyCopies:     {"55s (555s)", "0555p5pr"},
	} {
		for _, text := range texts {
			tiles, err := Parse(text)
			if refusal, ok := errors.AsType[*ParseError](err); !ok || refusal.Cause != cause {
				t.Errorf("%q is read as %v, %v; want %s", text, tiles, err, cause)
			}
		}
	}
}

// Each style spells a tile on its own. A hand keeps to one, and is punctuated at random.
func TestAnyHandInAnyStyleIsReadBack(t *testing.T) {
	pick := func(characters string, at int) string { return string([]rune(characters)[at]) }
	suited := func(ranks, suits, honours string) func(Tile) string {
		return func(tile Tile) string {
			if tile.IsHonour() {
				return pick(honours, tile.Rank()-1)
			}
			return pick(ranks, tile.Rank()-1) + pick(suits, int(tile.Suit()))
		}
	}
	styles := []func(Tile) string{
		Tile.String,
		suited("123406789", "mps", "ESWNPFC"),
		suited("１２３４５６７８９", "万筒条", "东南西北白发中"),
		suited("一二三四五六七八九", "萬餅索", "東南西北白發中"),
		func(tile Tile) string {
			return pick("一二三四五六七八九①②③④⑤⑥⑦⑧⑨123456789東南西北白発中", int(tile))
		},
	}
	separators := []string{" ", "，", "、", "；", "/", " | ", "\u3000", ". "}
	wrappers := [][2]string{{}, {"", "。"}, {`"`, `"`}, {"「", "」"}, {"\ufeff", "\r\n"}}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		// One tile of the dots tells Japanese notation from numbers that lack their suit.
		tiles := []Tile{NewTile(Dots, 1)}
		for _, at := range rng.Perm(Kinds * 3)[:13] {
			tiles = append(tiles, Tile(at/3))
		}
		style, wrapper := styles[rng.IntN(len(styles))], wrappers[rng.IntN(len(wrappers))]
		var words []string
		for _, tile := range tiles {
			words = append(words, style(tile))
		}
		text := wrapper[0] + strings.Join(words, separators[rng.IntN(len(separators))]) + wrapper[1]
		if got, err := Parse(text); err != nil || !slices.Equal(got, tiles) {
			t.Fatalf("%q is read as %v, %v; want %v", text, got, err, tiles)
		}
	}
}
