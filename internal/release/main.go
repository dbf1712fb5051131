// Command release builds the files of a release: an archive for each system, the offline file, and
// their checksums. `make release` runs it from the repository's root.
package main

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
)

const (
	offlineName   = "parlor.html"
	checksumsName = "checksums.txt"
)

type release struct{ version, offline, out string }

func main() {
	log.SetFlags(0)
	var r release
	flag.StringVar(&r.version, "version", "", "what the program calls itself (default: git describe)")
	flag.StringVar(&r.offline, "offline", "dist/"+offlineName, "the offline file")
	flag.StringVar(&r.out, "out", "dist/release", "the folder to write to")
	only := flag.String("targets", "", "such as linux/amd64,windows/arm64 (default: all six)")
	flag.Parse()
	if err := r.write(*only); err != nil {
		log.Fatal("release: ", err)
	}
}

func (r release) write(only string) error {
	targets, err := chooseTargets(only)
	if err != nil {
		return err
	}
	if r.version, err = settleVersion(r.version); err != nil {
		return err
	}
	papers, err := readFiles(r.offline, "LICENSE", "README.md")
	if err != nil {
		return err
	}
	papers[0].name = offlineName
	files := []file{papers[0]}
	for _, target := range targets {
		log.Println("building", r.version, "for", target)
		program, err := target.build(r.version, r.offline)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		archive, err := target.pack(r.version, append([]file{program}, papers...))
		if err != nil {
			return err
		}
		files = append(files, archive)
	}
	return replace(r.out, append(files, checksums(files)))
}

var versionPattern = regexp.MustCompile(`^[\w.+-]+$`)

func settleVersion(version string) (string, error) {
	if version == "" {
		out, err := exec.Command("git", "describe", "--tags", "--always", "--dirty").Output()
		if err != nil {
			return "", fmt.Errorf("git knows no version here, so name one, as in VERSION=v1.2.3: %w", err)
		}
		version = strings.TrimSpace(string(out))
	}
	if !versionPattern.MatchString(version) {
		return "", fmt.Errorf("the version goes in file names, so it must be like v1.2.3, not %q", version)
	}
	return version, nil
}

func readFiles(paths ...string) ([]file, error) {
	var files []file
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, file{filepath.Base(path), plain, data})
	}
	return files, nil
}

// checksums lists the files as sha256sum does.
func checksums(files []file) file {
	var list []byte
	for _, f := range files {
		list = fmt.Appendf(list, "%x  %s\n", sha256.Sum256(f.data), f.name)
	}
	return file{checksumsName, plain, list}
}

// replace also removes an earlier release's archives, which would otherwise be published too.
func replace(folder string, files []file) error {
	err := os.MkdirAll(folder, 0o755)
	// The pattern is well formed.
	stale, _ := fs.Glob(os.DirFS(folder), "parlor_*_*_*.*")
	for _, name := range stale {
		err = errors.Join(err, os.Remove(filepath.Join(folder, name)))
	}
	for _, f := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, f.name), f.data, f.mode))
	}
	return err
}
