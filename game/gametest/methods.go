package gametest

import (
	"reflect"

	"github.com/parlor/parlor/game"
)

// methods finds an optional method that Parlor would ignore: one with another signature, one that is on
// a pointer when the rules are not, or one without the rest of its interface.
func (c checker[S, A, E, V]) methods(t reporter) {
	rules := reflect.TypeOf(c.rules.Rules)
	meant := map[string]bool{}
	for _, of := range []reflect.Type{rules, reflect.PointerTo(rules)} {
		for method := range of.Methods() {
			meant[method.Name] = true
		}
	}
	for _, part := range []struct {
		method   string
		optional reflect.Type
	}{
		{"Advance", reflect.TypeFor[game.Advancer[S, E]]()},
		{"Prior", reflect.TypeFor[game.Series[S, E]]()},
		{"Default", reflect.TypeFor[game.Defaulter[S, A]]()},
		{"Parse", reflect.TypeFor[game.Validator[S, A]]()},
		{"Validate", reflect.TypeFor[game.Validator[S, A]]()},
		{"Tempo", reflect.TypeFor[game.Pacer[S]]()},
		{"Channels", reflect.TypeFor[game.PrivateChat[S]]()},
		{"Statements", reflect.TypeFor[game.Talker[S]]()},
		{"Tell", reflect.TypeFor[game.Teller[S, E]]()},
		{"React", reflect.TypeFor[game.Reactor[V]]()},
		{"Show", reflect.TypeFor[game.Presenter[V]]()},
		{"ShowAfter", reflect.TypeFor[game.Incremental[V]]()},
	} {
		if meant[part.method] && !rules.Implements(part.optional) {
			t.Errorf("%v has a method %s, which is ignored, since it is no %v", rules, part.method, part.optional)
		}
	}
}
