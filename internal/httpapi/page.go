package httpapi

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

// page serves the built web page. Each file is compressed once, when it is first asked for.
type page map[string]func() asset

type asset struct {
	plain, gzipped []byte
	tag            string
}

// contentTypes comes before the system's table, which on Windows may call a script plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".svg":  "image/svg+xml",
}

func newPage(files fs.FS) page {
	p := page{}
	// The files are compiled in, so reading them cannot fail.
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			p[name] = sync.OnceValue(func() asset {
				data, _ := fs.ReadFile(files, name)
				return newAsset(data)
			})
		}
		return err
	})
	return p
}

func newAsset(data []byte) asset {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = packer.Write(data)
	_ = packer.Close()
	sum := sha256.Sum256(data)
	return asset{plain: data, gzipped: packed.Bytes(), tag: fmt.Sprintf(`W/"%x"`, sum[:8])}
}

func (p page) serve(w http.ResponseWriter, r *http.Request) error {
	name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
	load, ok := p[name]
	if !ok {
		return stray(w, r)
	}
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		return only(http.MethodGet)(w, r)
	}
	file, header := load(), w.Header()
	header.Set("Content-Type", cmp.Or(contentTypes[path.Ext(name)], mime.TypeByExtension(path.Ext(name))))
	header.Set("Content-Security-Policy", contentPolicy(r.Host))
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("ETag", file.tag)
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "no-cache")
	if strings.HasPrefix(name, "assets/") {
		// These carry their content's hash in their names.
		header.Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	if name == offlineFile {
		// The policy above would stop it from running here.
		header.Set("Content-Disposition", `attachment; filename="`+offlineFile+`"`)
	}
	body := file.plain
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		body = file.gzipped
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
	return nil
}

// contentPolicy names the socket's host too, because older WebKit leaves it out of 'self'.
func contentPolicy(host string) string {
	sockets := ""
	if !strings.ContainsAny(host, "[;,' ") {
		sockets = " ws://" + host + " wss://" + host
	}
	return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; manifest-src 'self'; " +
		"connect-src 'self'" + sockets + "; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
}
