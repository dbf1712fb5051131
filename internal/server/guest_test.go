//go:build unix

package server

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/parlor/parlor/internal/guest"
	"github.com/parlor/parlor/internal/program"
)

// TestMain is also the outside bot, when called with "bot" and a file for the results that it is told.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "bot" {
		m.Run()
		return
	}
	results, err := os.Create(os.Args[2])
	lines := bufio.NewScanner(os.Stdin)
	for lines.Buffer(nil, 1<<20); err == nil && lines.Scan(); {
		if line := gjson.Parse(lines.Text()); line.Get("result").Exists() {
			fmt.Fprintln(results, line.Get("result.points"))
		} else {
			fmt.Printf(`{"action":%s,"say":[%s],"results":true}`+"\n", line.Get("legal.0").Raw, line.Get("talk.legal.0").Raw)
		}
	}
}

type visited struct {
	guest.End
	err error
}

// send seats a bot, and waits until it is present. It reaches whichever node is up, as through a balancer.
func (r *rig) send(ctx context.Context, path, bot string, seat int, node *atomic.Pointer[string]) <-chan visited {
	r.Helper()
	front := httptest.NewServer(&httputil.ReverseProxy{
		ErrorHandler: func(w http.ResponseWriter, _ *http.Request, _ error) { w.WriteHeader(http.StatusBadGateway) },
		Rewrite: func(request *httputil.ProxyRequest) {
			to, _ := url.Parse(*node.Load())
			request.SetURL(to)
		},
	})
	r.Cleanup(front.Close)
	visit := guest.Visit{
		Table: front.URL + path, Bot: bot, Name: "Pip", Patience: program.Patience{First: time.Minute, Later: time.Minute},
		Persistence: time.Minute, Matches: 1, Notes: r.Output(),
	}
	done := make(chan visited, 1)
	go func() {
		var seen visited
		visit.OnEnd = func(end guest.End) error { seen.End = end; return nil }
		seen.err = visit.Play(ctx)
		done <- seen
	}()
	r.eventually("the bot is present", func() bool { return r.get(path, "").Get(fmt.Sprint("seats.", seat, ".present")).Bool() })
	return done
}

func (r *rig) anyNode() *atomic.Pointer[string] {
	node := new(atomic.Pointer[string])
	node.Store(new(r.url()))
	return node
}

func outsideBot(results string) string { return fmt.Sprintf("exec:'%s' bot '%s'", os.Args[0], results) }

func TestJoinedBots(t *testing.T) {
	onBoth(t, map[string]func(*rig){
		"play a match through a restart": func(r *rig) {
			path := "/api/tables/" + r.ok("POST /api/tables", "",
				`{"game":"outliar","pace":"instant","seats":["human","human","human","easy"],"options":{"games":2}}`).Get("id").Str
			node, results := r.anyNode(), filepath.Join(r.TempDir(), "results")
			outside, own := r.send(r.Context(), path, outsideBot(results), 0, node), r.send(r.Context(), path, "normal", 1, node)
			r.has(r.get(path, ""), "[host,seats.#.bot,seats.#.name]", `[null,["program","normal","","easy"],["Pip","Pip 2","",""]]`)
			token := r.ok("POST "+path+"/join", "", `{"name":"Me"}`).Get("token").Str
			r.has(r.get(path, ""), "[host,status]", `[2,"playing"]`)
			r.refused("400 bad_seat", "POST "+path+"/recover", token, `{"seat":0}`)

			r.restart()
			node.Store(new(r.url()))
			r.eventually("both are back", func() bool { return r.get(path, "").Get("seats.#.present").Raw == "[true,true,false,false]" })
			r.ok("POST "+path+"/stand-in", token, `{"seat":2,"on":true}`)
			first, second := <-outside, <-own
			r.check(errors.Join(first.err, second.err))
			r.has(r.get(path, ""), "[status,seats.#.left]", `["over",[true,true,false,false]]`)

			played := r.get(path+"/record", "")
			r.has(played, "players.0", `{"name":"Pip","bot":"program"}`)
			r.has(played, "deals.#.steps.#(seat==0)#.by|@flatten", `[]`)
			told, _ := os.ReadFile(results)
			points := gjson.Parse("[" + strings.Join(strings.Fields(string(told)), ",") + "]").Array()
			if score := played.Get("scores.0").Num; len(points) != 2 || points[0].Num+points[1].Num != score || first.Scores[0] != score || second.Seat != 1 {
				r.Errorf("the match gave %v; the bots saw %+v and %+v, and one was told %v", score, first, second, points)
			}
			if !played.Get("deals.1.talk.#(seat==0)").Exists() {
				r.Error("the program said nothing in", played.Get("deals.#.talk"))
			}
		},
		"leave when stopped, and stop when removed": func(r *rig) {
			path := "/api/tables/" + r.ok("POST /api/tables", "", `{"game":"outliar","seats":["human","human","human","human"]}`).Get("id").Str
			token := r.ok("POST "+path+"/join", "", `{"name":"Me"}`).Get("token").Str
			ctx, interrupt := context.WithCancel(r.Context())
			stopped, removed := r.send(ctx, path, "easy", 1, r.anyNode()), r.send(r.Context(), path, "easy", 2, r.anyNode())
			interrupt()
			<-stopped
			r.ok("POST "+path+"/leave", token, "")
			r.has(r.get(path, ""), "[host,seats.#.name]", `[null,["","","Pip 2",""]]`)
			token = r.ok("POST "+path+"/join", "", `{"name":"Me"}`).Get("token").Str
			r.ok("POST "+path+"/seats", token, `{"seat":2,"occupant":"human"}`)
			if err := (<-removed).err; err == nil || !strings.Contains(err.Error(), "the seat is lost") {
				r.Errorf("a removed bot ended with %v", err)
			}
			dead := guest.Visit{Table: r.url() + path, Bot: "exec:false", Notes: r.Output()}
			if err := dead.Play(r.Context()); err == nil || !strings.Contains(err.Error(), "crashed or quit") {
				r.Errorf("a program that died in the lobby ended with %v", err)
			}
			r.has(r.get(path, ""), "seats.#.name", `["Me","","",""]`)
			r.refused("400 unknown_bot", "POST "+path+"/join", "", `{"bot":"genius"}`)
			owner := r.found("Ann")
			private, _ := r.open("", owner)
			r.refused("401 members_only", "POST "+private+"/join", r.join(owner, "Bo").key, `{"bot":"program"}`)
		},
	})
}
