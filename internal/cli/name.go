package cli

import (
	"path"
	"regexp"
	"runtime/debug"
	"strings"
)

// programName names the program in its help and errors, and its usual data folder, so that two programs never
// share their tables. It comes from the source, since a file can be renamed.
var programName = func() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return nameOfPackage("")
	}
	return nameOfPackage(info.Path)
}()

var notInName = regexp.MustCompile(`(/v\d+)?(\.test)?$`)

// nameOfPackage is what `go install` would call a main package.
func nameOfPackage(importPath string) string {
	if importPath == "" || importPath == "command-line-arguments" {
		return "parlor"
	}
	return path.Base(notInName.ReplaceAllString(importPath, ""))
}

// withProgramName rewrites examples that were written for the program parlor.
func withProgramName(examples string) string {
	return strings.NewReplacer("  parlor ", "  "+programName+" ", "(parlor ", "("+programName+" ").Replace(examples)
}
