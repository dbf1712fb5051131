// Command lint-dockerfile runs BuildKit's parser and its checks of instructions, with no Docker
// engine. It is a module of its own, so that Parlor does not depend on BuildKit.
package main

import (
	"fmt"
	"log"
	"os"

	"github.com/moby/buildkit/frontend/dockerfile/instructions"
	"github.com/moby/buildkit/frontend/dockerfile/linter"
	"github.com/moby/buildkit/frontend/dockerfile/parser"
)

func main() {
	log.SetFlags(0)
	faults, err := lint()
	if err != nil {
		faults = append(faults, err.Error())
	}
	for _, fault := range faults {
		log.Println("Dockerfile:", fault)
	}
	if len(faults) > 0 {
		os.Exit(1)
	}
}

// lint reads standard input.
func lint() (faults []string, err error) {
	parsed, err := parser.Parse(os.Stdin)
	if err != nil {
		return nil, err
	}
	for _, warning := range parsed.Warnings {
		faults = append(faults, warning.Short)
	}
	checks := linter.New(&linter.Config{Warn: func(rule, _, _, message string, _ []parser.Range) {
		faults = append(faults, fmt.Sprintf("%s (%s)", message, rule))
	}})
	_, _, err = instructions.Parse(parsed.AST, checks)
	return faults, err
}
