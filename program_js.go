package parlor

import "github.com/parlor/parlor/internal/local"

// extras is empty, since a browser has no command line.
type extras struct{}

// Main runs the games in the offline file's Worker, and never returns.
func Main(games ...Game) { local.Serve(catalogOf(games)) }
