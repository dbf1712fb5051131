package httpapi

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/record"
)

const (
	alone      = `{"game":"yixing","seats":["human","greedy","greedy","greedy"],"pace":"instant","options":{"hands":2}%s}`
	fourPeople = `{"game":"yixing","seats":["human","human","human","human"],"pace":"instant"%s}`
)

func (r rig) refuses(status int, code, route, token, body string) response {
	r.Helper()
	got := r.want(status, route, token, body)
	if got.Get("error.code").Str != code {
		r.Fatalf("%s: %s, want the code %s", route, got.text, code)
	}
	return got
}

// playTo gives each seat's last legal answer until a field of the snapshot is set.
func (r rig) playTo(path string, tokens []string, field string) {
	r.Helper()
	for turn := 0; r.Context().Err() == nil; turn++ {
		token := tokens[turn%len(tokens)]
		table := r.want(200, "GET "+path, token, "")
		if table.Get(field).String() != "" {
			break
		}
		if legal := table.Get("prompt.legal").Array(); len(legal) > 0 {
			r.call("POST "+path+"/actions", token, fmt.Sprintf(`{"prompt":%s,"action":%s}`, table.Get("prompt.id").Raw, legal[len(legal)-1].Raw))
		}
	}
}

// oneHand is the record of a finished hand that seat 0 played.
func (r rig) oneHand() string {
	path, tokens := r.seat(fmt.Sprintf(alone, ""))
	r.playTo(path, tokens, "deal.seed")
	return r.want(200, "GET "+path+"/record?deal=1", "", "").text
}

func TestHintsNeedASeatAndTheTablesLeave(t *testing.T) {
	r := start(t)
	for setup, status := range map[string]int{
		fmt.Sprintf(alone, ""):                   200,
		fmt.Sprintf(alone, `,"coach":false`):     403,
		fmt.Sprintf(fourPeople, ""):              403,
		fmt.Sprintf(fourPeople, `,"coach":true`): 200,
		twoPeople:                                403,
	} {
		path, tokens := r.seat(setup)
		if got := r.want(status, "GET "+path+"/hint", tokens[0], ""); status == 403 && got.Get("error.code").Str != "no_coach" {
			t.Errorf("%s: %s, want no_coach", setup, got.text)
		}
		r.refuses(401, "bad_token", "GET "+path+"/hint", "", "")
	}
}

func TestAHintIsForItsOwnSeat(t *testing.T) {
	r := start(t)
	path, tokens := r.seat(fmt.Sprintf(fourPeople, `,"coach":true`))
	suggestions := 0
	for seat, token := range tokens {
		legal := r.want(200, "GET "+path, token, "").Get("prompt.legal").Array()
		suggestion := r.want(200, "GET "+path+"/hint", token, "").Get("suggestion").Str
		if suggestion == "" {
			continue
		}
		suggestions++
		if !slices.ContainsFunc(legal, func(action gjson.Result) bool { return action.Str == suggestion }) {
			t.Errorf("seat %d may do %v, and is told %q", seat, legal, suggestion)
		}
	}
	if suggestions != 1 {
		t.Errorf("%d seats have a suggestion, want the dealer alone", suggestions)
	}
	_, strangers := r.seat(fmt.Sprintf(alone, ""))
	r.refuses(401, "bad_token", "GET "+path+"/hint", strangers[0], "")
}

// Every study needs a record, so it is enough that no record holds a deal in play.
func TestNoRecordHoldsADealInPlay(t *testing.T) {
	r := start(t)
	// With no bot, no deal can end behind the test's back.
	path, tokens := r.seat(fmt.Sprintf(fourPeople, `,"coach":true,"options":{"hands":2}`))
	closed := func(queries ...string) {
		t.Helper()
		for _, query := range queries {
			r.refuses(403, "still_in_play", "GET "+path+"/record"+query, "", "")
			r.refuses(403, "still_in_play", "GET "+path+"/record"+query, tokens[0], "")
		}
	}
	closed("", "?deal=1", "?match=1&deal=1")
	r.playTo(path, tokens, "deal.seed")
	if hint := r.want(200, "GET "+path+"/hint", tokens[0], "").text; hint != "null\n" {
		t.Errorf("a deal that has ended has the hint %s", hint)
	}
	for _, token := range tokens {
		prompt := r.want(200, "GET "+path, token, "").Get("prompt.id").Raw
		r.want(200, "POST "+path+"/actions", token, `{"action":"continue","prompt":`+prompt+`}`)
	}
	if deal := r.want(200, "GET "+path, "", "").Get("deal"); deal.Get("number").Int() != 2 || deal.Get("seed").Str != "" {
		t.Fatalf("the second hand is not in play: %s", deal.Raw)
	}
	closed("", "?deal=2")

	first := r.want(200, "GET "+path+"/record?deal=1", "", "").text
	for _, study := range []string{"replay", "summaries", "review"} {
		r.refuses(400, record.BadRecord, "POST /api/records/"+study+"?deal=2&seat=0", tokens[0], first)
	}
}

func TestStudiesOfARecord(t *testing.T) {
	effort.Whole(t)
	r := start(t)
	hand := r.oneHand()
	if got := r.want(200, "POST /api/records/verify", "", hand); got.Get("hashes.0").Str != gjson.Get(hand, "deals.0.hash").Str {
		t.Errorf("the verdict is %s", got.text)
	}
	for query, want := range map[string]string{"": "", "seat=2": "2", "open=true": "0123"} {
		seen := ""
		for seat, shown := range r.want(200, "POST /api/records/replay?"+query, "", hand).Get("scene.view.seats").Array() {
			if shown.Get("hand.#").Int() > 0 {
				seen += fmt.Sprint(seat)
			}
		}
		if seen != want {
			t.Errorf("%q sees the hands of %q, want %q", query, seen, want)
		}
	}
	all := r.want(200, "POST /api/records/review?seat=1", "", hand)
	rest := r.want(200, "POST /api/records/review?seat=1&skip=1", "", hand)
	if all.Get("decisions.1").Raw != rest.Get("decisions.0").Raw || all.Get("total").Int() < all.Get("decisions.#").Int() {
		t.Errorf("a review begins %s, and after one decision goes on %s", all.text, rest.text)
	}
}

func TestStudiesRefuseBadInput(t *testing.T) {
	r := start(t)
	hand := r.oneHand()
	hash := gjson.Get(hand, "deals.0.hash").Str
	for _, c := range []struct{ code, route, body, cause string }{
		{record.BadRecord, "verify", hand[:100], "cut short"},
		{record.AlteredRecord, "verify", strings.Replace(hand, hash, strings.Repeat("0", 64), 1), "deal 1"},
		{record.NewerRecord, "replay", strings.Replace(hand, `"version":1`, `"version":99`, 1), "99"},
		{record.BadRecord, "replay?seat=4", hand, "no seat 4"},
		{record.BadRecord, "review", hand, "no seat"},
		{"bad_request", "replay?deal=first", hand, "deal"},
	} {
		if got := r.refuses(400, c.code, "POST /api/records/"+c.route, "", c.body); !strings.Contains(got.text, c.cause) {
			t.Errorf("%s: %s, want %q in it", c.route, got.text, c.cause)
		}
	}
}

func TestStudiesAreRationed(t *testing.T) {
	limits := DefaultLimits
	limits.Studies = Rate{2, time.Hour}
	r := startWith(t, Config{Limits: limits})
	path, tokens := r.seat(twoPeople)
	r.want(400, "POST /api/records/verify", "", "{}")
	r.want(403, "GET "+path+"/hint", tokens[0], "")
	r.refuses(429, "too_fast", "POST /api/records/verify", "", "{}")
	r.refuses(429, "too_fast", "GET "+path+"/hint", tokens[0], "")
	r.want(200, "GET "+path, tokens[0], "")
}
