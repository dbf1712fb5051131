package yixing

import "github.com/parlor/parlor/mahjong"

// A tile is written as its rank and suit: "5m", "7z", "3f". Seats count from 0, and play goes from
// each seat to the next higher one. No array is ever null.

// Board is the table as one viewer sees it.
//
// Its prompts offer these actions:
//
//	discard 5m
//	chow 345m   the whole run, with the claimed tile
//	pung 5m
//	kong 5m     concealed, added to a pung, or claimed: only one is ever possible
//	win
//	pass        on another seat's discard or added kong
//	draw        the last tile of the wall, where it may be declined
//	decline
type Board struct {
	// Seat is the viewer's, or -1 for a spectator.
	Seat  int   `json:"seat"`
	Stage Stage `json:"stage"`
	// Hand and Round count from 1; Hand is 0 before the first deal.
	Hand  int `json:"hand"`
	Round int `json:"round"`
	// The match lasts Hands hands or Rounds rounds; the other is 0.
	Hands     int `json:"hands"`
	Rounds    int `json:"rounds"`
	Dealer    int `json:"dealer"`
	Streak    int `json:"streak"`
	TilesLeft int `json:"tiles_left"`
	// Turn is the seat that plays. During claims it is the seat whose tile is on offer.
	Turn int `json:"turn"`
	// Last is the latest discard until it is claimed, or the tile of a kong that may be robbed.
	Last  *LastTile   `json:"last"`
	Seats []SeatBoard `json:"seats"`
	// Banned holds the kinds that the viewer may not discard after its chow.
	Banned []string `json:"banned"`
	// Sealed is the viewer's answer to the tile on offer, while others may still answer.
	Sealed string `json:"sealed,omitempty"`
	// Waits is the viewer's, while its hand is ready and due to draw. At its discard, WaitsAfter has them for each
	// tile that would leave it ready. Only the house rule show_waits gives either.
	Waits      []Wait            `json:"waits,omitempty"`
	WaitsAfter map[string][]Wait `json:"waits_after,omitempty"`
	// NoWin stays until the viewer's next discard.
	NoWin  *NoWin  `json:"no_win"`
	Result *Result `json:"result"`
}

// Stage is where a hand stands.
type Stage string

const (
	StageUndealt Stage = "undealt"
	// StageDraw is the moment before Turn draws a tile or replaces a flower.
	StageDraw Stage = "draw"
	// StageLastTile asks Turn to draw or decline the last tile.
	StageLastTile Stage = "last_tile"
	// StageTurn asks Turn to discard, declare a kong or win.
	StageTurn Stage = "turn"
	// StageClaims follows every discard and added kong, whether or not anyone can claim it.
	StageClaims Stage = "claims"
	StageEnded  Stage = "ended"
)

// LastTile is the tile shown large in the centre.
type LastTile struct {
	Tile string `json:"tile"`
	Seat int    `json:"seat"`
	// Kong marks a tile that is being added to a pung. It is in no hand, set or river meanwhile.
	Kong bool `json:"kong"`
}

// SeatBoard is one seat's part of the table.
type SeatBoard struct {
	Wind    string      `json:"wind" tstype:"'east' | 'south' | 'west' | 'north'"`
	Score   int         `json:"score"`
	Flowers []string    `json:"flowers"`
	Sets    []ShownSet  `json:"sets"`
	River   []RiverTile `json:"river"`
	// Concealed counts the tiles in the hand, apart from the drawn one.
	Concealed int  `json:"concealed"`
	HasDrawn  bool `json:"has_drawn"`
	// Hand, sorted, and Drawn are empty unless the viewer may see them: its own, and everyone's
	// once the hand has ended. A winner's Drawn is the winning tile, however it came.
	Hand  []string `json:"hand"`
	Drawn string   `json:"drawn,omitempty"`
}

// ShownSet is a declared set.
type ShownSet struct {
	Kind  string   `json:"kind" tstype:"'chow' | 'pung' | 'kong' | 'added_kong' | 'concealed_kong'"`
	Tiles []string `json:"tiles"`
	// Claimed is the index in Tiles of the tile that seat From discarded. Both are -1 in a
	// concealed kong.
	Claimed int `json:"claimed"`
	From    int `json:"from"`
}

// RiverTile is a discard. A claimed one now lies in a set or in the winner's hand.
type RiverTile struct {
	Tile    mahjong.Tile `json:"tile" tstype:"string"`
	Claimed bool         `json:"claimed"`
}

// NoWin says why a tile that completed the viewer's hand did not win.
type NoWin struct {
	Reason string `json:"reason" tstype:"'minimum' | 'passed'"`
	Tile   string `json:"tile"`
	By     string `json:"by" tstype:"'self' | 'discard' | 'rob'"`
	// Needs and Has are flowers, as the minimum counts them.
	Needs int `json:"needs"`
	Has   int `json:"has"`
}

// Result is how a hand ended. The revealed hands are in Board.Seats.
type Result struct {
	// Win is null for a drawn hand.
	Win *ShownWin `json:"win"`
	// Payments holds what each seat gained or lost.
	Payments    []int `json:"payments"`
	DealerStays bool  `json:"dealer_stays"`
	MatchOver   bool  `json:"match_over"`
}

// ShownWin is a winning hand, itemised.
type ShownWin struct {
	Seat int    `json:"seat"`
	By   string `json:"by" tstype:"'self' | 'discard' | 'rob'"`
	// From is the seat that gave the tile, or -1.
	From int    `json:"from"`
	Tile string `json:"tile"`
	Bill `tstype:",extends"`
}

// Bill itemises a hand's worth.
type Bill struct {
	// Lines add up to Flowers.
	Lines   []FlowerLine `json:"lines"`
	Flowers int          `json:"flowers"`
	// Multipliers end with the dealer's streak, if it counts.
	Multipliers []MultiplierLine `json:"multipliers"`
	// Points is what a payer pays before the streak: Flowers, but at least 1, times the others.
	Points int `json:"points"`
	// Cap is the most that one player pays, where the house's limit cuts a payment short.
	Cap int `json:"cap,omitempty"`
}

// FlowerLine is one source of flowers.
type FlowerLine struct {
	Item Item `json:"item"`
	// Tiles holds the set's tiles or the flower tiles, and is otherwise empty.
	Tiles []string `json:"tiles"`
	// Honour says why a set of honours is worth more.
	Honour  string `json:"honour,omitempty" tstype:"'dragon' | 'seat_wind' | 'wind'"`
	Flowers int    `json:"flowers"`
}

// Item names a line of flowers.
type Item string

const (
	ItemConcealed         Item = "concealed"
	ItemAllPungs          Item = "all_pungs"
	ItemHalfFlush         Item = "half_flush"
	ItemFullFlush         Item = "full_flush"
	ItemSevenPairs        Item = "seven_pairs"
	ItemAllHonours        Item = "all_honours"
	ItemThirteenUnrelated Item = "thirteen_unrelated"
	// ItemOverlap is negative: the discount on each pattern after the first.
	ItemOverlap       Item = "overlap"
	ItemExposedPung   Item = "exposed_pung"
	ItemConcealedPung Item = "concealed_pung"
	ItemExposedKong   Item = "exposed_kong"
	ItemConcealedKong Item = "concealed_kong"
	ItemFlowerTiles   Item = "flower_tiles"
	ItemWinFlower     Item = "win_flower"
)

// MultiplierLine is one factor of the payment.
type MultiplierLine struct {
	Name  Multiplier `json:"name"`
	Times int        `json:"times"`
}

// Multiplier names a factor.
type Multiplier string

const (
	MultiplierLoneTile        Multiplier = "lone_tile"
	MultiplierKongReplacement Multiplier = "kong_replacement"
	MultiplierLastTile        Multiplier = "last_tile"
	MultiplierHeavenly        Multiplier = "heavenly"
	MultiplierEarthly         Multiplier = "earthly"
	MultiplierRobbedKong      Multiplier = "robbed_kong"
	MultiplierLastDiscard     Multiplier = "last_discard"
	// MultiplierStreak applies only to payments to or from the dealer.
	MultiplierStreak Multiplier = "streak"
)

// Told is an event as one viewer hears it, for sounds and animation. The Board holds all that
// must be drawn.
type Told struct {
	Kind ToldKind `json:"kind"`
	// Seat acts. It is the dealer in a deal and in a drawn hand.
	Seat int `json:"seat"`
	// Tile is absent from another seat's draw.
	Tile string `json:"tile,omitempty"`
	// Set is the set that a chow, pung or kong declares.
	Set *ShownSet `json:"set,omitempty"`
	// From is the seat whose tile is claimed or won on.
	From *int   `json:"from,omitempty"`
	By   string `json:"by,omitempty" tstype:"'self' | 'discard' | 'rob'"`
	// Replacement marks a draw from the back of the wall.
	Replacement bool `json:"replacement,omitempty"`
}

// ToldKind says what happened.
type ToldKind string

const (
	ToldKindDeal ToldKind = "deal"
	ToldKindDraw ToldKind = "draw"
	// ToldKindFlower lays a flower tile open. Its replacement follows as a draw.
	ToldKindFlower  ToldKind = "flower"
	ToldKindDiscard ToldKind = "discard"
	ToldKindChow    ToldKind = "chow"
	ToldKindPung    ToldKind = "pung"
	// ToldKindKong is any kong. An added one may yet be robbed.
	ToldKindKong    ToldKind = "kong"
	ToldKindDecline ToldKind = "decline"
	// ToldKindNoWin goes only to the seat whose Board.NoWin it sets.
	ToldKindNoWin     ToldKind = "no_win"
	ToldKindWin       ToldKind = "win"
	ToldKindDrawnHand ToldKind = "drawn_hand"
)
