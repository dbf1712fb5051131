package patch_test

import (
	"encoding/json"
	"flag"
	"strings"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"pgregory.net/rapid"

	"github.com/parlor/parlor/internal/patch"
	"github.com/parlor/parlor/internal/record"
)

func drawJSON(t *rapid.T, depth int) any {
	switch kind := rapid.IntRange(0, 5).Draw(t, "kind"); {
	case depth > 0 && kind < 2:
		object := map[string]any{}
		for _, key := range []string{"a", "b", rapid.SampledFrom([]string{"c", "c", "c", "d/e", "~", "<牌>"}).Draw(t, "key")} {
			object[key] = drawJSON(t, depth-1)
		}
		return object
	case depth > 0 && kind < 4:
		array := make([]any, rapid.IntRange(0, 3).Draw(t, "length"))
		for i := range array {
			array[i] = drawJSON(t, depth-1)
		}
		return array
	}
	return rapid.SampledFrom([]any{nil, 1, true, `"]}`, strings.Repeat("long", 50)}).Draw(t, "leaf")
}

func TestAPatchTurnsOneTextIntoTheOther(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		fixed := strings.Repeat("fixed", 1000)
		before, _ := json.Marshal(map[string]any{"fixed": fixed, "view": drawJSON(t, 3)})
		after, _ := json.Marshal(map[string]any{"fixed": fixed, "view": drawJSON(t, 3)})
		changes := patch.Between(before, after)
		operations, err := jsonpatch.DecodePatch([]byte("[" + string(changes) + "]"))
		if err != nil {
			t.Fatalf("%s: %v", changes, err)
		}
		got, err := operations.Apply(before)
		if err != nil || !record.SameJSON(got, after) || strings.Contains(string(changes), fixed) {
			t.Fatalf("%s gave %s, %v", changes, got, err)
		}
	})
}

func TestAGrowingListIsOnlyAppendedTo(t *testing.T) {
	list := strings.Repeat(`"1m",`, 30)
	got := patch.Between([]byte(`{"river":[`+list+`"2m"]}`), []byte(`{"river":[`+list+`"2m","3m"]}`))
	if want := `{"op":"add","path":"/river/-","value":"3m"}`; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
