package patch_test

import (
	"encoding/json"
	"flag"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"pgregory.net/rapid"

	"github.com/parlor/parlor/internal/patch"
	"github.com/parlor/parlor/internal/record"
)

type Inner struct {
	Count int    `json:"count"`
	Text  string `json:"text,omitempty"`
}

// parity has more in it than its JSON shows.
type parity int

func (p parity) MarshalText() ([]byte, error) { return []byte{'a' + byte(p&1)}, nil }

// suit is a byte with a name.
type suit uint8

func (s suit) MarshalText() ([]byte, error) { return []byte{'<' + byte(s&1)}, nil }

type odd struct {
	Quoted int `json:"a/b,string"`
}

type view struct {
	Inner
	Flag   bool           `json:"flag,omitempty"`
	Score  float64        `json:"score"`
	Words  []string       `json:"words"`
	Items  []Inner        `json:"items,omitempty"`
	Pair   [2]uint8       `json:"pair"`
	Bytes  []byte         `json:"bytes"`
	Named  map[string]int `json:"named"`
	Parity parity         `json:"parity"`
	Suit   suit           `json:"suit,omitzero"`
	Odds   []odd          `json:"odds,omitempty"`
	Odd    odd            `json:"odd"`
	Next   *view          `json:"next,omitempty"`
	Any    any            `json:"any"`
	Secret int            `json:"-"`
	hidden int
}

func drawView(t *rapid.T, depth int) *view {
	number, text := rapid.IntRange(0, 2), rapid.SampledFrom([]string{"", "1m", `"]}\`, "<牌>"})
	inner := rapid.Custom(func(t *rapid.T) Inner { return Inner{number.Draw(t, "count"), text.Draw(t, "text")} })
	n := func() int { return number.Draw(t, "number") }
	v := &view{
		Inner: inner.Draw(t, "inner"), Flag: n() == 0, Score: float64(n()) / 3, Items: rapid.SliceOfN(inner, 0, 7).Draw(t, "items"),
		Pair: [2]uint8{uint8(n()), 1}, Bytes: make([]byte, n()), Named: map[string]int{text.Draw(t, "key"): n()},
		Parity: parity(n()), Suit: suit(n()), Odd: odd{n()}, Any: []any{nil, n(), inner.Draw(t, "any"), new(inner.Draw(t, "pointer")), (*Inner)(nil)}[n()+n()], Secret: n(), hidden: n(),
	}
	if n() > 0 {
		v.Words = rapid.SliceOfN(text, 0, 3).Draw(t, "words")
	}
	if depth > 0 && n() > 0 {
		v.Next = drawView(t, depth-1)
	}
	return v
}

func TestAPatchTurnsOneValueIntoTheOther(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		before, after := drawView(t, 2), drawView(t, 2)
		changes := append(patch.Append([]byte("["), before, after), ']')
		operations, err := jsonpatch.DecodePatch(changes)
		if err != nil {
			t.Fatalf("%s: %v", changes, err)
		}
		from, _ := json.Marshal(before)
		want, _ := json.Marshal(after)
		if got := patch.AppendJSON(nil, after); string(got) != string(want) {
			t.Fatalf("got %s, want %s", got, want)
		}
		if got, err := operations.Apply(from); err != nil || !record.SameJSON(got, want) {
			t.Fatalf("%s gave %s, %v", changes, got, err)
		}
	})
}

func TestOnlyWhatShowsHasChanged(t *testing.T) {
	for want, after := range map[string]view{
		``: {Inner: Inner{Text: "x"}, Words: []string{"1m"}, Parity: 2, Secret: 1, hidden: 1, Items: []Inner{}},
		`{"op":"add","path":"/words/-","value":"2m"}`: {Inner: Inner{Text: "x"}, Words: []string{"1m", "2m"}},
		`{"op":"remove","path":"/text"}`:              {Words: []string{"1m"}},
	} {
		if got := patch.Append(nil, &view{Inner: Inner{Text: "x"}, Words: []string{"1m"}}, &after); string(got) != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOnlyAListsNewItemsAreSent(t *testing.T) {
	var lines []Inner
	for n := range 40 {
		lines = append(lines, Inner{Count: n})
	}
	const slid = `{"op":"add","path":"/items/30","value":{"count":30}},{"op":"remove","path":"/items/0"},` +
		`{"op":"add","path":"/items/30","value":{"count":31}},{"op":"remove","path":"/items/0"}`
	if got := patch.Append(nil, &view{Items: lines[:30]}, &view{Items: lines[2:32]}); string(got) != slid {
		t.Errorf("got %s", got)
	}
	const grown = `{"op":"add","path":"/odds/-","value":{"a/b":"2"}},{"op":"add","path":"/odds/-","value":{"a/b":"3"}}`
	if got := patch.Append(nil, &view{Odds: []odd{{1}}}, &view{Odds: []odd{{1}, {2}, {3}}}); string(got) != grown {
		t.Errorf("got %s", got)
	}
}
