package httpapi

import (
	"cmp"
	"encoding/json"
	"fmt"
	"html"
	"io/fs"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"strings"

	"github.com/parlor/parlor/internal/engine"
)

// previews gives index.html the Open Graph tags from which a chat app draws a link. An invitation is
// "?game=NAME&lang=LANGUAGE#/t/ID", so a preview knows no table, and is the same for every table of a game.
type previews struct {
	// words is by language, and games by name.
	words     map[string]previewWords
	games     map[string]*engine.Words
	inviteURL string
}

// previewWords is one language of previews/words.json, which the page's build writes.
type previewWords struct {
	Tag         string `json:"tag"`
	Locale      string `json:"locale"`
	Name        string `json:"name"`
	Description string `json:"description"`
	// Invitation is a title that holds "{game}", and Joining the line under it.
	Invitation string `json:"invitation"`
	Joining    string `json:"joining"`
	// Games has the titles of those with a screen and a picture of their own.
	Games map[string]string `json:"games"`
}

func newPreviews(files fs.FS, catalog engine.Catalog, inviteURL string) previews {
	p := previews{games: map[string]*engine.Words{}, inviteURL: inviteURL}
	// A page without the file has no previews.
	data, _ := fs.ReadFile(files, "previews/words.json")
	_ = json.Unmarshal(data, &p.words)
	for _, g := range catalog {
		info, _ := g.Describe(0)
		p.games[g.Name()] = cmp.Or(info.Words, &engine.Words{})
	}
	return p
}

var (
	htmlTag        = regexp.MustCompile(`<html[^>]*>`)
	titleTag       = regexp.MustCompile(`<title>.*</title>`)
	descriptionTag = regexp.MustCompile(`<meta name="description"[^>]*>`)
	// leadingWord leaves out whatever a chat app wrote after a value.
	leadingWord = regexp.MustCompile(`^[a-z]*`)
)

// add returns the page with a request's preview. The query only chooses among the server's own words.
func (p previews) add(index []byte, r *http.Request) []byte {
	query := r.URL.Query()
	language := leadingWord.FindString(query.Get("lang"))
	if _, known := p.words[language]; !known {
		language = "en"
	}
	words, ok := p.words[language]
	if !ok {
		return index
	}
	title, tab, description, picture := words.Name, words.Name, words.Description, "parlor"
	if name := query.Get("game"); p.games[name] != nil {
		if words.Games[name] != "" {
			picture = name
		}
		game := cmp.Or(words.Games[name], plainTitle(p.games[name], language), name)
		title, description = strings.Replace(words.Invitation, "{game}", game, 1), words.Joining
		tab = title + " · " + words.Name
	}
	// There is no og:url, since some apps would open it in place of the link, and so lose the table.
	tags := "<title>" + html.EscapeString(tab) + "</title>" +
		meta("property", "og:type", "website") +
		meta("property", "og:site_name", words.Name) +
		meta("property", "og:locale", words.Locale) +
		meta("property", "og:title", title) +
		meta("property", "og:description", description) +
		meta("property", "og:image", p.base(r)+"previews/"+picture+".jpg") +
		meta("property", "og:image:width", "800") +
		meta("property", "og:image:height", "420") +
		meta("name", "twitter:card", "summary_large_image")
	index = htmlTag.ReplaceAllLiteral(index, []byte(`<html lang="`+words.Tag+`">`))
	index = descriptionTag.ReplaceAllLiteral(index, []byte(meta("name", "description", description)))
	return titleTag.ReplaceAllLiteral(index, []byte(tags))
}

func meta(attribute, key, content string) string {
	return fmt.Sprintf(`<meta %s="%s" content="%s" />`, attribute, key, html.EscapeString(content))
}

// plainTitle is a game's own title, as the plain screen translates it.
func plainTitle(words *engine.Words, language string) string {
	return cmp.Or(words.Translations[language][words.Title], words.Translations["en"][words.Title], words.Title)
}

// base is the page's address as the asker reaches it, ending in a slash.
func (p previews) base(r *http.Request) string {
	if invite, err := url.Parse(p.inviteURL); err == nil && invite.Host != "" {
		// An IP address is the one on the server's own Wi-Fi, of no use to someone who came another way.
		if _, err := netip.ParseAddr(invite.Hostname()); err != nil || invite.Host == r.Host {
			return strings.TrimSuffix(p.inviteURL, "/") + "/"
		}
	}
	scheme := "http"
	if r.TLS != nil || r.Header.Get("X-Forwarded-Proto") == "https" {
		scheme = "https"
	}
	// RequestURI still has the prefix that http.StripPrefix took off.
	path := "/"
	if asked, err := url.ParseRequestURI(r.RequestURI); err == nil {
		path = strings.TrimSuffix(strings.TrimSuffix(asked.EscapedPath(), indexFile), "/") + "/"
	}
	return scheme + "://" + r.Host + path
}
