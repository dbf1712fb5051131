package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/store/sqlite"
)

const (
	// addressNote is the file, in the data folder, that tells a second double-click where the first serves.
	addressNote = "parlor.url"
	// nearbyPorts are tried in order. A browser keeps its seats by port, so the choice should repeat.
	nearbyPorts = 10
	// startTime is how long the other Parlor has to answer, since it may have only just started.
	startTime = 3 * time.Second
)

// runOnDesktop is `parlor serve` for someone who typed nothing and may see no terminal.
func runOnDesktop(games engine.Catalog) int {
	err := serveAndOpen(untilSignal(context.Background()), games)
	if err == nil {
		return 0
	}
	complain(err)
	keepVisible(err)
	return exitFailed
}

func serveAndOpen(stopping context.Context, games engine.Catalog) error {
	var flags serveFlags
	var cmd cobra.Command
	flags.declare(cmd.Flags())
	if err := errors.Join(readEnvironment(&cmd, nil), flags.settle()); err != nil {
		return err
	}
	usual, note := flags.addr, filepath.Join(flags.data, addressNote)
	flags.addr = freeAddress(usual)
	flags.whenReady = func(url string) {
		// Without the note, only a second double-click is worse off.
		_ = os.WriteFile(note, []byte(url), 0o600)
		fmt.Printf("Keep this window open while you play; Ctrl-C stops Parlor. For its other commands, run %s --help.\n", programName)
		// Some openers return only when the browser closes.
		go openInBrowser(url)
	}
	err := serve(stopping, games, flags, os.Stdout, flags.logger(os.Stderr))
	if errors.Is(err, sqlite.ErrInUse) {
		if url, ok := findRunning(note, usual); ok {
			fmt.Println("Parlor is already running at", url)
			openInBrowser(url)
			return nil
		}
	}
	return err
}

// freeAddress is addr, or the same host with another port if that one is taken.
func freeAddress(addr string) string {
	// The flags have been checked.
	host, port, _ := net.SplitHostPort(addr)
	first, _ := strconv.Atoi(port)
	for port := first; port < first+nearbyPorts; port++ {
		nearby := net.JoinHostPort(host, strconv.Itoa(port))
		if listener, err := net.Listen("tcp", nearby); err == nil {
			_ = listener.Close()
			return nearby
		}
	}
	return net.JoinHostPort(host, "0")
}

// findRunning looks where the last double-click served, and where `parlor serve` would.
func findRunning(note, usual string) (url string, ok bool) {
	for start := time.Now(); time.Since(start) < startTime; time.Sleep(100 * time.Millisecond) {
		noted, _ := os.ReadFile(note)
		for _, url := range []string{string(noted), localURL(usual)} {
			if isParlor(url) {
				return url, true
			}
		}
	}
	return "", false
}

func isParlor(url string) bool {
	response, err := direct.Get(url + "/api/server")
	if err != nil {
		return false
	}
	defer response.Body.Close()
	var info struct {
		InviteURL *string `json:"invite_url"`
	}
	return json.NewDecoder(response.Body).Decode(&info) == nil && info.InviteURL != nil
}

func openInBrowser(url string) {
	if err := browser.OpenURL(url); err != nil {
		complain(fmt.Errorf("no browser opened (%w), so open %s yourself", err, url))
	}
}

const failurePage = `<!doctype html><meta charset="utf-8"><title>Parlor</title>
<body style="font: 1.1rem/1.5 system-ui; max-width: 40rem; margin: 3rem auto; padding: 0 1rem">
<p lang="en">Parlor could not run.<p lang="zh-Hans">Parlor 无法运行。<p lang="ja">Parlor を実行できませんでした。
<pre style="white-space: pre-wrap">%s</pre>`

// keepVisible holds open a window that would close with the program, or uses the browser if there is none.
func keepVisible(err error) {
	if atTerminal() {
		signal.Reset()
		fmt.Fprintln(os.Stderr, "Press Enter to close.")
		_, _ = bufio.NewReader(os.Stdin).ReadString('\n')
		return
	}
	// There is nowhere left to report a failure of this.
	_ = browser.OpenReader(strings.NewReader(fmt.Sprintf(failurePage, html.EscapeString(err.Error()))))
}
