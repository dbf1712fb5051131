package yixing

import (
	"slices"
	"testing"

	"github.com/parlor/parlor/game"
)

func TestReactions(t *testing.T) {
	won := func(by By, from, points int) Victory {
		return Victory{Seat: 0, By: by, From: from, Score: Score{Points: points}}
	}
	const bigWin = 12
	win := Told{Kind: ToldKindWin}
	for name, c := range map[string]struct {
		told Told
		win  Victory
		want []game.Reaction
	}{
		"a discard":            {told: Told{Kind: ToldKindDiscard}, want: []game.Reaction{"", "", "", ""}},
		"a claimed kong":       {told: Told{Kind: ToldKindKong, From: new(2)}, want: []game.Reaction{"joy", "", "sweat", ""}},
		"a concealed kong":     {told: Told{Kind: ToldKindKong, Seat: 1}, want: []game.Reaction{"wow", "joy", "wow", "wow"}},
		"a drawn hand":         {told: Told{Kind: ToldKindDrawnHand}, want: []game.Reaction{"tea", "tea", "tea", "tea"}},
		"dealing in":           {win, won(ByDiscard, 1, bigWin-1), []game.Reaction{"joy", "sweat", "praise", "praise"}},
		"dealing in dearly":    {win, won(ByDiscard, 1, bigWin), []game.Reaction{"joy", "tears", "wow", "wow"}},
		"a big self-drawn win": {win, won(BySelf, 0, bigWin), []game.Reaction{"joy", "tears", "tears", "tears"}},
	} {
		var view View
		view.Outcome.Win = c.win
		var got []game.Reaction
		for seat := range Seats {
			got = append(got, new(Rules).React(&view, &c.told, seat))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s brings %q, want %q", name, got, c.want)
		}
	}
}

func TestABigWinIsBigByTheHousesValues(t *testing.T) {
	for _, c := range []struct {
		concealed int8
		score     Score
		big       bool
	}{
		{12, Score{Points: 35}, false},
		{12, Score{Points: 36}, true},
		{0, Score{Points: 11}, false},
		{4, Score{Points: 8, Patterns: Patterns{FullFlush: 8}}, true},
	} {
		var s State
		s.Step, s.Outcome.Win.Score = Ended, c.score
		rules := Rules{House{Values: Patterns{Concealed: c.concealed}}}
		if rest := rules.Tempo(&s).Rest; (rest > 0) != c.big {
			t.Errorf("%+v rests for %v", c, rest)
		}
	}
}
