// Command parlor serves hidden-information table games, and tools for them.
package main

import (
	"github.com/parlor/parlor"
	"github.com/parlor/parlor/games"
)

func main() { parlor.Main(games.All()...) }
