package bot

// level is a way to play. All levels reason alike, and differ in care and temper.
type level struct {
	// attention is how much it makes of clues other than votes, from 0 to 1.
	attention float64
	// nerve scales the loss that it sees in a wrong detonation.
	nerve float64
	// patience is the chance of success that it wants before it calls a vote in the first round.
	// It wants less in each round after.
	patience float64
	// guile is how far it strays from the best source of a card, to hide whom it suspects.
	guile float64
	// daring is its chance of calling an early vote in the hope of being alone.
	daring float64
	// lapses is its chance of an absent-minded move.
	lapses float64
	// shares says that it passes spare votes to those who seem to have none.
	shares bool
}

var (
	easy   = level{attention: 0.15, nerve: 1.5, patience: 0.6, guile: 0.1, lapses: 0.15}
	normal = level{attention: 0.55, nerve: 1.5, patience: 0.9, guile: 0.6, lapses: 0.02, shares: true}
	hard   = level{attention: 0.9, nerve: 1, patience: 0.9, guile: 0.5, daring: 0.3, shares: true}
)
