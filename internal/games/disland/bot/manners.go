package bot

// manner is how a bot talks. It goes by seat, because the page words each seat's statements to suit.
type manner struct {
	// pliancy is the most that it gives up to agree with another, and loyalty to keep its word.
	pliancy, loyalty int
	// guile is how much more it pretends that it will give up.
	guile int
	// These are chances in 100, each turn, of what it has reason to say: proposing a card though it does not lead,
	// promising its own or asking for the ally's instead, and calling for an alliance, a target or a truce.
	proposes, vows, asks, courts, hunts, soothes int
	// thanksEvery is how many turns pass before it thanks a player again. At 0 it never does.
	thanksEvery int
}

var manners = [...]manner{
	// Blunt
	{pliancy: 16, loyalty: 20, proposes: 100, vows: 10, courts: 50, hunts: 80, soothes: 5},
	// Chatty
	{pliancy: 28, loyalty: 40, proposes: 100, asks: 35, courts: 90, hunts: 20, soothes: 40, thanksEvery: 5},
	// Sly
	{pliancy: 20, loyalty: 2, guile: 30, proposes: 70, vows: 40, asks: 10, courts: 70, hunts: 20, soothes: 55, thanksEvery: 9},
	// Quiet
	{pliancy: 24, loyalty: 90, proposes: 10, vows: 60, courts: 15, hunts: 4, soothes: 10},
}

// temper is how a level weighs what others have done with their word.
type temper struct {
	// faith is its trust in a stranger, and wound what a promise to it costs the breaker.
	faith, wound int
	// memory is how many turns that lasts.
	memory int
	// patience is how many requests a silent ally may ignore before it stops asking.
	patience int
	// gossips also goes by what was done to others, and in earlier games.
	gossips bool
}

var (
	gullible = temper{faith: 15, wound: 12, memory: 2, patience: 3}
	fair     = temper{wound: 30, memory: 6, patience: 2, gossips: true}
	wary     = temper{faith: -4, wound: 40, memory: 36, patience: 1, gossips: true}
)
