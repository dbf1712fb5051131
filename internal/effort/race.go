//go:build race

package effort

// Racing says whether the race detector is on.
const Racing = true
