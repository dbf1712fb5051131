package game

import (
	"fmt"
	"slices"
	"strings"
)

// ReadName sets one of a game's small enumerations from its name, which is how it is stored.
func ReadName[T ~uint8](value *T, what string, names []string, text []byte) error {
	at := slices.Index(names, string(text))
	if at < 0 {
		return fmt.Errorf("%s must be one of %s, not %.40q", what, strings.Join(names, ", "), text)
	}
	*value = T(at)
	return nil
}
