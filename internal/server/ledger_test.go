//go:build unix

package server

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/store/circles"
	"github.com/parlor/parlor/internal/table"
)

func TestLedger(t *testing.T) {
	onBoth(t, map[string]func(*rig){
		"finished matches count":      finishedMatchesCount,
		"an evening outlasts the day": eveningOutlastsTheDay,
		"score sheets":                scoreSheets,
		"whose a rematch is":          whoseARematchIs,
		"a deleted table's best hand": bestHandOutlastsItsTable,
		"seasons":                     seasons,
		"sums equal the matches":      sumsEqualTheMatches,
		"clean-up":                    cleanUpSparesReplays,
	})
}

const figures = "totals.#.[name,points,matches,wins,average_place]"

func finishedMatchesCount(r *rig) {
	mei := r.found("Mei")
	ren, yui := r.join(mei, "Ren"), r.join(mei, "Yui")
	r.has(r.ledger(mei, ""), "[totals,matches]", "[[],[]]")
	path, tokens := r.open("", mei, ren, yui)
	r.finish(path, tokens)
	r.ok("POST "+path+"/start", tokens[0], "")
	r.ok("POST "+path+"/end", tokens[0], "")
	r.ok("POST "+path+"/leave", tokens[2], "")
	r.ok("POST "+path+"/start", tokens[0], "")
	r.restart()
	r.finish(path, tokens[:2])

	all := r.ledger(ren, "")
	r.has(all, figures, `[["Mei",4,2,2,1],["Yui",0,1,0,2],["Ren",-4,2,0,3]]`)
	r.has(all, "matches.#.match", "[3,1]")
	r.has(all, "best.#.[points,match,deal]", "[[1,1,1],[1,3,1]]")
	r.has(all, "chart.points.#.totals", "[[2,0,-2],[4,0,-4]]")
	r.has(r.get(mei.path+"/ledger", mei.key), "count", "2")
	r.has(r.get(mei.path+"/ledger?game=yixing", mei.key), "count", "0")
	r.refused("400 unknown_game", "GET "+mei.path+"/ledger?game=chess", mei.key, "")

	r.ok("POST "+mei.path+"/matches/"+all.Get("matches.1.id").Str+"/void", mei.key, "")
	r.refused("404 no_match", "POST "+mei.path+"/matches/other/void", mei.key, "")
	r.ok("DELETE "+path, tokens[0], "")
	r.refused("404 no_table", "GET "+path, tokens[0], "")
	r.has(r.ledger(ren, ""), figures, `[["Mei",2,1,1,1],["Ren",-2,1,0,3]]`)
	r.has(r.ledger(ren, ""), "matches.#.[table,voided_by]", `[[],["Mei"]]`)
}

func eveningOutlastsTheDay(r *rig) {
	mei := r.found("Mei")
	ren := r.join(mei, "Ren")
	r.ok("POST "+mei.path+"/settings", mei.key, `{"zone":"America/New_York"}`)
	// The clocks go back in the night after Saturday, 31 October 2020.
	for points, at := range []string{"10-31T05:59:59-04", "10-31T21:00:00-04", "11-01T01:30:00-05", "11-01T05:59:00-05", "11-01T20:00:00-05", "11-02T06:00:00-05"} {
		r.addSheet(mei, ren, "2020-"+at+":00", 1<<points)
	}
	for query, want := range map[string]string{
		"period=evening&at=2020-11-01T00:10:00-04:00":              "14",
		"period=evening&at=2020-11-02T09:00:00+08:00":              "16",
		"period=week&at=2020-11-02T03:00:00-05:00":                 "31",
		"period=month&at=2020-10-01T12:00:00Z":                     "15",
		"period=month&at=2020-11-30T12:00:00Z":                     "48",
		"from=2020-11-01T01:00:00Z&to=2020-11-01T10:59:00Z":        "6",
		"from=0001-01-01T00:00:00Z&to=9999-12-31T23:59:59%2B14:00": "63",
		"period=evening": "",
		"from=2021-01-01T00:00:00Z&to=2020-01-01T00:00:00.123456789Z": "",
	} {
		r.has(r.ledger(mei, "&"+query), "totals.0.points", want)
	}
	night := r.ledger(mei, "&period=evening&at=2020-11-01T00:00:00Z")
	r.has(night, "matches.#.evening", `["2020-10-31","2020-10-31","2020-10-31"]`)
	r.has(night, "[earlier,later]", `["2020-10-31T09:59:59.000Z","2020-11-02T01:00:00.000Z"]`)
	r.has(r.ledger(mei, ""), "chart.points.#.totals.0", "[1,15,31,63]")
	for _, bad := range []string{"from=yesterday", "period=year", "period=week&to=2020-01-01T00:00:00Z", "before=x", "limit=1001"} {
		r.refused("400 bad_period", "GET "+mei.path+"/ledger?"+bad, mei.key, "")
	}
}

func scoreSheets(r *rig) {
	mei := r.found("Mei")
	ren, yui := r.join(mei, "Ren"), r.join(mei, "Yui")
	const sheet = `{"sheet":"friday","game":"toy","players":[{"member":%q,"points":%v},{"name":" =Uncle  Li ","points":-1}]}`
	route := "POST " + mei.path + "/sheets"
	r.has(r.ok(route, ren.key, sheet, ren.member, 5), "[added_by,players.#.name]", `["Ren",["Ren","=Uncle Li"]]`)
	r.ok(route, yui.key, sheet, ren.member, 5)
	r.refused("403 not_owner", route, yui.key, sheet, ren.member, 9)
	r.ok(route, ren.key, sheet, ren.member, 9)
	r.has(r.ledger(mei, ""), "[totals.#.points,matches.#.voided_by,matches.#]", `[[9],["Ren"],2]`)
	first := r.ledger(mei, "").Get(`matches.#(voided_by=="Ren").id`).Str
	r.ok("POST "+mei.path+"/matches/"+first+"/void", mei.key, `{"undo":true}`)
	r.has(r.ledger(mei, ""), "[totals.#.points,count]", `[[5],1]`)
	r.refused("403 not_owner", route, yui.key, sheet, ren.member, 10)
	late := `{"nonce":"` + nonce() + `",` + sheet[1:]
	r.ok(route, ren.key, late, ren.member, 20)
	r.ok(route, ren.key, sheet, ren.member, 30)
	r.ok(route, ren.key, late, ren.member, 20)
	r.has(r.ledger(mei, ""), "[totals.#.points,count]", `[[30],1]`)
	r.refused("404 no_member", route, ren.key, sheet, "9-nobody", 1)
	r.refused("400 bad_sheet", route, ren.key, sheet, ren.member, 1e300)
	r.refused("400 bad_request", route, ren.key, sheet, ren.member, `"5"`)
	r.refused("400 bad_sheet", route, ren.key, `{"game":"toy","players":[{"member":%q},{"member":%[1]q}]}`, ren.member)
	r.refused("400 bad_seats", route, ren.key, `{"game":"yixing","players":[{"member":%q}]}`, ren.member)
}

// It is the stand-in's only if the person never came back.
func whoseARematchIs(r *rig) {
	mei := r.found("Mei")
	path, tokens := r.open("", mei, r.join(mei, "Ren"))
	r.finish(path, tokens)
	for _, returns := range []bool{false, true} {
		r.ok("POST "+path+"/leave", tokens[1], "")
		if r.ok("POST "+path+"/start", tokens[0], ""); returns {
			r.ok("POST "+path+"/stand-in", tokens[1], `{"seat":1,"on":false}`)
			r.ok("POST "+path+"/leave", tokens[1], "")
			r.restart()
		}
		r.finish(path, tokens[:1])
	}
	r.has(r.ledger(mei, ""), `totals.#(name=="Ren").matches`, "2")
}

func bestHandOutlastsItsTable(r *rig) {
	mei := r.found("Mei")
	path, tokens := r.open("", mei, r.join(mei, "Ren"))
	r.finish(path, tokens)
	r.has(r.ledger(mei, ""), "best.#.match", "[1]")
	r.ok("DELETE "+path, mei.key, "")
	r.has(r.ledger(mei, ""), "[best.#,best.#.table]", "[1,[]]")
}

func seasons(r *rig) {
	mei := r.found("Mei")
	for _, change := range []string{
		`"name":"Sprnig","from":"2020-03-01T00:00:00Z"`, `"name":"Spring","from":"2020-03-01T00:00:00Z"`,
		`"name":"Summer","from":"2020-06-01T00:00:00Z"`, `"from":"2020-09-01T00:00:00Z"`,
	} {
		r.ok("POST "+mei.path+"/season", mei.key, "{%s}", change)
	}
	r.has(r.get(mei.path, mei.key), "seasons.#.[name,to]", `[["Spring","2020-06-01T00:00:00.000Z"],["Summer","2020-09-01T00:00:00.000Z"]]`)

	// One that has ended is corrected in the same way. Nothing else changes it.
	const past = `["Spring","2020-06-01T00:00:00.000Z"],["Rains","2020-09-01T00:00:00.000Z"]`
	for _, step := range [][2]string{
		{`"name":"Rains","from":"2020-06-01T00:00:00Z"`, `[["Spring","2020-06-01T00:00:00.000Z"],["Rains"]]`},
		{`"from":"2020-09-01T00:00:00Z"`, `[` + past + `]`},
		{`"from":"2020-01-01T00:00:00Z"`, `[` + past + `]`},
		{`"name":"Autumn","from":"2020-08-01T00:00:00Z"`, `[` + past + `,["Autumn"]]`},
		{`"name":"Year","from":"2020-01-01T00:00:00Z"`, `[` + past + `,["Year"]]`},
	} {
		r.ok("POST "+mei.path+"/season", mei.key, "{%s}", step[0])
		r.has(r.get(mei.path, mei.key), "seasons.#.[name,to]", step[1])
	}
}

// Whatever is added and voided between readings, any range's totals are those of its matches.
func sumsEqualTheMatches(r *rig) {
	dice, mei := rand.New(rand.NewPCG(1, 2)), r.found("Mei")
	ren := r.join(mei, "Ren")
	type added struct {
		id     string
		at     time.Time
		points int
	}
	// Some times lie close together, and others years apart.
	anyTime := func() time.Time { return time.UnixMilli(1.5e12 + dice.Int64N(1<<(22+dice.IntN(16)))).UTC() }
	var all []added
	for round := range 400 {
		next := added{at: anyTime(), points: 1 + dice.IntN(1000)}
		next.id = r.addSheet(mei, ren, next.at.Format(time.RFC3339Nano), next.points).Get("id").Str
		if all = append(all, next); round%7 == 0 {
			voided := &all[dice.IntN(len(all))]
			r.ok("POST "+mei.path+"/matches/"+voided.id+"/void", mei.key, "")
			voided.points = 0
		}
		if round%4 > 0 {
			continue
		}
		from, to, points, best := anyTime().Add(-time.Hour<<dice.IntN(12)), anyTime().Add(time.Hour<<dice.IntN(16)), 0, 0
		for _, each := range all {
			if !each.at.Before(from) && each.at.Before(to) {
				points, best = points+each.points, max(best, each.points)
			}
		}
		got := r.ledger(mei, "&limit=1&from="+from.Format(time.RFC3339Nano)+"&to="+to.Format(time.RFC3339Nano))
		charted := got.Get("chart.points.@reverse.0.totals.0").Int()
		if got.Get("totals.0.points").Int() != int64(points) || got.Get("best.0.points").Int() != int64(best) || charted != int64(points) {
			r.Fatalf("round %d: want %d points and a best of %d, in %s", round, points, best, got.Raw)
		}
	}
	listed := map[string]int{}
	for next := ""; ; {
		page := r.ledger(mei, "&before="+url.QueryEscape(next))
		for _, id := range page.Get("matches.#.id").Array() {
			listed[id.Str]++
		}
		if next = page.Get("next").Str; next == "" {
			break
		}
	}
	for _, each := range all {
		if listed[each.id] != 1 {
			r.Fatalf("%s is listed %d times", each.id, listed[each.id])
		}
	}
}

func cleanUpSparesReplays(r *rig) {
	mei, idle := r.found("Mei"), r.found("Kai")
	ren := r.join(mei, "Ren")
	played, tokens := r.open("", mei, ren)
	r.finish(played, tokens)
	unplayed, _ := r.open("", mei)
	store, soon := r.store(), time.Now().Add(time.Hour)
	cleanUp := func(want string) {
		r.Helper()
		ids, err := store.Abandoned(r.Context(), soon)
		r.check(err)
		for _, path := range []string{played, unplayed} {
			_, err = store.Delete(r.Context(), strings.TrimPrefix(path, "/api/tables/"), soon)
			r.check(err)
		}
		if left, _ := store.Circles().TableIDs(r.Context()); len(ids) != 1 || "/api/tables/"+ids[0] != want || len(left) > 0 == (want == played) {
			r.Fatalf("%v were abandoned and %v are left; want %s to go", ids, left, want)
		}
	}
	r.check(store.Circles().Touch(r.Context(), mei.circle, soon))
	cleanUp(unplayed)
	soon = soon.Add(time.Hour)
	cleanUp(played)
	_, err := store.Circles().DeleteUnused(r.Context(), soon)
	r.check(err)
	r.check(store.Close())
	r.restart()
	r.has(r.ledger(mei, ""), "[totals.#.points,matches.0.table]", "[[2,-2]]")
	r.refused("404 no_circle", "GET "+idle.path, idle.key, "")
}

// fill gives a club a ledger that ends now, at 60 matches an evening.
func (r *rig) fill(club []person, matches int) {
	store, dice := r.store(), rand.New(rand.NewPCG(1, 2))
	var rows [][]any
	for i := range matches {
		outcome := table.Outcome{Match: 1}
		for _, at := range dice.Perm(len(club))[:4] {
			outcome.Players = append(outcome.Players, table.Placed{Member: club[at].member, Points: float64(dice.IntN(99) - 49), Best: float64(dice.IntN(60))})
		}
		table.Place(outcome.Players)
		data, _ := json.Marshal(outcome)
		ended := time.Now().AddDate(0, 0, -i/60).Add(-time.Duration(i%60) * 4 * time.Minute)
		result := table.Result{Circle: club[0].circle, ID: fmt.Sprint(i), Game: "toy", Source: fmt.Sprint(i / 2), At: ended.UnixMilli(), Data: data}
		rows = append(rows, circles.Result{Result: result}.Arguments())
	}
	r.check(store.Circles().ExecEach(r.Context(), circles.InsertResult, rows))
	r.check(store.Close())
	r.restart()
}

// BenchmarkLedger opens the ledger of a club of 200 over HTTP. "after a match" adds one before each opening, untimed.
func BenchmarkLedger(b *testing.B) {
	for _, matches := range []int{1000, 100_000} {
		r := start(b, Storage{Data: b.TempDir()})
		club := []person{r.found("Mei")}
		for len(club) < 200 {
			club = append(club, r.join(club[0], "Ren"))
		}
		r.fill(club, matches)
		r.has(r.ledger(club[0], ""), "count", fmt.Sprint(matches))
		for _, period := range []string{"", "evening", "month"} {
			for _, when := range []string{"again", "after a match"} {
				b.Run(fmt.Sprintf("matches=%d/period=%s/%s", matches, period, when), func(b *testing.B) {
					for b.Loop() {
						if when != "again" {
							b.StopTimer()
							r.ok("POST "+club[0].path+"/matches/0/void", club[0].key, `{"undo":true}`)
							b.StartTimer()
						}
						r.ledger(club[0], "&period="+period)
					}
				})
			}
		}
	}
}
