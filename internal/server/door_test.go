//go:build unix

package server

import (
	"testing"

	"github.com/parlor/parlor/internal/server/httpapi"
)

func TestTablesWithNoCircle(t *testing.T) {
	onBoth(t, map[string]func(*rig){
		"the host recovers a seat": hostRecoversASeat,
		"a total waits for a name": totalWaitsForAName,
		"the door":                 tableDoor,
		"the host deletes":         hostDeletes,
		"the server's key":         serversKey,
	})
}

const plainSetup = `{"game":"toy","pace":"instant","seats":["human","human"],"autostart":false}`

func (r *rig) openPlain() (path string, tokens []string) {
	path = "/api/tables/" + r.ok("POST /api/tables", "", plainSetup).Get("id").Str
	for _, name := range []string{"Mei", "Ren"} {
		tokens = append(tokens, r.ok("POST "+path+"/join", "", `{"name":%q}`, name).Get("token").Str)
	}
	return path, tokens
}

func hostRecoversASeat(r *rig) {
	path, tokens := r.openPlain()
	r.ok("POST "+path+"/start", tokens[0], "")
	r.finish(path, tokens)
	r.ok("POST "+path+"/start", tokens[0], "")
	r.refused("403 not_host", "POST "+path+"/recover", tokens[1], `{"seat":0}`)
	r.refused("400 bad_seat", "POST "+path+"/recover", tokens[0], `{"seat":0}`)
	ticket := r.ok("POST "+path+"/recover", tokens[0], `{"seat":1}`).Get("ticket").Str
	old := r.connect(path, tokens[1])
	r.refused("409 still_connected", "POST "+path+"/recover", tokens[0], `{"seat":1}`)
	r.refused("409 still_connected", "POST "+path+"/claim", "", `{"ticket":%q}`, ticket)
	_ = old.CloseNow()
	r.eventually("Ren is away", func() bool { return !r.get(path, "").Get("seats.1.present").Bool() })
	token := r.ok("POST "+path+"/claim", "", `{"ticket":%q}`, ticket).Get("token").Str
	r.has(r.get(path, token), "[seat,seats.1.total,chat.0.lines.0.notice,chat.0.lines.0.name]", `[1,-2,"recovered","Ren"]`)
	r.has(r.refused("401 bad_token", "GET "+path, tokens[1], ""), "error.details", `{"by":"Mei","why":"recovered"}`)
}

func totalWaitsForAName(r *rig) {
	path, tokens := r.openPlain()
	r.ok("POST "+path+"/start", tokens[0], "")
	r.finish(path, tokens)
	r.ok("POST "+path+"/seats", tokens[0], `{"seat":1,"occupant":"human"}`)
	r.ok("POST "+path+"/join", "", `{"name":"ren"}`)
	r.has(r.get(path, ""), "seats.#.total", "[2,-2]")
}

func tableDoor(r *rig) {
	path, tokens := r.openPlain()
	r.connect(path, tokens[1])
	r.ok("POST "+path+"/seats", tokens[0], `{"seat":1,"occupant":"human"}`)
	r.restart()
	r.has(r.get(path, ""), "barred", `["Ren"]`)
	r.refused("403 barred", "POST "+path+"/join", "", `{"name":"REN"}`)
	r.refused("403 barred", "POST "+path+"/join", tokens[1], `{"name":"Someone else"}`)
	r.refused("403 barred", "POST "+path+"/ask", "", `{"name":"Ren"}`)
	r.ok("POST "+path+"/readmit", tokens[0], `{"name":"Ren"}`)
	r.ok("POST "+path+"/lock", tokens[0], `{"on":true}`)
	r.refused("403 table_locked", "POST "+path+"/join", "", `{"name":"Aki"}`)
	r.ok("POST "+path+"/lock", tokens[0], `{"on":false}`)
	r.ok("POST "+path+"/leave", r.ok("POST "+path+"/join", tokens[1], `{"name":"Ren"}`).Get("token").Str, "")

	// A name that the table gave bars nobody.
	r.connect(path, r.ok("POST "+path+"/join", "", `{}`).Get("token").Str)
	r.ok("POST "+path+"/seats", tokens[0], `{"seat":1,"occupant":"human"}`)
	r.ok("POST "+path+"/leave", r.ok("POST "+path+"/join", "", `{}`).Get("token").Str, "")

	// The last one out leaves the door open.
	r.ok("POST "+path+"/lock", tokens[0], `{"on":true}`)
	r.ok("POST "+path+"/leave", tokens[0], "")
	r.ok("POST "+path+"/join", "", `{"name":"Aki"}`)
}

func hostDeletes(r *rig) {
	path, tokens := r.openPlain()
	code, seated := r.get(path, "").Get("code").Str, r.connect(path, tokens[1])
	r.refused("401 bad_token", "DELETE "+path, "", "")
	r.refused("403 not_host", "DELETE "+path, tokens[1], "")
	r.ok("DELETE "+path, tokens[0], "")
	seated.await("no_table")
	for _, route := range []string{"GET " + path, "GET " + path, "DELETE " + path, "GET " + path + "/record", "GET /api/codes/" + code} {
		r.refused("404 no_table", route, tokens[0], "")
	}
}

func serversKey(r *rig) {
	r.settings = Settings{CreateKey: "open-sesame", Limits: httpapi.DefaultLimits}
	r.settings.Limits.Circles = 1
	r.restart()
	for _, key := range []string{"", "open-sesam"} {
		r.refused("401 needs_key", "POST /api/tables", key, plainSetup)
		r.refused("401 needs_key", "POST /api/circles", key, `{"name":"Fridays","owner":"Mei"}`)
	}
	r.ok("POST /api/tables/"+r.ok("POST /api/tables", "open-sesame", plainSetup).Get("id").Str+"/join", "", `{"name":"Mei"}`)
	founding := nonce()
	found := func() person {
		return personIn(r.ok("POST /api/circles", "open-sesame", `{"name":"Fridays","owner":"Mei","nonce":%q}`, founding))
	}
	mei := found()
	if again := found(); again != mei {
		r.Errorf("the founding that filled the server gave %v, and then %v", mei, again)
	}
	r.open("", r.join(mei, "Ren"))
	r.refused("401 needs_key", "POST /api/tables", mei.key, plainSetup)
	r.refused("409 circle_full", "POST /api/circles", "open-sesame", `{"name":"More","owner":"Mei"}`)
}
