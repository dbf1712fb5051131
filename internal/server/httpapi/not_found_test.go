package httpapi

import (
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
)

func TestAnAddressThatAChatAppEscapedLeadsToItsScreen(t *testing.T) {
	r := start(t)
	r.Client().CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	for path, want := range map[string]string{
		"/%23/t/abc":                        "#/t/abc",
		"/%23%2Ft%2Fabc":                    "#/t/abc",
		"/%2523/t/abc/move/0f":              "#/t/abc/move/0f",
		"/%23/tools/outliar/dealer?a=b%26c": "#/tools/outliar/dealer?a=b%26c",
	} {
		// As a browser follows it, behind a proxy that serves Parlor under a prefix.
		from, _ := url.Parse("http://parlor.example/games" + path)
		to, err := from.Parse(r.want(http.StatusFound, "GET "+path, "", "").header.Get("Location"))
		if err != nil || to.String() != "http://parlor.example/games/"+want {
			t.Errorf("%s leads to %v, %v", path, to, err)
		}
	}
	if got := r.want(404, "GET /no/such/page", "", ""); !strings.Contains(got.text, `<a href="../../">`) {
		t.Errorf("a person is shown %s", got.text)
	}
	if got := r.want(404, "GET /api/nothing", "", ""); got.Get("error.code").Str != noRoute {
		t.Errorf("a program is told %s", got.text)
	}
}

func TestACodeIsFoundAmidWhatIsPastedWithIt(t *testing.T) {
	r := start(t)
	path, _ := r.seat(twoPeople)
	code := r.want(200, "GET "+path, "", "").Get("code").Str
	for _, form := range []string{"CODE。", "“CODE”", "房间号：CODE，快来", "Join me for Mahjong! Table code CODE, please"} {
		typed := strings.Replace(form, "CODE", code, 1)
		if id := r.want(200, "GET /api/codes/"+url.PathEscape(typed), "", "").Get("id").Str; "/api/tables/"+id != path {
			t.Errorf("%s finds %s", typed, id)
		}
	}
	r.want(400, "GET /api/codes/"+code+"%20"+code, "", "")
}

func TestASetUpThatIsSentAgainMakesOneTable(t *testing.T) {
	r := start(t)
	setup := strings.Replace(twoPeople, "{", `{"nonce":"`+strings.Repeat("n", 32)+`",`, 1)
	ids := make([]string, 4)
	var senders sync.WaitGroup
	for i := range ids {
		senders.Go(func() { ids[i] = r.call("POST /api/tables", "", setup).Get("id").Str })
	}
	senders.Wait()
	r.want(200, "POST /api/tables/"+ids[0]+"/join", "", `{"name":"Mei"}`)
	for _, id := range append(ids, r.want(201, "POST /api/tables", "", setup).Get("id").Str) {
		if got := r.want(200, "GET /api/tables/"+id, "", ""); got.Get("seats.0.name").Str != "Mei" {
			t.Errorf("%s is another table: %s", id, got.text)
		}
	}
	r.want(400, "POST /api/tables", "", strings.Replace(twoPeople, "{", `{"nonce":"1",`, 1))
}
