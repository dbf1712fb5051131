package bot

// level is how well a thinker plays. Percentages keep all arithmetic in integers, so that a bot
// chooses the same natively and in WebAssembly.
type level struct {
	// scoresWaits is on for a bot that works out what a ready hand's waits are worth. Otherwise,
	// and from farther away, it goes by rules of thumb.
	scoresWaits bool
	// countsRivers is off for a bot that forgets which tiles have been discarded.
	countsRivers bool
	// caution scales the cost of dealing in, and eagerness the worth of a claim, in percent.
	caution, eagerness int
	// misjudgement is the most by which the bot over- or underrates a choice, in percent.
	// Close choices are confused often and distant ones never, as with people.
	misjudgement int
	// overlooks is how often the bot misses a chow or a pung, in percent.
	overlooks int
}

var (
	easy   = level{caution: 0, eagerness: 125, misjudgement: 45, overlooks: 25}
	normal = level{scoresWaits: true, countsRivers: true, caution: 80, eagerness: 100, misjudgement: 18, overlooks: 5}
)

// personality scales a level's caution and eagerness, in percent.
type personality struct {
	name               string
	caution, eagerness int
}

var (
	aggressive = personality{name: "aggressive", caution: 20, eagerness: 145} // 激进
	cautious   = personality{name: "cautious", caution: 400, eagerness: 70}   // 保守
	balanced   = personality{name: "balanced", caution: 100, eagerness: 100}  // 均衡
)
