package mahjong

import "fmt"

// Tile is a kind of tile. 0 to 33 are 1m-9m, 1p-9p, 1s-9s and 1z-7z; 34 to 41 are the flowers 1f-8f.
type Tile uint8

// Kinds is the number of kinds that a hand can hold: every tile but the flowers.
const Kinds = 34

// The winds and the dragons, 1z to 7z.
const (
	East Tile = 27 + iota
	South
	West
	North
	White
	Green
	Red
)

// Suit is one of the three numbered suits, the honours or the flowers.
type Suit uint8

// The suits, in the order in which a hand is written.
const (
	Characters Suit = iota // m, 万
	Dots                   // p, 筒
	Bamboo                 // s, 条
	Honours                // z, 字
	Flowers                // f, 花
)

const (
	copies      = 4 // of each kind, flowers apart
	tileCount   = Kinds + 8
	noTile      = Tile(255)
	suitLetters = "mpszf"
)

// firstOf holds each suit's first tile, and then the end of the last suit.
var firstOf = [...]Tile{0, 9, 18, East, Kinds, tileCount}

func (s Suit) ranks() int { return int(firstOf[s+1] - firstOf[s]) }

// NewTile returns the tile of a suit and a rank, which counts from 1.
// If there is no such tile, the result prints as "?" and MarshalText refuses it.
func NewTile(suit Suit, rank int) Tile {
	if suit > Flowers || rank < 1 || rank > suit.ranks() {
		return noTile
	}
	return firstOf[suit] + Tile(rank-1)
}

// Suit returns the tile's suit.
func (t Tile) Suit() Suit {
	if t >= Kinds {
		return Flowers
	}
	return Suit(t / 9)
}

// Rank returns the tile's number within its suit, counting from 1.
func (t Tile) Rank() int {
	if t >= Kinds {
		return int(t-Kinds) + 1
	}
	return int(t%9) + 1
}

// IsSuited reports whether the tile is a character, a dot or a bamboo.
func (t Tile) IsSuited() bool { return t < East }

// IsHonour reports whether the tile is a wind or a dragon.
func (t Tile) IsHonour() bool { return t >= East && t <= Red }

// IsWind reports whether the tile is one of 1z-4z.
func (t Tile) IsWind() bool { return t >= East && t <= North }

// IsDragon reports whether the tile is one of 5z-7z.
func (t Tile) IsDragon() bool { return t >= White && t <= Red }

// IsFlower reports whether the tile is one of 1f-8f.
func (t Tile) IsFlower() bool { return t >= Kinds && t < tileCount }

// String returns the tile's rank and suit letter, such as "5m".
func (t Tile) String() string {
	const names = "1m2m3m4m5m6m7m8m9m1p2p3p4p5p6p7p8p9p1s2s3s4s5s6s7s8s9s1z2z3z4z5z6z7z1f2f3f4f5f6f7f8f"
	if t >= tileCount {
		return "?"
	}
	return names[2*t : 2*t+2]
}

// MarshalText writes the tile as String does.
func (t Tile) MarshalText() ([]byte, error) {
	if t >= tileCount {
		return nil, fmt.Errorf("there is no tile number %d", uint8(t))
	}
	return []byte(t.String()), nil
}

// UnmarshalText reads the tile as ParseTile does.
func (t *Tile) UnmarshalText(text []byte) error {
	tile, err := ParseTile(string(text))
	if err != nil {
		return err
	}
	*t = tile
	return nil
}
