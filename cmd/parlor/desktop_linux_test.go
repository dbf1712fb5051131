package main

import (
	"bufio"
	"context"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/parlor/parlor/internal/parlortest"
)

// desktop has a screen, and a browser that prints what it is asked to open.
type desktop struct {
	*testing.T
	program string
	env     []string
}

func newDesktop(t *testing.T, addr string) desktop {
	bin, data := t.TempDir(), t.TempDir()
	must(t, os.WriteFile(filepath.Join(bin, "xdg-open"), []byte("#!/bin/sh\necho \"opened $1\"\n"), 0o700))
	env := []string{"DISPLAY=:test", "PATH=" + bin, "TMPDIR=" + bin, "PARLOR_DATA=" + data, "PARLOR_ADDR=" + addr}
	return desktop{t, parlortest.Build(t), env}
}

func (d desktop) command(name string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(d.Context(), time.Minute)
	d.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env = d.env
	return cmd
}

// doubleClick returns what the browser opens.
func (d desktop) doubleClick() (*exec.Cmd, string) {
	d.Helper()
	cmd := d.command(d.program)
	out, err := cmd.StdoutPipe()
	must(d.T, err)
	must(d.T, cmd.Start())
	d.Cleanup(func() { _ = cmd.Wait() })
	for lines := bufio.NewScanner(out); lines.Scan(); {
		if url, ok := strings.CutPrefix(lines.Text(), "opened "); ok {
			return cmd, url
		}
	}
	d.Fatal("no browser was opened")
	return nil, ""
}

func TestDoubleClickAvoidsATakenPortAndFindsItself(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()
	d := newDesktop(t, taken.Addr().String())
	_, url := d.doubleClick()
	wantAll(t, fetch(t, url), "<title>Parlor")

	second, again := d.doubleClick()
	must(t, second.Wait())
	if again != url {
		t.Errorf("the second click opened %s, want %s", again, url)
	}
}

func TestDoubleClickFindsAServerStartedByCommand(t *testing.T) {
	data := t.TempDir()
	server := serving(t, data)
	d := newDesktop(t, strings.TrimPrefix(server.URL, "http://"))
	d.env = append(d.env, "PARLOR_DATA="+data)
	if _, url := d.doubleClick(); url != server.URL {
		t.Errorf("opened %s, want %s", url, server.URL)
	}
}

func TestDoubleClickShowsAnErrorInTheBrowser(t *testing.T) {
	d := newDesktop(t, "<b>")
	cmd, url := d.doubleClick()
	wantAll(t, contents(t, strings.TrimPrefix(url, "file://")), "could not run", "must be HOST:PORT", "&lt;b&gt;")
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != exitFailed {
		t.Errorf("%v, want 1", cmd.ProcessState)
	}
}

func TestNoArgumentsElsewhereIsAMistake(t *testing.T) {
	d := newDesktop(t, "127.0.0.1:0")
	with := func(variable string) *exec.Cmd {
		cmd := d.command(d.program)
		cmd.Env = append(cmd.Environ(), variable)
		return cmd
	}
	for name, cmd := range map[string]*exec.Cmd{
		"with no screen": with("DISPLAY="),
		"in CI":          with("CI=true"),
		"over SSH":       with("SSH_CONNECTION=somewhere"),
		"in a script":    d.command("/bin/sh", "-c", `"$0"; exit $?`, d.program),
	} {
		cmd.WaitDelay = time.Second
		if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != exitCalledWrong || !strings.Contains(string(out), "Usage:") {
			t.Errorf("%s: %v\n%s", name, cmd.ProcessState, out)
		}
	}
}
