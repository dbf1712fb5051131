package table_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/table"
)

func (r *rig) give(key table.Key, name, body string) (string, error) {
	order, err := table.ReadOrder(name, func(into any) error { return json.Unmarshal([]byte(body), into) })
	if err != nil {
		r.Fatal(err)
	}
	reply, err := order.Give(r.Table, key, r.now)
	return string(asJSON(reply)), err
}

// Each order is sent again after every later one, through restarts and a new match.
func TestEveryOrderCountsOnce(t *testing.T) {
	setup := toySetup(table.PaceInstant, table.Human, table.Human, table.Human, "random")
	setup.Game, setup.Autostart = "talking", new(false)
	r := open(t, setup)
	r.join("Mei")
	r.join("Ren")
	type sent struct {
		key               table.Key
		name, body, reply string
	}
	var all []sent
	names := map[string]bool{}
	send := func(key table.Key, name, fields string) string {
		body := fmt.Sprintf(`{%s"nonce": "%032d"}`, fields, len(all))
		reply, err := r.give(key, name, body)
		r.ok(err)
		all, names[name] = append(all, sent{key, name, body, reply}), true
		r.restart()
		for _, earlier := range all {
			again, err := r.give(earlier.key, earlier.name, earlier.body)
			if r.unchanged(err); again != earlier.reply && earlier.name != "join" {
				t.Fatalf("%s was answered with %s, and then with %s", earlier.name, earlier.reply, again)
			}
		}
		return reply
	}
	mei, ren := r.keys[0], r.keys[1]
	send(mei, "chat", `"text": "hi",`)
	send(mei, "chat", `"text": "hi",`)
	send(mei, "name", `"name": "May",`)
	send(mei, "name", `"name": "Mei",`)
	send(mei, "face", `"face": "ox",`)
	send(mei, "face", `"face": "pig",`)
	send(mei, "react", `"reaction": "tea",`)
	send(table.Nobody, "ask", `"name": "Aki",`)
	send(ren, "leave", ``)
	var aki table.Joined
	r.ok(json.Unmarshal([]byte(send(table.Nobody, "join", `"name": "Aki",`)), &aki))
	joining := all[len(all)-1].body
	send(mei, "seats", `"seat": 2, "swap_with": 3,`)
	send(mei, "settings", `"seats": 3,`)
	send(mei, "lock", `"on": true,`)
	send(mei, "lock", `"on": false,`)
	send(mei, "readmit", `"name": "Ren",`)
	send(mei, "start", ``)
	send(mei, "recover", `"seat": 1,`)
	send(mei, "say", `"statement": "hello",`)
	prompt := r.see(0).Prompt
	send(mei, "actions", fmt.Sprintf(`"prompt": %d, "action": %q,`, prompt.ID, prompt.Legal[0]))
	send(mei, "stand-in", `"seat": 0, "on": true,`)
	send(mei, "stand-in", `"seat": 0, "on": false,`)
	send(mei, "end", ``)
	send(mei, "start", ``)
	ticket := send(table.KeyOf(aki.Token), "transfer", ``)
	// These two could only be repeated with the token that the claim ends.
	all = slices.DeleteFunc(all, func(s sent) bool { return s.name == "transfer" || s.name == "join" })
	send(table.Nobody, "claim", strings.Trim(ticket, "{}")+",")

	_, err := r.give(table.Nobody, "join", joining)
	r.refused(table.BadToken, err)
	for n := range table.KeptNonces {
		_, err = r.give(table.Nobody, "ask", fmt.Sprintf(`{"name": "%d", "nonce": "%d"}`, n, n))
		r.ok(err)
	}
	_, err = r.give(mei, all[0].name, all[0].body)
	r.unchanged(err)
	if lines := r.see(0).Chat[0].Lines; len(lines) != 2 {
		t.Errorf("the chat is %v, want two lines", lines)
	}
	// The server's tests try these two: one needs a circle, and the other leaves no table to ask again.
	names["stage"], names[table.Deletion] = true, true
	if got, want := slices.Sorted(maps.Keys(names)), slices.Sorted(table.OrderNames()); !slices.Equal(got, want) {
		t.Errorf("tried %v, and the orders are %v", got, want)
	}
}

func TestARefusedOrderLeavesItsNonceFree(t *testing.T) {
	r := seated(t, 2)
	_, err := r.give(r.keys[0], "chat", `{"text": "", "nonce": "n"}`)
	r.refused(table.BadChat, err)
	for _, key := range []table.Key{r.keys[0], r.keys[1]} {
		_, err = r.give(key, "chat", `{"text": "hi", "nonce": "n"}`)
		r.ok(err)
	}
	if lines := r.see(0).Chat[0].Lines; len(lines) != 2 {
		t.Errorf("the chat is %v, want a line from each seat", lines)
	}
}
