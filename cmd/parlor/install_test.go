//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/parlortest"
)

const (
	checkout    = "../.."
	testVersion = "v0.0.1-test"
)

func TestGoInstall(t *testing.T) {
	effort.Whole(t)
	if testing.Short() {
		t.Skip("builds the program from a git repository")
	}
	const owner = "github.com/parlor"
	repository, bin := t.TempDir(), t.TempDir()
	settings := strings.Split(output(t, ".", "go", "env", "GOMODCACHE", "GOPROXY"), "\n")
	config := filepath.Join(t.TempDir(), "gitconfig")
	must(t, os.WriteFile(config, fmt.Appendf(nil, "[url %q]\ninsteadOf = https://%s/parlor\n[user]\nname = Test\nemail = test@parlor.example\n",
		"file://"+repository, owner), 0o600))
	// Unpacking the dependencies is slow, so they are kept from run to run. Parlor itself is fetched anew.
	modules, err := filepath.Abs(checkout + "/.tools/installed-modules")
	must(t, err)
	for _, own := range []string{owner, "cache/download/" + owner, "cache/vcs"} {
		must(t, os.RemoveAll(filepath.Join(modules, own)))
	}
	for name, value := range map[string]string{
		"GIT_CONFIG_GLOBAL": config, "GIT_CONFIG_NOSYSTEM": "1", "GIT_ALLOW_PROTOCOL": "file",
		// The made-up version goes in a module cache of its own, which the user's only feeds.
		"GOMODCACHE": modules, "GOPROXY": "file://" + settings[0] + "/cache/download," + settings[1],
		"GONOPROXY": owner, "GOSUMDB": "off", "GOBIN": bin,
		// Go indexes a module's files once for each version, and this version changes.
		"GODEBUG": "goindex=0",
		// Compiled as a release is, the dependencies come from the build cache.
		"GOFLAGS": "-modcacherw -trimpath", "CGO_ENABLED": "0",
	} {
		t.Setenv(name, value)
	}
	output(t, repository, "git", "init", "--bare")
	for _, args := range [][]string{{"add", "--all"}, {"commit", "--message", "The working tree"}, {"tag", testVersion}} {
		output(t, checkout, "git", append([]string{"--git-dir", repository, "--work-tree", "."}, args...)...)
	}
	output(t, bin, "go", "install", owner+"/parlor/cmd/parlor@"+testVersion)

	server := wantWholeProgram(t, filepath.Join(bin, "parlor"))
	if info := fetch(t, server.URL+"/api/server"); strings.Contains(info, "offline_url") {
		t.Errorf("a file that it does not have is offered: %s", info)
	}
	response, err := http.Get(server.URL + "/parlor.html")
	must(t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusNotFound {
		t.Errorf("a file that it does not have is answered with %s", response.Status)
	}
}

// wantWholeProgram runs it away from the checkout, loads the page's every file, and plays a hand.
func wantWholeProgram(t *testing.T, program string) *parlortest.Server {
	t.Helper()
	page, err := filepath.Abs(checkout + "/web/dist")
	must(t, err)
	t.Chdir(filepath.Dir(program))
	var built struct{ Version string }
	must(t, json.Unmarshal([]byte(output(t, ".", program, "version", "--json")), &built))
	if built.Version != testVersion {
		t.Errorf("the version is %q, want %q", built.Version, testVersion)
	}
	server := parlortest.Serve(t, program, t.TempDir())
	must(t, fs.WalkDir(os.DirFS(page), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		served, file := fetch(t, server.URL+"/"+name), contents(t, page, name)
		if name == "index.html" {
			// Up to the title, the server writes in a link's preview.
			_, file, _ = strings.Cut(file, "</title>")
			served = served[max(0, len(served)-len(file)):]
		}
		if file == "" || served != file {
			t.Errorf("%s is not served as it was built", name)
		}
		return nil
	}))
	playHand(t, server)
	return server
}

func playHand(t *testing.T, server *parlortest.Server) {
	t.Helper()
	players := sitDownFor(t, server, fourPeople, 1)
	for players[0].see(t, server).Status != "over" {
		playMoves(t, server, players, 1)
	}
	must(t, players[0].call(server, "GET /record", nil, nil))
}

// output runs a command in a folder.
func output(t *testing.T, folder, name string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stderr = folder, &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &complaints)
	}
	return string(out)
}

func contents(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}
