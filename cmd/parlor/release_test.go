//go:build unix

package main

import (
	"archive/tar"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/parlor/parlor/internal/effort"
)

func TestReleaseArchive(t *testing.T) {
	effort.Whole(t)
	if testing.Short() {
		t.Skip("builds a release")
	}
	out, elsewhere := t.TempDir(), t.TempDir()
	const page = "<!doctype html><title>The offline file</title>"
	offline, stale := filepath.Join(t.TempDir(), "any.html"), filepath.Join(out, "parlor_v0.0.0_linux_arm64.tar.gz")
	must(t, os.WriteFile(offline, []byte(page), 0o600))
	must(t, os.WriteFile(stale, nil, 0o600))
	goreleaser := strings.TrimSpace(output(t, checkout, "scripts/need-goreleaser"))
	output(t, checkout, goreleaser, "check")
	target := runtime.GOOS + "/" + runtime.GOARCH
	if said, err := makeRelease(t, testVersion, target+", "+target, offline, out); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}

	name := fmt.Sprintf("parlor_%s_%s_%s", testVersion, runtime.GOOS, runtime.GOARCH)
	archive := name + ".tar.gz"
	if diff := cmp.Diff([]string{"checksums.txt", "parlor.html", archive}, strings.Fields(output(t, out, "env", "LC_ALL=C", "ls", "-A"))); diff != "" {
		t.Errorf("the release's files differ:\n%s", diff)
	}
	for _, file := range []string{archive, "parlor.html"} {
		wantAll(t, contents(t, out, "checksums.txt"), fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(contents(t, out, file))), file))
	}
	// Nothing in a header may depend on when or by whom it was packed.
	const fixed = " 0:0 root:root 2000-01-01"
	if diff := cmp.Diff(map[string]string{
		name + "/parlor": "755" + fixed, name + "/parlor.html": "644" + fixed,
		name + "/LICENSE": "644" + fixed, name + "/README.md": "644" + fixed,
	}, tarHeaders(t, contents(t, out, archive))); diff != "" {
		t.Errorf("the archive's members differ:\n%s", diff)
	}
	output(t, elsewhere, "tar", "-xzf", filepath.Join(out, archive))
	wantAll(t, contents(t, elsewhere, name, "LICENSE"), "MIT")
	wantAll(t, contents(t, elsewhere, name, "README.md"), "# Parlor")
	wantAll(t, contents(t, elsewhere, name, "parlor.html"), page)

	program := filepath.Join(t.TempDir(), "parlor")
	must(t, os.Rename(filepath.Join(elsewhere, name, "parlor"), program))
	wantAll(t, output(t, ".", "go", "version", "-m", program), "CGO_ENABLED=0", "-trimpath=true")
	server := wantWholeProgram(t, program)
	wantAll(t, fetch(t, server.URL+"/api/server"), `"offline_url":"parlor.html"`)
	wantAll(t, fetch(t, server.URL+"/parlor.html"), page)
	response, err := http.Head(server.URL + "/parlor.html")
	must(t, err)
	defer response.Body.Close()
	wantAll(t, response.Header.Get("Content-Disposition"), `attachment; filename="parlor.html"`)
}

func TestReleaseRefusesBadNames(t *testing.T) {
	for _, c := range []struct{ version, targets, want string }{
		{"feature/x", "", `must be like v1.2.3, not "feature/x"`},
		{"v1 2", "", `must be like v1.2.3, not "v1 2"`},
		{testVersion, "linux/amd64,plan9/amd64", `"plan9/amd64" is not one of the targets: linux/amd64`},
		{testVersion, "linux/amd64 linux", `"linux" is not one of the targets`},
	} {
		said, err := makeRelease(t, c.version, c.targets, "missing.html", t.TempDir())
		if err == nil {
			t.Errorf("%q for %q is accepted", c.version, c.targets)
		}
		wantAll(t, said, c.want)
	}
}

// makeRelease runs what `make release` does once it has the offline file.
func makeRelease(t *testing.T, version, targets, offline, out string) (said string, err error) {
	t.Helper()
	// Go's cache of results notices a change only in files that the test itself opens.
	contents(t, checkout, ".goreleaser.yaml")
	contents(t, checkout, "scripts/release")
	cmd := exec.Command("scripts/release", offline, out)
	cmd.Dir, cmd.Env = checkout, append(os.Environ(), "VERSION="+version, "TARGETS="+targets)
	text, err := cmd.CombinedOutput()
	return string(text), err
}

// tarHeaders gives each member's mode, owner and date.
func tarHeaders(t *testing.T, archive string) map[string]string {
	t.Helper()
	unzipped, err := gzip.NewReader(strings.NewReader(archive))
	must(t, err)
	members, headers := tar.NewReader(unzipped), map[string]string{}
	for {
		h, err := members.Next()
		if errors.Is(err, io.EOF) {
			return headers
		}
		must(t, err)
		headers[h.Name] = fmt.Sprintf("%o %d:%d %s:%s %s", h.Mode, h.Uid, h.Gid, h.Uname, h.Gname, h.ModTime.UTC().Format(time.DateOnly))
	}
}
