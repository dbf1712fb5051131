package table

import (
	"maps"
	"slices"
	"sync"

	"github.com/parlor/parlor/game"
)

// keptOptions is how many different sets of house rules are remembered for new tables to share.
const keptOptions = 16

var recentOptions struct {
	sync.Mutex
	sets []game.Options
}

// shareOptions gives tables with the same house rules one map, which for mahjong takes 2 kB. Nobody may change it.
func shareOptions(options game.Options) game.Options {
	if len(options) == 0 {
		return options
	}
	recent := &recentOptions
	recent.Lock()
	defer recent.Unlock()
	if at := slices.IndexFunc(recent.sets, func(set game.Options) bool { return maps.Equal(set, options) }); at >= 0 {
		return recent.sets[at]
	}
	recent.sets = Latest(keptOptions, recent.sets, options)
	return options
}
