// Package web holds the built page, so that running Parlor needs only Go.
package web

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var dist embed.FS

// Files holds index.html and its assets.
func Files() fs.FS {
	files, _ := fs.Sub(dist, "dist")
	return files
}
