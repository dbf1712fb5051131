package gametest

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/game/plain"
)

var placeholder = regexp.MustCompile(`\{(\d+)(?::(\w*))?\}`)

// screen checks what the game gives the plain screen.
func (c checker[S, A, E, V]) screen(t reporter) {
	screen, rng := c.Definition.Screen, sampler()
	checkTranslations(t, screen.Translations)
	c.walkAll(t, func(at *step[S, A, E]) {
		var texts []plain.Text
		if at.seat != game.Spectator {
			words := strings.Fields(at.action.String())
			texts = append(texts, plain.Text{Key: screen.Actions[words[0]], Args: words[1:]})
		}
		if screen.Scene != nil {
			viewer := game.Viewer{Seat: rng.IntN(c.table.Seats+1) - 1, Open: rng.IntN(4) == 0}
			scene := screen.Scene(c.rules.ViewOf(&at.state, viewer))
			if seats := len(scene.Seats); seats != 0 && seats != c.table.Seats {
				t.Fatalf("a scene has %d Seats at a table of %d", seats, c.table.Seats)
			}
			texts = slices.Concat(texts, []plain.Text{scene.Status, scene.Middle.Note}, scene.Log[max(0, len(scene.Log)-len(at.events)-1):])
			for _, area := range scene.Seats {
				texts = append(texts, area.Note)
			}
		}
		for _, text := range texts {
			c.checkText(t, text)
		}
	})
}

// checkTranslations finds a text that one language lacks, unless that is English, which a key may be already.
func checkTranslations(t reporter, translations map[string]map[string]string) {
	for _, one := range slices.Sorted(maps.Keys(translations)) {
		for _, key := range slices.Sorted(maps.Keys(translations[one])) {
			for other, texts := range translations {
				if _, ok := texts[key]; !ok && other != "en" {
					t.Errorf("the text %q is translated into %s, but not into %s", key, one, other)
				}
			}
		}
	}
}

// checkText checks that a text has the arguments that each of its translations refers to.
func (c checker[S, A, E, V]) checkText(t reporter, text plain.Text) {
	translations := c.Definition.Screen.Translations
	forms := []string{cmp.Or(translations["en"][text.Key], text.Key)}
	for _, texts := range translations {
		forms = append(forms, texts[text.Key])
	}
	for _, form := range forms {
		for _, found := range placeholder.FindAllStringSubmatch(form, -1) {
			number, _ := strconv.Atoi(found[1])
			if number >= len(text.Args) {
				t.Fatalf("%q refers to %s, but has the arguments %q", form, found[0], text.Args)
			}
			switch seat, err := strconv.Atoi(text.Args[number]); found[2] {
			case "", "die", "card":
			case "seat":
				if err != nil || seat < 0 || seat >= c.table.Seats {
					t.Fatalf("%q takes %s for a seat, but it is %q", form, found[0], text.Args[number])
				}
			default:
				t.Fatalf("%q has %s, and an argument is shown as seat, die or card", form, found[0])
			}
		}
	}
}
