// Package plain describes a game to the page's plain screen, which draws any game that has no screen of its own.
//
// # Words
//
// Every string that a person reads is first looked up in [Screen.Translations], in the reader's language
// and then in English, and is otherwise shown as it is written. So a game in one language needs no
// translations, and a game in several can use either short keys or its own sentences as keys.
//
// A string may refer to arguments by number: {0} is the first as text, {0:seat} the name of that seat's
// player, {0:die} a die that shows it, and {0:card} a card that shows it.
package plain

import "fmt"

// Screen is how a game looks and reads. Every field is optional.
type Screen[V any] struct {
	// Title is the game's name for people, and Tagline one line for its card on the home screen.
	Title, Tagline string
	// Rules is the rules page. A blank line parts paragraphs, "# " begins a heading and "- " an item of a list.
	Rules string
	// Actions labels the buttons, by an action's first word. Its other words are the arguments, so
	// "{0} × {1:die}" labels "bid 3 4". Where one word has many actions, the page asks for each argument in turn.
	Actions map[string]string
	// Statements words a talking game's statements, and its bots' reasons, in the same way.
	Statements map[string]string
	// Translations holds texts by language ("en", "zh" or "ja") and key. Besides the game's own keys, the page
	// looks up a bot's name, and for an option NAME: "NAME", "NAME.help", "NAME.CHOICE" and "group.GROUP".
	Translations map[string]map[string]string
	// Scene lays out what a viewer knows. It gets only the view, so it can give no secret away.
	Scene func(view *V) Scene
}

// Say is a text with arguments, each of which is formatted as by fmt.Sprint.
func Say(key string, args ...any) Text {
	text := Text{Key: key}
	for _, arg := range args {
		text.Args = append(text.Args, fmt.Sprint(arg))
	}
	return text
}

// Die is a die that shows a number, or for 0 one whose number is hidden.
func Die(number int) Piece {
	if number == 0 {
		return Piece{Shape: ShapeDie}
	}
	return Piece{Shape: ShapeDie, Face: fmt.Sprint(number)}
}

// Card is a card that shows a word or a sign, such as "Duke" or "Q♥", or for "" one that lies face down.
func Card(face string) Piece { return Piece{Shape: ShapeCard, Face: face} }
