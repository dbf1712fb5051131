// Command wiregen writes the page's wire types. Run it from the repository's root.
//
// Every exported type in a file named wire*.go under game/ or internal/ becomes TypeScript: a game's in
// web/src/games/NAME/wire.gen.ts, any other package's in web/src/kit/wire/NAME.gen.ts. A field's
// `tstype` tag overrides its type. An exported constant with no type keeps its value, as FULL_HEALTH for FullHealth.
package main

import (
	"go/ast"
	"go/types"
	"log"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/go/packages"
)

func main() {
	log.SetFlags(0)
	var folders []string
	for _, pattern := range []string{"game/wire*.go", "game/*/wire*.go", "internal/*/wire*.go", "internal/*/*/wire*.go"} {
		files, _ := filepath.Glob(pattern)
		for _, file := range files {
			folders = append(folders, "./"+filepath.ToSlash(filepath.Dir(file)))
		}
	}
	mode := packages.NeedName | packages.NeedTypes | packages.NeedSyntax
	loaded, err := packages.Load(&packages.Config{Mode: mode}, slices.Compact(folders)...)
	if err != nil {
		log.Fatal(err)
	}
	failed := packages.PrintErrors(loaded) > 0
	for _, pkg := range loaded {
		target := targetOf(pkg.Types)
		if err := os.MkdirAll(path.Dir(target), 0o755); err != nil {
			log.Fatal(err)
		}
		if err := os.WriteFile(target, []byte(translate(pkg)), 0o644); err != nil {
			log.Fatal(err)
		}
	}
	if failed {
		os.Exit(1)
	}
}

func targetOf(pkg *types.Package) string {
	if strings.Contains(pkg.Path(), "/games/") {
		return "web/src/games/" + pkg.Name() + "/wire.gen.ts"
	}
	return "web/src/kit/wire/" + pkg.Name() + ".gen.ts"
}

func isWireFile(name string) bool { return strings.HasPrefix(filepath.Base(name), "wire") }

func translate(pkg *packages.Package) string {
	w := writer{pkg: pkg, imports: map[string]bool{}}
	for _, file := range pkg.Syntax {
		if !isWireFile(pkg.Fset.File(file.Pos()).Name()) {
			continue
		}
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.GenDecl); ok {
				w.declaration(decl)
			}
		}
	}
	return w.String()
}
