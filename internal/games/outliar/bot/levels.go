package bot

// level is a way to play. All levels reason alike, and differ in care and temper.
type level struct {
	// attention is how much it makes of clues other than votes, from 0 to 1.
	attention float64
	// caution scales the loss that it sees in a wrong detonation.
	caution float64
	// patience is the chance of success that it wants before it calls a vote in the first round.
	// It wants less in each round after.
	patience float64
	// guile is how far it strays from the best source of a card, to hide whom it suspects.
	guile float64
	// daring says that it calls an early vote in the hope of being alone.
	daring bool
	// lapses is its chance of an absent-minded move.
	lapses float64
	// cunning says that it passes spare votes to those who lack one, and bluffs in a hopeless vote.
	cunning bool

	// gullibility is the odds that an accusation adds to a story, from a speaker who is fully believed.
	gullibility float64
	// wariness is how much it holds a lie against a speaker.
	wariness float64
	// candour is how much more often than chance it names its true suspect, which warns the outliar.
	candour float64
	// deaf says that it believes nobody.
	deaf bool
}

var (
	easy = level{
		attention: 0.15, caution: 1.5, patience: 0.6, guile: 0.1, lapses: 0.15,
		gullibility: 4, wariness: 0.1, candour: 0.5,
	}
	normal = level{
		attention: 0.55, caution: 1.3, patience: 0.8, guile: 0.6, lapses: 0.02, cunning: true,
		gullibility: 1.2, wariness: 0.7, candour: 0.1,
	}
	hard = level{
		attention: 0.95, caution: 1.1, patience: 0.5, guile: 0.35, daring: true, cunning: true,
		gullibility: 0.3, wariness: 1.5,
	}
)
