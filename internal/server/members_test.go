//go:build unix

package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/parlor/parlor/internal/circle"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/store/circles"
	"github.com/parlor/parlor/internal/store/postgres"
	"github.com/parlor/parlor/internal/store/sqlite"
	"github.com/parlor/parlor/internal/table"
)

func TestMembers(t *testing.T) {
	onBoth(t, map[string]func(*rig){
		"a seat follows its member":     seatFollowsItsMember,
		"a recovery ends the old phone": recoveryEndsTheOldPhone,
		"presence and calls":            presenceAndCalls,
		"the door":                      circleDoor,
		"hanging up is no fault":        hangingUpIsNoFault,
		"ownership":                     ownership,
		"erasing":                       erasing,
		"requests count once":           requestsCountOnce,
		"house rules":                   houseRules,
		"a big screen needs a code":     bigScreenNeedsACode,
		"deleting a circle":             deletingACircle,
		"a damaged circle":              damagedCircle,
		"many join at once":             manyJoinAtOnce,
		"a repeated set-up":             repeatNeedsNoRoom,
	})
}

func (r *rig) claim(of person, ticket response) person {
	r.Helper()
	return personIn(r.ok("POST "+of.path+"/claim", "", `{"ticket":%q}`, ticket.Get("ticket").Str))
}

func seatFollowsItsMember(r *rig) {
	mei := r.found("Mei")
	ren := r.join(mei, "Ren")
	path, tokens := r.open("", mei, ren)
	link := r.ok("POST "+ren.own()+"/link", ren.key, "")
	tablet := r.claim(ren, link)
	r.refused("403 bad_ticket", "POST "+ren.path+"/claim", "", `{"ticket":%q}`, link.Get("ticket").Str)
	again := r.ok("POST "+path+"/join", tablet.key, `{"name":"ignored"}`)
	r.has(again, "seat", "1")
	for _, token := range []string{tokens[1], again.Get("token").Str, ren.key} {
		r.has(r.get(path, token), "[seat,seats.1.name,seats.1.member,circle]", fmt.Sprintf(`[1,"Ren",%q,"Fridays"]`, ren.member))
	}
	r.refused("401 bad_key", "GET "+mei.path, tokens[0], "")
	other, _ := r.open("", ren)
	r.refused("401 bad_token", "GET "+other, tokens[0], "")
	r.has(r.get(other, mei.key), "seat", "null")

	r.finish(path, tokens)
	r.ok("POST "+path+"/seats", tokens[0], `{"seat":1,"occupant":"human"}`)
	r.has(r.refused("401 bad_token", "GET "+path, tokens[1], ""), "error.details.why", `"removed"`)
	r.refused("403 barred", "POST "+path+"/join", tablet.key, `{}`)
	r.ok("POST "+ren.path+"/profile", ren.key, `{"name":"Renji"}`)
	r.ok("POST "+path+"/readmit", tokens[0], `{"name":"Renji"}`)
	r.ok("POST "+path+"/join", tablet.key, `{}`)
	r.has(r.get(path, mei.key), "seats.#.[name,total]", `[["Mei",2],["Renji",-2]]`)
	r.has(r.get(path+"/record?match=1", mei.key), "players.#.name", `["Mei","Renji"]`)
}

func recoveryEndsTheOldPhone(r *rig) {
	mei := r.found("Mei")
	ren, yui := r.join(mei, "Ren"), r.join(mei, "Yui")
	path, tokens := r.open("", mei, ren)
	early, hand := r.ok("POST "+ren.own()+"/recover", mei.key, ""), r.get(path, tokens[1]).Get("view").Raw
	playing, atHome, neighbour, told := r.connect(path, tokens[1]), r.connect(ren.path, ren.key), r.connect(path, tokens[0]), r.connect(yui.path, yui.key)
	kept := r.ok("POST "+ren.own()+"/recover", ren.key, "")
	// Twice, for each node.
	for range 2 {
		r.refused("409 still_connected", "POST "+ren.own()+"/recover", mei.key, "")
		r.refused("409 still_connected", "POST "+ren.path+"/claim", "", `{"ticket":%q}`, early.Get("ticket").Str)
		r.refused("409 still_connected", "POST "+ren.path+"/claim", "", `{"ticket":%q}`, kept.Get("ticket").Str)
	}
	_ = playing.CloseNow()
	r.eventually("Ren has left the table", func() bool {
		one, other := r.get(mei.path, mei.key), r.get(mei.path, mei.key)
		return !one.Get("members.1.playing").Bool() && !other.Get("members.1.playing").Bool()
	})
	r.has(r.ok("POST "+ren.path+"/claim", "", `{"ticket":%q,"peek":true}`, early.Get("ticket").Str), "[name,recovers,key]", `["Ren",true]`)
	phone := r.claim(ren, early)

	r.has(told.await("recovered"), "news.0.[name,by]", `["Ren","Mei"]`)
	neighbour.await(`"notice":"recovered"`)
	r.has(atHome.await("bad_key"), "error.details.why", `"recovered"`)
	for range 2 {
		r.refused("401 bad_key", "GET "+ren.path, ren.key, "")
		r.refused("401 bad_token", "GET "+path, tokens[1], "")
	}
	r.refused("403 bad_ticket", "POST "+ren.path+"/claim", "", `{"ticket":%q}`, kept.Get("ticket").Str)
	r.restart()
	r.refused("401 bad_token", "GET "+path, tokens[1], "")
	r.has(r.get(path, r.ok("POST "+path+"/join", phone.key, `{}`).Get("token").Str), "view", hand)
	if phone.member != ren.member || !r.get(yui.path, yui.key).Get("members.1.recovered_at").Exists() {
		r.Errorf("%s was recovered as %s, or unseen", ren.member, phone.member)
	}
}

func presenceAndCalls(r *rig) {
	mei := r.found("Mei")
	ren, yui := r.join(mei, "Ren"), r.join(mei, "Yui")
	listening := r.connect(ren.path, ren.key)
	path, tokens := r.open("", mei)
	playing, id := r.connect(path, tokens[0]), strings.TrimPrefix(path, "/api/tables/")
	for range 2 {
		seen := r.get(yui.path, yui.key)
		r.has(seen, "members.#.present", `[true,true,false]`)
		r.has(seen, "tables.#.[id,game,status,free,members]", fmt.Sprintf(`[[%q,"toy","waiting",1,[%q]]]`, id, mei.member))
	}
	r.refused("404 no_table", "POST "+mei.path+"/call", mei.key, `{"table":"elsewhere"}`)
	r.ok("POST "+mei.path+"/call", mei.key, `{"table":%q}`, id)
	r.has(listening.await("called"), "news.0.[name,table,game]", fmt.Sprintf(`["Mei",%q,"toy"]`, id))
	r.refused("429 called_already", "POST "+mei.path+"/call", mei.key, "")
	_ = playing.CloseNow()
	r.eventually("Mei is away", func() bool { return !r.get(yui.path, yui.key).Get("members.0.present").Bool() })
}

func circleDoor(r *rig) {
	mei := r.found("Mei")
	r.has(r.ok("POST "+mei.path+"/join", "", `{"name":" ＭＥＩ "}`), "name", `"ＭＥＩ 2"`)
	r.refused("400 bad_name", "POST "+mei.path+"/join", "", `{"name":"#2"}`)
	r.ok("POST "+mei.path+"/settings", mei.key, `{"approval":true}`)
	r.has(r.ok("POST "+mei.path+"/join", "", `{"peek":true}`), "[circle,waiting,key]", `["Fridays",true]`)
	ren, bo := r.join(mei, "Ren"), r.join(mei, "Bo")
	path, _ := r.open("", mei)
	r.refused("403 not_approved", "GET "+ren.path, ren.key, "")
	r.refused("401 bad_token", "GET "+path, ren.key, "")
	r.has(r.get(mei.path, mei.key), "waiting.#.name", `["Ren","Bo"]`)
	r.ok("POST "+ren.own()+"/approve", mei.key, "")
	r.has(r.get(ren.path, ren.key), "[members.#.name,waiting]", `[["Mei","ＭＥＩ 2","Ren"]]`)
	r.ok("DELETE "+bo.own(), mei.key, "")
	r.refused("401 bad_key", "GET "+bo.path, bo.key, "")

	var links []string
	for range 2 {
		r.ok("POST "+mei.path+"/settings", mei.key, `{"new_link":true}`)
		links = append(links, r.get(ren.path, ren.key).Get("invitation").Str)
	}
	for _, old := range []string{"", links[0]} {
		r.refused("403 bad_invitation", "POST "+mei.path+"/join", "", `{"name":"Bo","invitation":%q}`, old)
		r.refused("403 bad_invitation", "POST "+mei.path+"/join", "", `{"peek":true,"invitation":%q}`, old)
	}
	r.ok("POST "+mei.path+"/join", "", `{"name":"Aki","invitation":%q}`, links[1])
}

func ownership(r *rig) {
	mei := r.found("Mei")
	ren, yui := r.join(mei, "Ren"), r.join(mei, "Yui")
	r.refused("409 last_owner", "POST "+mei.own()+"/owner", mei.key, `{"on":false}`)
	ticket := r.ok("POST "+ren.own()+"/recover", mei.key, "")
	r.ok("POST "+yui.own()+"/owner", mei.key, `{"on":true}`)
	r.ok("POST "+mei.own()+"/owner", mei.key, `{"on":false}`)
	r.refused("403 not_owner", "POST "+mei.path+"/settings", mei.key, `{"name":"Mine"}`)
	r.refused("403 bad_ticket", "POST "+mei.path+"/claim", "", `{"ticket":%q}`, ticket.Get("ticket").Str)
	r.ok("DELETE "+yui.own(), yui.key, "")
	r.has(r.get(mei.path, ren.key), "members.#(owner==true)#.name", `["Mei"]`)
	r.ok("DELETE "+ren.own(), ren.key, "")
	r.ok("DELETE "+mei.own(), mei.key, "")
	r.refused("404 no_circle", "GET "+mei.path, mei.key, "")
}

func damagedCircle(r *rig) {
	mei := r.found("Mei")
	path, _ := r.open("", mei)
	store := r.store()
	_, err := store.Circles().Exec(r.Context(), `UPDATE circles SET data = $1`, []byte("damaged"))
	r.check(errors.Join(err, store.Close()))
	r.restart()
	r.refused("409 damaged_circle", "GET "+path, mei.key, "")
}

type store interface {
	runner.Store
	io.Closer
	Circles() circles.Store
}

// store stops the nodes, and opens their database. Close it.
func (r *rig) store() (opened store) {
	var err error
	if r.stop(); r.storage.Postgres != "" {
		opened, err = postgres.Open(r.Context(), r.storage.Postgres)
	} else {
		opened, err = sqlite.Open(r.Context(), r.storage.Data)
	}
	r.check(err)
	return opened
}

// everythingKept is all of a circle that is stored or logged, as text.
func (r *rig) everythingKept(id string) string {
	store, ctx := r.store(), r.Context()
	row, err := store.Circles().Load(ctx, id, 0)
	r.check(err)
	results, err := store.Circles().Results(ctx, circles.Range{Circle: id, Game: "toy", To: 1 << 60}, "", 100)
	r.check(err)
	kept := string(row.Data) + r.log.String()
	for _, result := range results {
		kept += string(result.Data)
	}
	tables, err := store.Circles().TableIDs(ctx)
	r.check(err)
	for _, each := range tables {
		entries, err := store.Entries(ctx, each, table.EveryMatch)
		r.check(err)
		deals, err := store.Deals(ctx, each, table.EveryMatch, table.WholeMatch)
		r.check(err)
		for _, entry := range entries {
			kept += string(entry.Data)
		}
		for _, deal := range deals {
			kept += string(deal.Data)
		}
	}
	if r.check(store.Close()); r.storage.Data != "" {
		file, err := os.ReadFile(filepath.Join(r.storage.Data, sqlite.FileName))
		r.check(err)
		kept += string(file)
	}
	return kept
}

func erasing(r *rig) {
	mei := r.found("Mei")
	gone, yui := r.join(mei, "Wilhelmina"), r.join(mei, "Yui")
	old, oldTokens := r.open("", gone, mei)
	r.ok("POST "+old+"/chat", oldTokens[0], `{"text":"my address is"}`)
	r.ok("POST "+old+"/chat", oldTokens[1], `{"text":"thank you"}`)
	r.finish(old, oldTokens)
	r.ok("POST "+old+"/seats", oldTokens[0], `{"seat":1,"occupant":"human"}`)
	r.ok("POST "+old+"/leave", oldTokens[0], "")
	r.ok("POST "+gone.path+"/call", gone.key, "")
	ticket := r.ok("POST "+yui.own()+"/recover", yui.key, "").Get("ticket").Str
	// The first table is now only in the store.
	r.restart()
	live, tokens := r.open("", gone, mei)
	r.ok("POST "+live+"/chat", tokens[0], `{"text":"my address is"}`)
	seated, watching := r.connect(live, tokens[0]), r.connect(live, tokens[1])

	r.ok("DELETE "+gone.own(), gone.key, "")
	seated.await("bad_token")
	watching.await(`"#2"`)
	r.has(r.get(live, mei.key), "[seats.0.name,seats.0.stand_in,host,chat.0.lines]", `["#2",true,1,[]]`)
	r.has(r.ledger(mei, ""), "totals.#.[name,points]", `[["#2",2],["Mei",-2]]`)
	r.has(r.get(old+"/record?match=1", yui.key), "players.#.name", `["#2","Mei"]`)
	r.has(r.get(mei.path, mei.key), "[members.#.name,news.0.name]", `[["Mei","Yui"],"#2"]`)
	kept := r.everythingKept(mei.circle)
	for _, secret := range []string{"Wilhelmina", "my address", mei.key, gone.key, tokens[0], tokens[1], ticket} {
		if strings.Contains(kept, secret) {
			r.Errorf("%q is still kept", secret)
		}
	}
	if !strings.Contains(kept, "thank you") {
		r.Error("another member's chat has gone too")
	}
}

func requestsCountOnce(r *rig) {
	var again []func()
	twice := func(route, key, fields string) response {
		r.Helper()
		body := fmt.Sprintf(`{%s"nonce":%q}`, fields, nonce())
		first := r.ok(route, key, "%s", body)
		again = append(again, func() {
			r.has(r.ok(route, key, "%s", body), "[id,member,key,ticket]", first.Get("[id,member,key,ticket]").Raw)
		})
		again[len(again)-1]()
		return first
	}
	mei := personIn(twice("POST /api/circles", "", `"name":"Fridays","owner":"Mei",`))
	ren := personIn(twice("POST "+mei.path+"/join", "", `"name":"Ren",`))
	twice("POST "+mei.path+"/claim", "", fmt.Sprintf(`"ticket":%q,`, twice("POST "+ren.own()+"/link", ren.key, "").Get("ticket").Str))
	twice("POST "+mei.path+"/call", ren.key, "")
	twice("POST "+mei.path+"/season", mei.key, `"name":"Spring",`)
	match := twice("POST "+mei.path+"/sheets", ren.key, fmt.Sprintf(`"game":"toy","players":[{"member":%q,"points":3},{"name":"Guest"}],`, ren.member))
	twice("POST "+mei.path+"/matches/"+match.Get("id").Str+"/void", mei.key, "")
	twice("POST "+mei.path+"/matches/"+match.Get("id").Str+"/void", mei.key, `"undo":true,`)
	path, _ := r.open("", mei)
	twice("POST "+path+"/stage", mei.key, "")
	twice("POST "+mei.path+"/settings", mei.key, `"new_link":true,`)
	before := r.get(ren.path, ren.key)
	r.restart()
	for i := range again {
		again[len(again)-1-i]()
	}
	r.has(r.get(ren.path, ren.key), "@this", before.Get("@this").Raw)
	r.has(before, "[devices,news.#.kind,seasons.#]", `[2,["linked","called"],1]`)
	r.has(r.ledger(ren, ""), "totals.#.points", "[3]")
	twice("DELETE "+ren.own(), ren.key, "")
}

func hangingUpIsNoFault(r *rig) {
	mei := r.found("Mei")
	path, _ := r.open("", mei)
	gone, hangUp := context.WithCancel(r.Context())
	hangUp()
	for _, route := range []string{mei.path, mei.path + "/ledger", path + "/record", "/api/codes/" + r.get(path, mei.key).Get("code").Str} {
		request := httptest.NewRequestWithContext(gone, http.MethodGet, route, nil)
		request.Header.Set("Authorization", "Bearer "+mei.key)
		r.nodes[0].ServeHTTP(httptest.NewRecorder(), request)
	}
	r.log.Lock()
	defer r.log.Unlock()
	if _, fault, logged := strings.Cut(r.log.String(), "level=ERROR"); logged {
		r.Errorf("the log has %.200s", fault)
	}
}

func houseRules(r *rig) {
	mei := r.found("Mei")
	r.refused("400 bad_option", "POST "+mei.path+"/settings", mei.key, `{"game":"toy","options":{"games":0}}`)
	r.refused("400 bad_circle", "POST "+mei.path+"/settings", mei.key, `{"zone":"Mars/Olympus"}`)
	r.ok("POST "+mei.path+"/settings", mei.key, `{"game":"toy","options":{"games":7}}`)
	r.ok("POST "+mei.path+"/settings", mei.key, `{"game":"yixing","options":{"hands":3}}`)
	path, tokens := r.open("", mei)
	r.has(r.get(path, mei.key), "options.games", "7")
	r.ok("POST "+path+"/settings", tokens[0], `{"game":"yixing"}`)
	r.has(r.get(path, mei.key), "options.hands", "3")
	path, _ = r.open(`,"options":{}`, mei)
	r.has(r.get(path, mei.key), "options.games", "2")
}

func bigScreenNeedsACode(r *rig) {
	mei := r.found("Mei")
	ren := r.join(mei, "Ren")
	path, _ := r.open("", mei, ren)
	r.dial(path, `{"stage":true}`).await("members_only")
	code := r.ok("POST "+path+"/stage", ren.key, "").Get("ticket").Str
	// Even if it does not say what it is.
	stage := r.dial(path, `{"token":%q}`, code)
	r.has(stage.await("snapshot"), "table.[seat,stages]", "[null,1]")
	r.refused("401 members_only", "POST "+path+"/join", code, `{}`)
	r.refused("401 bad_token", "POST "+path+"/chat", code, `{"text":"hi"}`)
	r.refused("401 members_only", "POST "+path+"/stage", code, "")
	r.ok("DELETE "+ren.own(), mei.key, "")
	stage.await("bad_token")
}

func deletingACircle(r *rig) {
	mei, kai := r.found("Mei"), r.found("Kai")
	path, tokens := r.open("", mei, r.join(mei, "Ren"))
	other, _ := r.open("", kai)
	r.finish(path, tokens)
	seated, listening := r.connect(path, tokens[0]), r.connect(mei.path, mei.key)
	r.ok("DELETE "+mei.path, mei.key, "")
	r.refused("404 no_circle", "GET "+mei.path, mei.key, "")
	r.refused("404 no_circle", "POST "+mei.path+"/join", "", `{"name":"Aki"}`)
	r.refused("404 no_table", "GET "+path+"/record", mei.key, "")
	r.refused("404 no_table", "GET "+path, tokens[0], "")
	seated.await("no_table")
	listening.await("no_circle")
	r.eventually("its table has left the store", func() bool {
		r.check(r.nodes[0].backend.runner.Recount(r.Context()))
		return r.nodes[0].Stored() == 1
	})
	r.get(other, kai.key)
	store := r.store()
	defer store.Close()
	if count, err := store.Circles().CountResults(r.Context(), mei.circle, "toy"); count > 0 || err != nil {
		r.Errorf("%d results are left: %v", count, err)
	}
}

func manyJoinAtOnce(r *rig) {
	mei := r.found("Mei")
	r.ok("POST "+mei.path+"/settings", mei.key, `{"approval":true}`)
	var joining sync.WaitGroup
	for range 8 {
		joining.Go(func() {
			for range circle.MostWaiting / 8 {
				r.call("POST "+mei.path+"/join", "", `{"name":"Ren"}`)
			}
		})
	}
	joining.Wait()
	r.has(r.get(mei.path, mei.key), "waiting.[#,199.name]", `[200,"Ren 200"]`)
	r.has(r.refused("409 circle_full", "POST "+mei.path+"/join", "", `{"name":"Ren"}`), "error.message", `"the limit on people who wait for approval is 200"`)
}

func repeatNeedsNoRoom(r *rig) {
	const create, setup = "POST /api/tables", `{"game":"toy","seats":["human","human"],"circle":%q,"nonce":%q}`
	mei, first := r.found("Mei"), nonce()
	id := r.ok(create, mei.key, setup, mei.circle, first).Get("id").Raw
	wantOnlyTheRepeat := func(full string) {
		r.refused(full, create, mei.key, setup, mei.circle, nonce())
		r.refused(full, create, mei.key, setup, mei.circle, "")
		r.refused("401 bad_key", create, "", setup, mei.circle, first)
		r.has(r.ok(create, mei.key, setup, mei.circle, first), "id", id)
	}
	for range circle.MostOpenTables - 1 {
		r.ok(create, mei.key, setup, mei.circle, "")
	}
	wantOnlyTheRepeat("409 circle_full")
	r.settings.Limits.Tables = circle.MostOpenTables
	r.restart()
	wantOnlyTheRepeat("429 too_many")
}
