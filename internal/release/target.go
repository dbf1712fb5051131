package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// target is GOOS/GOARCH.
type target string

var allTargets = []target{"linux/amd64", "windows/amd64", "darwin/arm64", "linux/arm64", "windows/arm64", "darwin/amd64"}

// chooseTargets reads a list with commas or spaces between. An empty one means all.
func chooseTargets(list string) ([]target, error) {
	var chosen []target
	for name := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		if !slices.Contains(allTargets, target(name)) {
			return nil, fmt.Errorf("%q is not one of the targets %v", name, allTargets)
		}
		chosen = append(chosen, target(name))
	}
	if chosen == nil {
		return allTargets, nil
	}
	return chosen, nil
}

func (t target) split() (system, processor string) {
	system, processor, _ = strings.Cut(string(t), "/")
	return system, processor
}

// build compiles the program, with the offline file among the page's own.
func (t target) build(version, offline string) (file, error) {
	work, err := os.MkdirTemp("", "parlor-release-")
	if err != nil {
		return file{}, err
	}
	defer os.RemoveAll(work)

	// An overlay puts the file in web/dist for the compiler alone, so it can never be committed.
	overlay := filepath.Join(work, "overlay.json")
	text, _ := json.Marshal(map[string]map[string]string{"Replace": {"web/dist/" + offlineName: offline}})
	if err := os.WriteFile(overlay, text, plain); err != nil {
		return file{}, err
	}
	system, processor := t.split()
	program := file{name: "parlor", mode: executable}
	if system == "windows" {
		program.name += ".exe"
	}
	path := filepath.Join(work, program.name)
	cmd := exec.Command("go", "build", "-trimpath", "-overlay", overlay, "-ldflags", "-s -w -X main.stamp="+version, "-o", path, "./cmd/parlor")
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor)
	cmd.Stderr = os.Stderr
	if err := cmd.Run(); err != nil {
		return file{}, err
	}
	program.data, err = os.ReadFile(path)
	return program, err
}

// pack makes the archive that this system opens by itself, with the files in one folder.
func (t target) pack(version string, files []file) (file, error) {
	system, processor := t.split()
	folder := strings.Join([]string{"parlor", version, system, processor}, "_")
	extension, pack := ".tar.gz", packTar
	if system == "windows" {
		extension, pack = ".zip", packZip
	}
	data, err := pack(folder, files)
	return file{folder + extension, plain, data}, err
}
