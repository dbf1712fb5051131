package httpapi

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/klauspost/compress/gzhttp"
)

// page serves the built web page.
type page struct {
	files    map[string]func() asset
	other    func(ctx context.Context, name string) []byte
	previews previews
}

type asset struct {
	data []byte
	tag  string
	// inline is the sources that let a page's own inline scripts run.
	inline string
}

// contentTypes comes before the system's table, which on Windows may call a script plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".svg":  "image/svg+xml",
	".png":  "image/png",
	".jpg":  "image/jpeg",
	".json": "application/json",
}

const indexFile = "index.html"

// stageShortcut is a path that is easy to type with a TV's remote control.
const stageShortcut = "tv"

func newPage(files fs.FS, other func(context.Context, string) []byte, previews previews) page {
	p := page{files: map[string]func() asset{}, other: other, previews: previews}
	// The files are compiled in, so reading them cannot fail.
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			p.files[name] = sync.OnceValue(func() asset {
				data, _ := fs.ReadFile(files, name)
				file := newAsset(data)
				if name == indexFile {
					file.inline = inlineSources(data)
				}
				return file
			})
		}
		return err
	})
	return p
}

func newAsset(data []byte) asset {
	sum := sha256.Sum256(data)
	return asset{data: data, tag: fmt.Sprintf(`W/"%x"`, sum[:8])}
}

// isHashed reports a file that carries its content's hash in its name.
func isHashed(name string) bool { return strings.HasPrefix(name, "assets/") }

func (p page) find(ctx context.Context, name string) (file asset, found bool) {
	if load, ok := p.files[name]; ok {
		return load(), true
	}
	if p.other == nil || !isHashed(name) {
		return file, false
	}
	data := p.other(ctx, name)
	return newAsset(data), data != nil
}

func (p page) serve(w http.ResponseWriter, r *http.Request) error {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), indexFile)
	if strings.EqualFold(name, stageShortcut) {
		return redirect(w, "./#/stage")
	}
	if mended := mendedInvitation(r.URL.RawQuery); mended != "" && name == indexFile {
		return redirect(w, mended)
	}
	file, ok := p.find(r.Context(), name)
	if !ok {
		return notFound(w, r)
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		return only(http.MethodGet)(w, r)
	}
	inline := file.inline
	if name == indexFile {
		file = newAsset(p.previews.add(file.data, r))
	}
	header := w.Header()
	header.Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], mime.TypeByExtension(path.Ext(name))))
	header.Set("Content-Security-Policy", contentPolicy(r.Host, inline))
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("ETag", file.tag)
	header.Set("Cache-Control", "no-cache")
	if isHashed(name) {
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if name == offlineFile {
		// The policy above would stop it from running here.
		header.Set("Content-Disposition", `attachment; filename="`+offlineFile+`"`)
		// Nearly all of it is compressed already.
		header.Set(gzhttp.HeaderNoCompression, "true")
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(file.data))
	return nil
}

// redirect keeps an address relative, as http.Redirect would not, since the page may be mounted under a path.
func redirect(w http.ResponseWriter, address string) error {
	w.Header().Set("Location", address)
	w.WriteHeader(http.StatusFound)
	return nil
}

var inlineScript = regexp.MustCompile(`(?s)<script>(.*?)</script>`)

func inlineSources(html []byte) (sources string) {
	for _, script := range inlineScript.FindAllSubmatch(html, -1) {
		sum := sha256.Sum256(script[1])
		sources += " 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	return sources
}

// contentPolicy names the socket's host too, because older WebKit leaves it out of 'self'.
func contentPolicy(host, inline string) string {
	sockets := ""
	if !strings.ContainsAny(host, "[;,' ") {
		sockets = " ws://" + host + " wss://" + host
	}
	return "default-src 'none'; script-src 'self'" + inline + "; style-src 'self'; img-src 'self' data:; manifest-src 'self'; " +
		"connect-src 'self'" + sockets + "; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
}
