package yixing

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/mahjong"
)

// Event is one change of state. Its JSON is what records store, so no name or meaning here may
// ever change.
type Event struct {
	kind   eventKind
	seat   uint8
	tile   mahjong.Tile
	source source
	offer  offer
	action Action

	// Rare and large parts lie behind pointers, and are never changed.
	deal    *deal
	denial  *Denial
	outcome *Outcome
}

type eventKind uint8

const (
	// dealt gives 13 tiles from the front of the wall to each seat in turn, the dealer first.
	dealt eventKind = iota
	drew
	laidFlower
	discarded
	// passedWin is a self-drawn win on the tile, let go for a discard.
	passedWin
	offered
	// answered seals a seat's answer to its offer, and claimed carries out the one that prevails.
	answered
	claimed
	concealedKong
	// addingKong puts a fourth tile on offer, and addedKong adds it once nobody has robbed it.
	addingKong
	addedKong
	offeredLastTile
	declinedLastTile
	denied
	ended
)

var eventNames = []string{
	"deal", "draw", "flower", "discard", "passed_win", "offer", "answer", "claim",
	"concealed_kong", "adding_kong", "added_kong", "offer_last_tile", "decline_last_tile", "no_win", "end",
}

func (k eventKind) MarshalText() ([]byte, error) { return []byte(eventNames[k]), nil }
func (k *eventKind) UnmarshalText(text []byte) error {
	return game.ReadName(k, "kind", eventNames, text)
}

func (k eventKind) hasTile() bool {
	const kinds = 1<<drew | 1<<laidFlower | 1<<discarded | 1<<passedWin | 1<<concealedKong | 1<<addingKong | 1<<addedKong
	return kinds>>k&1 != 0
}

func event(kind eventKind, seat int, tile mahjong.Tile) Event {
	return Event{kind: kind, seat: uint8(seat), tile: tile}
}

type deal struct {
	Standing
	Wall [wallSize]mahjong.Tile `json:"wall"`
}

// source is why a tile is drawn. Replacements come from the back of the wall.
type source uint8

const (
	fromWall source = iota
	forFlower
	// forKong earns the kong's bonus, so it also replaces a flower that the bonus carries over.
	forKong
)

var sourceNames = []string{"turn", "flower", "kong"}

func (s source) MarshalText() ([]byte, error)     { return []byte(sourceNames[s]), nil }
func (s *source) UnmarshalText(text []byte) error { return game.ReadName(s, "for", sourceNames, text) }

// offer is the claims that a seat may make. The three chows go by the claimed tile's place.
type offer uint8

const (
	offerWin offer = 1 << iota
	offerKong
	offerPung
	offerChowHigh
	offerChowMiddle
	offerChowLow
)

var offerNames = []string{"win", "kong", "pung", "chow_high", "chow_middle", "chow_low"}

func (o offer) MarshalText() ([]byte, error) {
	var names []string
	for bit, name := range offerNames {
		if o>>bit&1 != 0 {
			names = append(names, name)
		}
	}
	return []byte(strings.Join(names, " ")), nil
}

func (o *offer) UnmarshalText(text []byte) error {
	for name := range strings.FieldsSeq(string(text)) {
		var bit uint8
		if err := game.ReadName(&bit, "an offer", offerNames, []byte(name)); err != nil {
			return err
		}
		*o |= 1 << bit
	}
	return nil
}

type storedEvent struct {
	Kind    *eventKind    `json:"kind"`
	Seat    uint8         `json:"seat"`
	Tile    *mahjong.Tile `json:"tile,omitempty"`
	For     source        `json:"for,omitzero"`
	Offer   offer         `json:"offer,omitzero"`
	Action  *Action       `json:"action,omitempty"`
	Deal    *deal         `json:"deal,omitempty"`
	Denial  *Denial       `json:"no_win,omitempty"`
	Outcome *Outcome      `json:"outcome,omitempty"`
}

func (e Event) MarshalJSON() ([]byte, error) {
	head := `{"kind":"` + eventNames[e.kind] + `","seat":` + strconv.Itoa(int(e.seat))
	// Nearly every event is one of these, whose parts need no escapes.
	switch {
	case e.kind.hasTile() && e.source == fromWall:
		return []byte(head + `,"tile":"` + e.tile.String() + `"}`), nil
	case e.kind == answered || e.kind == claimed:
		return []byte(head + `,"action":"` + e.action.String() + `"}`), nil
	}
	stored := storedEvent{
		Kind: new(e.kind), Seat: e.seat, For: e.source, Offer: e.offer, Deal: e.deal, Denial: e.denial, Outcome: e.outcome,
	}
	if e.kind.hasTile() {
		stored.Tile = new(e.tile)
	}
	return json.Marshal(stored)
}

func (e *Event) UnmarshalJSON(data []byte) error {
	var stored storedEvent
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	if !stored.whole() {
		return fmt.Errorf("the event %.80s lacks a part, or names an impossible seat or tile", data)
	}
	*e = Event{
		kind: *stored.Kind, seat: stored.Seat, source: stored.For, offer: stored.Offer,
		deal: stored.Deal, denial: stored.Denial, outcome: stored.Outcome,
	}
	if stored.Tile != nil {
		e.tile = *stored.Tile
	}
	if stored.Action != nil {
		e.action = *stored.Action
	}
	return nil
}

func (s *storedEvent) whole() bool {
	isSeat := func(seat int) bool { return 0 <= seat && seat < Seats }
	if s.Kind == nil || s.Seat >= Seats {
		return false
	}
	switch *s.Kind {
	case dealt:
		return s.Deal != nil && isSeat(s.Deal.Dealer)
	case answered, claimed:
		return s.Action != nil
	case denied:
		return s.Denial != nil
	case ended:
		return s.Outcome != nil && isSeat(s.Outcome.Win.Seat) && isSeat(s.Outcome.Win.From)
	case drew:
		return s.Tile != nil
	default:
		return !s.Kind.hasTile() || s.Tile != nil && s.Tile.IsFlower() == (*s.Kind == laidFlower)
	}
}
