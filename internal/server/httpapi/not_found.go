package httpapi

import (
	"cmp"
	_ "embed"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/parlor/parlor/game"
)

//go:embed not_found.html
var notFoundPage string

// notFound answers an address that nothing has: a program with a refusal, and a person with a page.
func notFound(w http.ResponseWriter, r *http.Request) error {
	path := r.URL.Path
	if path == "/api" || strings.HasPrefix(path, "/api/") || r.Method != http.MethodGet && r.Method != http.MethodHead {
		return game.Refuse(noRoute, "there is nothing at %.80q", path)
	}
	// Relative, so that it holds behind a proxy that serves Parlor under a prefix.
	home := cmp.Or(strings.Repeat("../", strings.Count(r.URL.EscapedPath(), "/")-1), "./")
	// Some chat apps escape a link's #, and some do so twice.
	for _, mark := range []string{"/#", "/%23", "/index.html#"} {
		if route, ok := strings.CutPrefix(path, mark); ok {
			return redirect(w, home+strings.TrimSuffix("#"+(&url.URL{Fragment: route}).EscapedFragment()+"?"+r.URL.RawQuery, "?"))
		}
	}
	w.Header().Set("Content-Type", contentTypes[".html"])
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(http.StatusNotFound)
	// If this fails, the client has gone.
	_, _ = w.Write([]byte(strings.ReplaceAll(notFoundPage, "{{home}}", home)))
	return nil
}

// escapedFragment is an invitation's "#/", once or twice escaped.
var escapedFragment = regexp.MustCompile(`(?i)%(?:25)?23(?:/|%(?:25)?2f)`)

// mendedInvitation is where an invitation leads whose # a chat app escaped, or "" for any other query.
func mendedInvitation(query string) string {
	at := escapedFragment.FindStringIndex(query)
	if at == nil || !strings.HasPrefix(query, "game=") {
		return ""
	}
	return "./?" + query[:at[0]] + "#/" + strings.NewReplacer("%252F", "/", "%252f", "/").Replace(query[at[1]:])
}
