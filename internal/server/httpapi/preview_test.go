package httpapi

import (
	"html"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/web"
)

// fetchPreview asks the built page, mounted under a prefix, as a chat app does.
func fetchPreview(p previews, prefix, address string, headers ...string) *httptest.ResponseRecorder {
	served := newPage(web.Files(), nil, p)
	request, got := httptest.NewRequest(http.MethodGet, address, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	http.StripPrefix(prefix, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _ = served.serve(w, r) })).ServeHTTP(got, request)
	return got
}

func tagIn(page *httptest.ResponseRecorder, property string) string {
	found := regexp.MustCompile(`<meta property="og:` + property + `" content="([^"<>]*)" />`).FindStringSubmatch(page.Body.String())
	if found == nil {
		return ""
	}
	return html.UnescapeString(found[1])
}

func TestAPreviewNamesTheGameInTheInvitersLanguage(t *testing.T) {
	p := newPreviews(web.Files(), games, "")
	p.games["dice"] = &engine.Words{Title: "title", Translations: map[string]map[string]string{
		"en": {"title": `"Dice" <b>& $1`}, "ja": {"title": "サイコロ"},
	}}
	for _, c := range []struct{ query, title, picture string }{
		{"game=yixing&lang=zh", "来一起玩宜兴麻将", "yixing"},
		{"game=outliar&lang=ja&from=groupmessage", "アウトライアーで遊ぼう", "outliar"},
		{"game=yixing&lang=zh?from=groupmessage", "来一起玩宜兴麻将", "yixing"},
		{"game=disland&lang=fr", "Join me for D-Island", "disland"},
		{"game=dice&lang=ja", "サイコロで遊ぼう", "parlor"},
		{"game=dice&lang=zh", `来一起玩"Dice" <b>& $1`, "parlor"},
		{"game=toy", "Join me for toy", "parlor"},
		{"game=%22%3E%3Cscript%3E&lang=ja", "お茶の間", "parlor"},
		{"", "Parlor", "parlor"},
	} {
		got := fetchPreview(p, "", "/?"+c.query)
		title, picture := tagIn(got, "title"), tagIn(got, "image")
		if title != c.title || picture != "http://example.com/previews/"+c.picture+".jpg" {
			t.Errorf("%q shows %q and %s", c.query, title, picture)
		}
		if page := got.Body.String(); !strings.Contains(page, "<title>"+html.EscapeString(c.title)) || tagIn(got, "url") != "" {
			t.Errorf("%q is %s", c.query, page)
		}
		if file := fetchPreview(p, "", picture); file.Header().Get("Content-Type") != "image/jpeg" || file.Body.Len() > 50_000 {
			t.Errorf("%s has %d bytes and %v", picture, file.Body.Len(), file.Header())
		}
	}
}

func TestAPreviewsPictureIsWhereTheAskerCanReachIt(t *testing.T) {
	for _, c := range []struct{ inviteURL, prefix, address, proto, want string }{
		{"", "/play", "/play/", "", "http://example.com/play/"},
		{"", "/play", "https://club.example/play/index.html", "", "https://club.example/play/"},
		{"", "/游戏", "/%E6%B8%B8%E6%88%8F/", "https", "https://example.com/%E6%B8%B8%E6%88%8F/"},
		{"https://club.example/play", "", "http://parlor:8080/", "", "https://club.example/play/"},
		{"https://192.168.1.5/play", "", "http://192.168.1.5/", "", "https://192.168.1.5/play/"},
		{"http://192.168.1.5:8080", "", "http://tunnel.example/", "https", "https://tunnel.example/"},
	} {
		got := fetchPreview(newPreviews(web.Files(), games, c.inviteURL), c.prefix, c.address+"?game=yixing", "X-Forwarded-Proto", c.proto)
		if picture := tagIn(got, "image"); picture != c.want+"previews/yixing.jpg" {
			t.Errorf("%+v has the picture %s", c, picture)
		}
	}
}

func TestEachPreviewIsCachedAsItself(t *testing.T) {
	p := newPreviews(web.Files(), games, "")
	plain, invited := fetchPreview(p, "", "/"), fetchPreview(p, "", "/?game=yixing&lang=zh")
	for tag, want := range map[string]int{plain.Header().Get("ETag"): 200, invited.Header().Get("ETag"): 304} {
		if got := fetchPreview(p, "", "/?game=yixing&lang=zh", "If-None-Match", tag).Code; got != want {
			t.Errorf("%s gets %d, want %d", tag, got, want)
		}
	}
	for _, name := range []string{"Content-Security-Policy", "Referrer-Policy"} {
		if got := invited.Header().Get(name); got == "" || got != plain.Header().Get(name) {
			t.Errorf("an invitation's %s is %q", name, got)
		}
	}
}

func TestAnInvitationThatAChatAppEscapedLeadsToItsTable(t *testing.T) {
	const invitation = "http://example.com/play/?game=yixing&lang=zh"
	for _, tail := range []string{"%23/t/abc", "%23%2Ft%2Fabc", "%2523/t/abc", "%2523%252Ft%252Fabc"} {
		from, _ := url.Parse(invitation + tail)
		to, err := from.Parse(fetchPreview(previews{}, "/play", from.String()).Header().Get("Location"))
		if err != nil || to.Fragment != "/t/abc" || !strings.HasPrefix(to.String(), invitation+"#") {
			t.Errorf("%s leads to %v, %v", tail, to, err)
		}
	}
	if got := fetchPreview(previews{}, "", "/?back=%23/elsewhere").Code; got != http.StatusOK {
		t.Errorf("another query gets %d", got)
	}
}
