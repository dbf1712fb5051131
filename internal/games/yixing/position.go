package yixing

import (
	"encoding/base32"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/mahjong"
)

// A position is one seat's view of a question, with the house rules, in small letters and digits. Links and browsers keep
// positions, so the form may be added to under another first byte, and never changed.
const positionForm = 1

var positionLetters = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

var errNoPosition = errors.New("this is no position that can arise in play; its link may have been cut short")

// Position spells a view that has a turn or a claim to answer. It leaves out the scores.
func (v *View) Position() string {
	return v.spellPosition(v.Dealer, func(t mahjong.Tile) mahjong.Tile { return t })
}

func (v *View) spellPosition(dealer int, relabel func(mahjong.Tile) mahjong.Tile) string {
	flag := func(is bool) byte { return byte(game.Rate(is)) }
	data := []byte{
		positionForm, byte(v.Seat), byte(dealer), byte(min(v.Streak, maxStreakCap)), byte(v.Step), byte(v.Turn),
		flag(v.JustClaimed), flag(v.AfterKong), flag(v.HasLast), byte(relabel(v.Last.Tile)), v.Last.Seat, byte(relabel(v.Hands[v.Seat].Drawn)),
		flag(v.Places[v.Seat].HasDrawn),
	}
	for _, tiles := range [][]mahjong.Tile{v.Hand().Tiles(), slices.Collect(v.PassedWins.All()), slices.Collect(v.PassedPungs.All())} {
		data = append(data, byte(len(tiles)))
		for _, t := range tiles {
			data = append(data, byte(relabel(t)))
		}
	}
	for seat := range v.Places {
		place := &v.Places[seat]
		data = append(data, byte(place.Flowers), place.setCount)
		for _, set := range place.Sets() {
			data = append(data, byte(set.Kind)<<2|set.From, byte(lowest(set.Tiles(), relabel)), byte(relabel(set.Claimed)))
		}
	}
	var claimed []byte
	data = append(data, v.discardCount)
	for at, discard := range v.Discards() {
		if data = append(data, byte(relabel(discard.Tile))<<2|discard.Seat); discard.Claimed {
			claimed = append(claimed, byte(at))
		}
	}
	data = append(append(data, byte(len(claimed))), claimed...)
	// The last byte shows that none is missing.
	return positionLetters.EncodeToString(append(append(data, v.House.Departures...), positionForm))
}

func lowest(tiles []mahjong.Tile, relabel func(mahjong.Tile) mahjong.Tile) mahjong.Tile {
	return min(relabel(tiles[0]), relabel(tiles[2]))
}

// Relabelled is the same position in other tiles, and each action as it is spelled there. The suits and the dragons change places,
// the ranks may run backward, and the winds turn with the dealer.
func (v *View) Relabelled(rng *rand.Rand) (position string, same func(Action) Action) {
	suits, dragons, backward, turns := rng.Perm(3), rng.Perm(3), rng.IntN(2) == 1, rng.IntN(Seats)
	relabel := func(t mahjong.Tile) mahjong.Tile {
		switch {
		case t.IsWind():
			return mahjong.East + (t-mahjong.East+mahjong.Tile(turns))%Seats
		case t.IsDragon():
			return mahjong.White + mahjong.Tile(dragons[t-mahjong.White])
		case backward:
			return mahjong.NewTile(mahjong.Suit(suits[t.Suit()]), 10-t.Rank())
		}
		return mahjong.NewTile(mahjong.Suit(suits[t.Suit()]), t.Rank())
	}
	return v.spellPosition(after(v.Dealer, Seats-turns), relabel), func(a Action) Action {
		if a.Verb == DoChow {
			a.Tile = lowest(Set{Kind: Chow, Tile: a.Tile}.Tiles(), relabel)
		} else if a.Verb.takesTile() {
			a.Tile = relabel(a.Tile)
		}
		return a
	}
}

// positionReader takes numbers from the front of a position. One that is missing or too large makes it bad, and is 0.
type positionReader struct {
	data []byte
	bad  bool
}

func (r *positionReader) below(limit int) int {
	if len(r.data) == 0 || int(r.data[0]) >= limit {
		r.bad = true
		return 0
	}
	next := int(r.data[0])
	r.data = r.data[1:]
	return next
}

func (r *positionReader) flag() bool         { return r.below(2) == 1 }
func (r *positionReader) tile() mahjong.Tile { return mahjong.Tile(r.below(mahjong.Kinds)) }

func (r *positionReader) kinds() (kinds mahjong.KindSet) {
	for range r.below(mahjong.Kinds + 1) {
		kinds = kinds.With(r.tile())
	}
	return kinds
}

// ReadPosition gives a position's view and its legal actions, of which there are at least two.
func ReadPosition(text string) (*View, []Action, error) {
	data, err := positionLetters.DecodeString(strings.ToLower(text))
	if err != nil || len(data) < 2 || data[0] != positionForm || data[len(data)-1] != positionForm {
		return nil, nil, errNoPosition
	}
	r := &positionReader{data: data[1 : len(data)-1]}
	v := r.view()
	var options game.Options
	if r.bad || len(r.data) > 0 && json.Unmarshal(r.data, &options) != nil || !v.settle() {
		return nil, nil, errNoPosition
	}
	if v.House, err = NewHouse(options); err != nil {
		return nil, nil, err
	}
	rules, state := Rules{v.House}, v.Sample(game.Seed{}.Rand())
	rules.View(&state, game.Viewer{Seat: v.Seat}, v)
	if v.Step != Playing && v.offer == 0 {
		return nil, nil, errNoPosition
	}
	legal := rules.Legal(&state, v.Seat, nil)
	if len(legal) < 2 {
		return nil, nil, errNoPosition
	}
	return v, legal, nil
}

func (r *positionReader) view() *View {
	v := &View{Seat: r.below(Seats)}
	own := &v.Hands[v.Seat]
	v.Dealer, v.Streak, v.Step, v.Turn = r.below(Seats), r.below(maxStreakCap+1), Step(r.below(int(Ended))), r.below(Seats)
	v.JustClaimed, v.AfterKong, v.HasLast = r.flag(), r.flag(), r.flag()
	v.Last, own.Drawn, v.Places[v.Seat].HasDrawn = Played{Tile: r.tile(), Seat: uint8(r.below(Seats))}, r.tile(), r.flag()
	for range r.below(handSize + 2) {
		own.Tiles[r.tile()]++
	}
	v.PassedWins, v.PassedPungs = r.kinds(), r.kinds()
	for seat := range v.Places {
		place := &v.Places[seat]
		place.Flowers, place.setCount = FlowerTiles(r.below(1<<8)), uint8(r.below(maxSets+1))
		for i := range place.setCount {
			how := r.below(int(ConcealedPung) << 2)
			set := Set{Kind: SetKind(how >> 2), From: uint8(how & 3), Tile: r.tile(), Claimed: r.tile()}
			if set.Kind == ConcealedKong {
				set.Claimed = 0
			} else if set.Kind == Chow && !startsRun(set.Tile) || !slices.Contains(set.Tiles(), set.Claimed) {
				r.bad = true
			}
			place.sets[i] = set
		}
	}
	v.discardCount = uint8(r.below(maxDiscards + 1))
	for i := range v.discardCount {
		both := r.below(mahjong.Kinds << 2)
		v.discards[i] = Played{Tile: mahjong.Tile(both >> 2), Seat: uint8(both & 3)}
	}
	for range r.below(Seats*maxSets + 1) {
		v.discards[r.below(int(v.discardCount))].Claimed = true
	}
	return v
}

// settle works out all that follows from what a position spells, and reports whether its tiles add up.
func (v *View) settle() bool {
	v.Visible, v.started = game.SeatsOf(v.Seat), true
	for _, discard := range v.Discards() {
		v.Discarded[discard.Tile]++
		v.Places[discard.Seat].HasDiscarded = true
	}
	unseen, flowers := v.Unseen(), FlowerTiles(0)
	for seat := range v.Places {
		place := &v.Places[seat]
		if place.Concealed = handSize - 3*place.setCount; place.Flowers&flowers != 0 {
			return false
		}
		if flowers |= place.Flowers; seat != v.Seat {
			v.TilesLeft -= int(place.Concealed)
		}
	}
	// A count below zero has wrapped round.
	if v.TilesLeft += unseen.Size(); slices.Max(unseen[:]) > copies || v.TilesLeft < 0 {
		return false
	}
	v.TilesLeft += (^flowers).Len()
	own, discards := &v.Places[v.Seat], v.Discards()
	if v.Step == Playing {
		own.Concealed++
		drew := own.HasDrawn && v.Hand()[v.Hands[v.Seat].Drawn] > 0
		return v.Turn == v.Seat && v.Hand().Size() == int(own.Concealed) && (drew && !v.JustClaimed || v.JustClaimed && own.setCount > 0 && (drew || !own.HasDrawn))
	}
	offered := v.Step == Claiming && len(discards) > 0 && discards[len(discards)-1] == v.Last ||
		v.Step == Robbing && v.Places[v.Turn].pungOf(v.Last.Tile) != nil
	return offered && v.HasLast && v.Turn == int(v.Last.Seat) && v.Turn != v.Seat && !own.HasDrawn && v.Hand().Size() == int(own.Concealed)
}
