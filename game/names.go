package game

import (
	"fmt"
	"slices"
	"strings"
)

// ReadName sets an enumeration from its name, for its UnmarshalText. Events should be stored by name, so that
// the constants can be reordered. what names the enumeration in the error.
func ReadName[T ~uint8](value *T, what string, names []string, text []byte) error {
	at := slices.Index(names, string(text))
	if at < 0 {
		return fmt.Errorf("%s must be one of %s, not %.40q", what, strings.Join(names, ", "), text)
	}
	*value = T(at)
	return nil
}
