package parlor_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/tidwall/gjson"

	"github.com/parlor/parlor"
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/game/plain"
	"github.com/parlor/parlor/internal/toy/pig"
)

type (
	rules      = game.Rules[pig.State, pig.Action, pig.Event, pig.View]
	definition = game.Definition[pig.State, pig.Action, pig.Event, pig.View]
	bot        = game.Bot[pig.Action, pig.View]
)

func named(name string, wrap func(pig.Rules) rules) parlor.Game {
	d := pig.Definition(wrap)
	d.Name = name
	return parlor.Define(d)
}

// site is another program's server, with Parlor under /play/.
type site struct {
	*testing.T
	url   string
	log   *bytes.Buffer
	close func()
}

func mount(t *testing.T, folder string, games ...parlor.Game) site {
	log := new(bytes.Buffer)
	tables, err := parlor.Open(t.Context(), parlor.Config{Data: folder, Log: slog.New(slog.NewTextHandler(log, nil))}, games...)
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(http.StripPrefix("/play", tables))
	s := site{t, server.URL + "/play/api/", log, func() {
		server.Close()
		if err := tables.Close(); err != nil {
			t.Error(err)
		}
	}}
	t.Cleanup(s.close)
	return s
}

// call posts a body, or with none gets.
func (s site) call(path, token string, body any) gjson.Result {
	s.Helper()
	method, data := http.MethodGet, []byte(nil)
	if body != nil {
		method = http.MethodPost
		data, _ = json.Marshal(body)
	}
	request, _ := http.NewRequestWithContext(s.Context(), method, s.url+path, bytes.NewReader(data))
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.Fatal(err)
	}
	defer response.Body.Close()
	data, _ = io.ReadAll(response.Body)
	return gjson.ParseBytes(data)
}

// sit opens a table with a person in the first seat, and so many bots.
func (s site) sit(name string, bots int) (path, token string) {
	seats := append([]string{"human"}, slices.Repeat([]string{"random"}, bots)...)
	path = "tables/" + s.call("tables", "", map[string]any{"game": name, "seats": seats, "pace": "instant"}).Get("id").Str
	return path, s.call(path+"/join", "", map[string]any{"name": "Ann"}).Get("token").Str
}

func (s site) act(path, token, action string) gjson.Result {
	return s.call(path+"/actions", token, map[string]any{"prompt": s.call(path, token, nil).Get("prompt.id").Int(), "action": action})
}

// finish lets the stand-in play the person's seat to the end.
func (s site) finish(path, token string) {
	s.Helper()
	s.call(path+"/stand-in", token, map[string]any{"seat": 0, "on": true})
	for s.call(path, token, nil).Get("status").Str == "playing" {
		time.Sleep(time.Millisecond)
	}
}

// Each roll after a restart must come from the dice that the record is checked against.
func TestABareGameOutlastsRestartsAndVerifies(t *testing.T) {
	folder, only := t.TempDir(), named("pig", nil)
	s := mount(t, folder, only)
	if info := s.call("games", "", nil); info.Get("#").Int() != 1 || info.Get("0.bots").Raw != `["random"]` || info.Get("0.stand_in").Str != "random" {
		t.Fatalf("the games are %s", info)
	}
	path, token := s.sit("pig", 19)
	if refusal := s.act(path, token, "cheat"); refusal.Get("error.code").Str != game.IllegalAction {
		t.Errorf("an illegal action got %s", refusal)
	}
	for round := range 3 {
		s.act(path, token, "roll")
		// Enough changes of the room bring a checkpoint, which is the other way that a table loads.
		for n := range 12 * (round % 2) {
			s.call(path+"/name", token, map[string]any{"name": strings.Repeat("A", n+1)})
		}
		s.close()
		s = mount(t, folder, only)
	}
	s.finish(path, token)
	record := s.call(path+"/record", "", nil)
	dice := record.Get("deals.0.steps.#.events.0.die").Raw
	if verdict := s.call("records/verify", "", json.RawMessage(record.Raw)); verdict.Get("scores.#").Int() != 20 {
		t.Fatalf("the record with the dice %s got %s", dice, verdict)
	}
	loaded := strings.Replace(record.Raw, `"die":`, `"die":1`, 1)
	if verdict := s.call("records/verify", "", json.RawMessage(loaded)); verdict.Get("error.code").Str != "altered_record" {
		t.Errorf("a changed roll got %s", verdict)
	}
}

func TestAViewThatAliasesTheStateStillReachesItsSocket(t *testing.T) {
	d := pig.Definition(func(r pig.Rules) rules { return pig.Aliasing{Rules: r} })
	d.Screen = &plain.Screen[pig.View]{Scene: func(view *pig.View) plain.Scene { return plain.Scene{Status: plain.Say("{0}", view.Totals)} }}
	s := mount(t, t.TempDir(), parlor.Define(d))
	path, token := s.sit("pig", 19)
	socket, _, err := websocket.Dial(t.Context(), s.url+path+"/socket", nil) //nolint:bodyclose // The library closes it.
	if err != nil {
		t.Fatal(err)
	}
	defer socket.CloseNow() //nolint:errcheck // The test is over.
	err = socket.Write(t.Context(), websocket.MessageText, []byte(`{"type":"hello"}`))
	_, greeting, readErr := socket.Read(t.Context())
	held := []byte(gjson.GetBytes(greeting, "table").Raw)
	s.finish(path, token)
	for err = cmp.Or(err, readErr); err == nil && gjson.GetBytes(held, "status").Str != "over"; {
		_, update, readErr := socket.Read(t.Context())
		patch, decodeErr := jsonpatch.DecodePatch([]byte(gjson.GetBytes(update, "patch").Raw))
		held, err = patch.Apply(held)
		err = cmp.Or(readErr, decodeErr, err)
	}
	want := s.call(path, "", nil)
	if err != nil || gjson.GetBytes(held, "view.totals").Raw != want.Get("view.totals").Raw ||
		gjson.GetBytes(held, "scene.status.args.0").Str != strings.ReplaceAll(want.Get("view.totals").Raw, ",", " ") {
		t.Errorf("the socket was told %s, and not %s: %v", held, want, err)
	}
}

func TestAFaultyGameStopsNoOtherTable(t *testing.T) {
	s := mount(t, t.TempDir(), named("sound", nil),
		named("panicking", func(r pig.Rules) rules { return pig.Panicking{Rules: r} }),
		named("endless", func(r pig.Rules) rules { return pig.Endless{Rules: r} }))
	sound, soundToken := s.sit("sound", 1)
	for _, name := range []string{"panicking", "endless"} {
		path, token := s.sit(name, 1)
		if reply := s.act(path, token, "roll"); reply.Get("error.code").Str != "table_stopped" {
			t.Errorf("%s answered %s", name, reply)
		}
	}
	if s.finish(sound, soundToken); s.call(sound, "", nil).Get("status").Str != "over" {
		t.Error("the sound table did not finish")
	}
	s.close()
	for _, want := range []string{"a bug in the game", "the game endless has taken"} {
		if !strings.Contains(s.log.String(), want) {
			t.Errorf("the log lacks %q", want)
		}
	}
}

func TestAGameThatRefusesFourSeatsIsListed(t *testing.T) {
	odd := pig.Definition(nil)
	odd.MinSeats, odd.MaxSeats = 3, 7
	odd.New = func(seats int, _ game.Options) (rules, error) {
		if seats%2 == 0 {
			return nil, game.Refuse(game.BadSeats, "it needs an odd number of seats")
		}
		return pig.Rules{Seats: seats}, nil
	}
	if info := mount(t, t.TempDir(), parlor.Define(odd)).call("games", "", nil); info.Get("0.seats").Int() != 3 {
		t.Errorf("the games are %s", info)
	}
}

// forgetful deals something that its JSON leaves out.
type forgetful struct{ pig.Rules }

func (forgetful) Deal(_ *pig.State, _ *game.Dice, out []pig.Event) []pig.Event {
	return append(out, pig.Event{Bonuses: []int{}})
}

func TestABadDefinitionIsNamedAtTheStart(t *testing.T) {
	offering := func(option ...game.Option) func(*definition) {
		return func(d *definition) { d.Options = func(int) []game.Option { return option } }
	}
	random := game.Random[pig.Action, pig.View]{}
	for want, spoil := range map[string]func(*definition){
		`"Pig!": its Name must be`:         func(d *definition) { d.Name = "Pig!" },
		"from 1 to 64, not 2 and 65":       func(d *definition) { d.MaxSeats = 65 },
		"not 0 and 20":                     func(d *definition) { d.MinSeats = 0 },
		"New is not set":                   func(d *definition) { d.New = nil },
		"New returns no rules":             func(d *definition) { *d = pig.Definition(func(pig.Rules) rules { return nil }) },
		"the game pig: panic: not written": func(d *definition) { *d = pig.Definition(func(pig.Rules) rules { panic("not written") }) },
		"are its fields exported?":         func(d *definition) { *d = pig.Definition(func(r pig.Rules) rules { return forgetful{r} }) },
		"Scores gives 5 numbers for 2":     func(d *definition) { *d = pig.Definition(func(pig.Rules) rules { return pig.Rules{Seats: 5} }) },
		`"easy" has no Strategy`:           func(d *definition) { d.Bots = []bot{{Name: "easy"}} },
		`cannot be named "human"`:          func(d *definition) { d.Bots = []bot{{Name: "human", Strategy: random}} },
		`two bots are named "easy"`:        func(d *definition) { d.Bots = slices.Repeat([]bot{{Name: "easy", Strategy: random}}, 2) },
		`StandIn is "normal"`:              func(d *definition) { d.StandIn = "normal" },
		"not float64":                      offering(game.Option{Name: "goal", Default: 1.5}),
		"from 0 to 0, not 100":             offering(game.Option{Name: "goal", Default: 100}),
		"a name of its own":                offering(game.Option{Name: "a", Default: true}, game.Option{Name: "a", Default: true}),
		`the language "cn"`: func(d *definition) {
			d.Screen = &plain.Screen[pig.View]{Translations: map[string]map[string]string{"cn": {}}}
		},
	} {
		d := pig.Definition(nil)
		spoil(&d)
		wantRefused(t, want, parlor.Config{Data: t.TempDir()}, parlor.Define(d))
	}
	sound := named("pig", nil)
	wantRefused(t, "has no games", parlor.Config{Data: t.TempDir()})
	wantRefused(t, `two games are named "pig"`, parlor.Config{Data: t.TempDir()}, sound, sound)
	wantRefused(t, "not made by parlor.Define", parlor.Config{Data: t.TempDir()}, parlor.Game{})
	wantRefused(t, "either Data, or both", parlor.Config{}, sound)
	wantRefused(t, "NATS must be a URL", parlor.Config{Postgres: "postgres://127.0.0.1/parlor", NATS: "bus"}, sound)
	wantRefused(t, "PublicURL must be an address", parlor.Config{Data: t.TempDir(), PublicURL: "parlor.example"}, sound)
}

func wantRefused(t *testing.T, want string, config parlor.Config, games ...parlor.Game) {
	t.Helper()
	if _, err := parlor.Open(t.Context(), config, games...); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %.200v, want %q", err, want)
	}
}
