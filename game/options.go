package game

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
)

// Preset is the name of the option, if a game has it, that picks the other options' defaults.
const Preset = "preset"

// Options holds house rules by name. A value is a string, an int or a bool.
type Options map[string]any

// Choice is the value of an option that has choices.
func (o Options) Choice(name string) string { value, _ := o[name].(string); return value }

// Number is the value of an option that is a number.
func (o Options) Number(name string) int { value, _ := o[name].(int); return value }

// Switch is the value of an option that is on or off.
func (o Options) Switch(name string) bool { value, _ := o[name].(bool); return value }

// Resolve checks options that came from JSON or Go, and fills in every default. The result is
// what tables store, so a later change of a default alters no stored game.
func Resolve(offered []Option, given Options) (Options, error) {
	resolved := make(Options, len(offered))
	for _, name := range slices.Sorted(maps.Keys(given)) {
		at := slices.IndexFunc(offered, func(o Option) bool { return o.Name == name })
		if at < 0 {
			return nil, Refuse(BadOption, "there is no option %.40q; the options are %s", name, names(offered))
		}
		value, err := offered[at].read(given[name])
		if err != nil {
			return nil, err
		}
		resolved[name] = value
	}
	replaced := map[string]bool{}
	for _, option := range offered {
		if resolved[option.Name] == nil || option.Replaces == "" {
			continue
		}
		if resolved[option.Replaces] != nil {
			return nil, Refuse(BadOption, "give %q or %q, not both", option.Name, option.Replaces)
		}
		replaced[option.Replaces] = true
	}
	for _, option := range offered {
		if resolved[option.Name] != nil || option.Replaces != "" || replaced[option.Name] {
			continue
		}
		resolved[option.Name] = option.Default
		if value, ok := option.Presets[resolved.Choice(Preset)]; ok {
			resolved[option.Name] = value
		}
	}
	return resolved, nil
}

func (o Option) read(value any) (any, error) {
	if number, ok := value.(float64); ok && number == math.Trunc(number) && math.Abs(number) <= math.MaxInt32 {
		value = int(number)
	}
	var wanted string
	switch o.Default.(type) {
	case bool:
		if _, ok := value.(bool); ok {
			return value, nil
		}
		wanted = "true or false"
	case int:
		if number, ok := value.(int); ok && o.Min <= number && number <= o.Max {
			return number, nil
		}
		wanted = fmt.Sprintf("a whole number from %d to %d", o.Min, o.Max)
	default:
		if choice, ok := value.(string); ok && slices.Contains(o.Choices, choice) {
			return choice, nil
		}
		wanted = "one of " + strings.Join(o.Choices, ", ")
	}
	reason := ""
	if number, ok := value.(int); ok && number > o.Max && o.Why != "" {
		reason = ": " + o.Why
	}
	return nil, Refuse(BadOption, "option %q must be %s, not %s%s", o.Name, wanted, describe(value), reason)
}

func describe(value any) string {
	switch value := value.(type) {
	case nil:
		return "null"
	case string:
		return fmt.Sprintf("%.40q", value)
	case int, float64, bool:
		return fmt.Sprint(value)
	default:
		return "a list or an object"
	}
}

func names(options []Option) string {
	list := make([]string, len(options))
	for i, option := range options {
		list[i] = option.Name
	}
	return strings.Join(list, ", ")
}

// TypedOptions reads options as they are typed on a command line.
func TypedOptions(typed map[string]string) Options {
	options := Options{}
	for name, text := range typed {
		// A number or a switch reads as JSON, and a choice does not.
		var value any = text
		_ = json.Unmarshal([]byte(text), &value)
		options[name] = value
	}
	return options
}
