package shape

// MaxTiles is the most tiles that a hand holds.
const MaxTiles = 14

// Class numbers the groups of tiles that have the same Distances, and so behave alike in any hand.
type Class = uint8

// Catalogue gives the class of every suit, in a form small enough to embed.
type Catalogue struct {
	// Suits and Honours are the roots of two tries, which take the count of one rank at each step.
	// The last step gives a Class instead of a node.
	Suits, Honours uint16
	Nodes          [][5]uint16
	Classes        []Distances
	// Fewest is the fewest tiles that a member of each class has.
	Fewest []uint8
}
