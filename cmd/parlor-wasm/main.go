//go:build js && wasm

// Command parlor-wasm runs Parlor's tables in a browser's Worker, for the offline file.
package main

import (
	"github.com/parlor/parlor"
	"github.com/parlor/parlor/games"
)

func main() { parlor.Main(games.All()...) }
