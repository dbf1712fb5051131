package yixing

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/mahjong"
)

const (
	// Seats is the number of players.
	Seats    = 4
	wallSize = 144
	// Each draw and each claimed set leads to one discard at most.
	maxDiscards = wallSize - Seats*handSize + Seats*maxSets
)

// State is a whole match, secrets included.
type State struct {
	Public
	hands   [Seats]Holding
	private [Seats]Private
	// The tiles left are wall[front : front+TilesLeft].
	wall  [wallSize]mahjong.Tile
	front int
	// waiting is the seats with an offer that they have not answered.
	waiting game.Seats
}

// Standing is what a hand inherits from the match.
type Standing struct {
	// Played counts the finished hands, and Passes the times that the deal has passed.
	Played int        `json:"played"`
	Passes int        `json:"passes"`
	Dealer int        `json:"dealer"`
	Streak int        `json:"streak"`
	Scores [Seats]int `json:"scores"`
}

// Wind is a seat's wind in this hand.
func (s *Standing) Wind(seat int) Wind { return Wind((seat - s.Dealer + Seats) % Seats) }

func after(seat, places int) int { return (seat + places) % Seats }

// Step is where a hand stands.
type Step uint8

const (
	Undealt Step = iota
	// Opening is the time between the deal and the dealer's first draw.
	Opening
	// Replacing waits for Turn to lay a flower open or to draw from the back of the wall.
	Replacing
	// LastTileOffered asks Turn to draw or decline the last tile.
	LastTileOffered
	// Playing asks Turn to discard, declare a kong or win.
	Playing
	// Claiming offers Turn's discard to the others, and Robbing its added kong.
	Claiming
	Robbing
	Ended
)

// Public is all that every viewer knows.
type Public struct {
	Standing
	Step      Step
	Turn      int
	TilesLeft int
	Places    [Seats]Place
	// Last is the tile on offer, or else the latest discard, if HasLast.
	Last    Played
	HasLast bool
	// Discarded counts the discards of each kind, claimed ones too.
	Discarded mahjong.Hand
	// JustClaimed means that Turn came to play by a chow or a pung.
	JustClaimed bool
	// AfterKong means that Turn's draw earns a kong's bonus.
	AfterKong bool
	// Outcome is zero until the hand has ended.
	Outcome Outcome

	discards     [maxDiscards]Played
	discardCount uint8
	started      bool // the dealer has drawn
	owed         source
	declined     uint8
}

// Discards lists all four seats' discards in the order in which they were played.
func (p *Public) Discards() []Played { return p.discards[:p.discardCount] }

// Played is a tile that a seat discarded or added to a pung.
type Played struct {
	Tile    mahjong.Tile
	Seat    uint8
	Claimed bool
}

// Place is what lies open in front of one seat.
type Place struct {
	Flowers FlowerTiles
	// Concealed counts the tiles in the hand, the drawn one too.
	Concealed    uint8
	HasDrawn     bool
	HasDiscarded bool

	sets     [maxSets]Set
	setCount uint8
}

// Sets lists the declared sets, oldest first.
func (p *Place) Sets() []Set { return p.sets[:p.setCount] }

// Holding is a seat's concealed tiles.
type Holding struct {
	// Tiles includes Drawn, which means something only while the seat's Place.HasDrawn.
	Tiles mahjong.Hand
	Drawn mahjong.Tile
	// Flowers are those that the seat has yet to lay open.
	Flowers FlowerTiles
}

func (h *Holding) add(t mahjong.Tile) {
	if t.IsFlower() {
		h.Flowers |= flowerOf(t)
	} else {
		h.Tiles[t]++
	}
}

// Private is what only one seat knows of its own choices.
type Private struct {
	// PassedWins and PassedPungs are the kinds that the seat has let go since its last draw.
	PassedWins, PassedPungs mahjong.KindSet
	// Denial is zero unless a complete hand failed to win since the seat's last discard.
	Denial Denial

	offer    offer
	answer   Action
	answered bool
}

// Denial is why a tile that completed a hand did not win.
type Denial struct {
	Verdict Verdict      `json:"reason"`
	Tile    mahjong.Tile `json:"tile"`
	By      By           `json:"by"`
	Needs   int          `json:"needs"`
	Has     int          `json:"has"`
}

// Outcome is how a hand ended. Records store it.
type Outcome struct {
	// Win is zero in a drawn hand (流局).
	Win         Victory    `json:"win,omitzero"`
	Payments    [Seats]int `json:"payments"`
	DealerStays bool       `json:"dealer_stays"`
	MatchOver   bool       `json:"match_over"`
}

// Drawn reports whether nobody won.
func (o *Outcome) Drawn() bool { return o.Win.Points == 0 }

// Victory is a hand that won.
type Victory struct {
	Seat int `json:"seat"`
	By   By  `json:"by"`
	// From is the winner itself when the tile is self-drawn.
	From int          `json:"from"`
	Tile mahjong.Tile `json:"tile"`
	Score
}
