package disland

// Cards, weapons and mutation cards are sent by the names in cards.go, and as "" where the viewer
// does not know them.

// FullHealth (体力) is what each life (ライフ) begins with.
const FullHealth = 5

// AdrenalinePoints is what that card splits between attack and health.
const AdrenalinePoints = 3

// Board is the view that a table sends.
type Board struct {
	Game  int `json:"game"`
	Games int `json:"games"`
	Turn  int `json:"turn"`
	Turns int `json:"turns"`
	// First is this turn's first player.
	First int  `json:"first"`
	Step  Step `json:"step" tstype:"'placing' | 'choosing' | 'revealing' | 'declaring' | 'mutating' | 'commanding' | 'offering' | 'answering' | 'attacking' | 'moving' | 'parting' | 'damaging' | 'sinking' | 'marking' | 'ended'"`
	// Ask is the open question, whoever must answer it.
	Ask Ask `json:"ask" tstype:"'' | 'card' | 'pick' | 'mutate' | 'charm' | 'push' | 'boost' | 'switch' | 'offer' | 'accept' | 'leader' | 'attack' | 'void' | 'move' | 'part' | 'mark'"`
	// Actor is whom it is about: the leader whose card the viewer picks, the card's user, the
	// proposer, the attacker, or the piece to move (a leader decides for its partners).
	Actor *int `json:"actor"`
	// Sealed is the viewer's own answer while others are still asked, or "".
	Sealed string `json:"sealed"`
	// Goals says whether goals count.
	Goals bool `json:"goals"`
	// SwapBack says that Machine Empathy's weapons go back when its turn ends.
	SwapBack bool `json:"swap_back,omitempty"`
	// Party says that the party preset's rules apply, with their own goals and longer reach.
	Party bool `json:"party,omitempty"`
	// Cells is indexed by the numbers that actions use. Cell 0 is the centre.
	Cells   []CellBoard   `json:"cells"`
	Players []PlayerBoard `json:"players"`
	// Alliances lists the oldest first.
	Alliances []AllianceBoard `json:"alliances"`
	// Weapons is the deck that the weapons were dealt from.
	Weapons []WeaponBoard `json:"weapons"`
	Log     []Told        `json:"log"`
	Outcome *Outcome      `json:"outcome"`
}

// CellBoard is a cell, at its axial coordinates.
type CellBoard struct {
	Q int `json:"q"`
	R int `json:"r"`
	// State is "marked" for the cell that sinks at the end of this turn.
	State string `json:"state" tstype:"'standing' | 'marked' | 'sunk'"`
}

// PlayerBoard is one player, as the viewer knows it.
type PlayerBoard struct {
	// Lives is 0 for a player who is out.
	Lives  int `json:"lives"`
	Health int `json:"health"`
	// Cell is null while the piece is off the board.
	Cell *int `json:"cell"`
	// Hand still holds a card that lies face down.
	Hand []Card `json:"hand"`
	// Settled says that its card for this turn is down. Card is that card, where known, and after the
	// reveal its action.
	Settled bool `json:"settled"`
	Card    Card `json:"card"`
	// Picker is the partner to whom it Handed two cards.
	Picker *int   `json:"picker"`
	Handed []Card `json:"handed"`
	// Commander makes its choices this turn.
	Commander *int `json:"commander"`
	// HasLed bars it from ever joining as a partner. It stays false by the party rules, which bar nobody.
	HasLed bool `json:"has_led"`

	Weapon Weapon `json:"weapon"`
	// Progress is what it would pay if the game ended now, for the viewer's own seat.
	Progress *Reckoning `json:"progress"`
	// Mutation is the card held, where known. Used is the card once declared, and Effect the same
	// during the turn in which it took effect.
	Mutation Mutation `json:"mutation"`
	Used     Mutation `json:"used"`
	Effect   Mutation `json:"effect"`
	// Aim is the player at whom it declared that card this turn.
	Aim *int `json:"aim"`
	// Double receives the attacks and offers aimed at it this turn.
	Double  *int `json:"double"`
	Shocked bool `json:"shocked"`
	// Boost and Padding are Adrenaline's extra attack and health.
	Boost   int `json:"boost"`
	Padding int `json:"padding"`
	// Damage lands at the end of the turn.
	Damage int `json:"damage"`
}

// AllianceBoard is an alliance.
type AllianceBoard struct {
	Leader  int `json:"leader"`
	Partner int `json:"partner"`
}

// WeaponBoard is one kind in the deck of weapons.
type WeaponBoard struct {
	Weapon Weapon `json:"weapon"`
	Points int    `json:"points"`
	Copies int    `json:"copies"`
	// Goalless marks a weapon that has no goal under these rules.
	Goalless bool `json:"goalless,omitempty"`
}

// Goal is progress toward a weapon's goal. Need is 0 for no goal, and for one that is met until
// it is broken.
type Goal struct {
	Have int  `json:"have"`
	Need int  `json:"need"`
	Met  bool `json:"met"`
}

// Reckoning itemises one player's penalties, in lives. Records store it.
type Reckoning struct {
	Weapon       Weapon `json:"weapon"`
	Quota        int    `json:"quota"`
	Dealt        int    `json:"dealt"`
	Goal         Goal   `json:"goal"`
	Lives        int    `json:"lives"`
	Health       int    `json:"health"`
	QuotaPenalty int    `json:"quota_penalty"`
	GoalPenalty  int    `json:"goal_penalty"`
	LivesLeft    int    `json:"lives_left"`
	// Rank counts from 1 at the game's end, and is 0 for a player with no life left.
	Rank int `json:"rank"`
}

// Outcome is a game's end. Records store it.
type Outcome struct {
	Winners []int       `json:"winners"`
	Players []Reckoning `json:"players"`
}

// Told is a public event, and a line of the log. By kind, with S for Seat and O for Other:
//
//	turn          turn Amount begins, and S is first
//	returned      S is back on the centre; refilled: all hands are restored
//	shown         S shows Card
//	parted        leader S and partner O part: cards_differ, left (by Seats) or out
//	declared      S declares Mutation, at O or Cell if the card takes one
//	mutated       it takes effect: Card for Charm and Precognition, Cell for Teleportation and
//	              Telekinesis, Amount for Adrenaline's attack, Seats for those that Hypersenses or
//	              Pyrokinesis reach, or that Polymorphism links
//	fizzled       it does not: immune, out_of_range or charmed
//	commanded     O decides for S this turn
//	idled         S's Card is aimed at nobody
//	redirected    the next offer or attack, aimed at S, reaches O
//	offered       S offers O an alliance
//	allied        S leads O
//	lapsed        S's offer to O fails: refused, not_allowed, ring or disagreed
//	attacked      S attacks O for Amount, the sum of the points of Seats
//	allowed       Matter Eater S lets O's attack pass; voided: it does not
//	harmed        S will take Amount from O: hit, share, remainder, blast or fire
//	blocked       the same, or Empathy's damage, lost in S's Energy Field
//	moved         S goes Amount cells, to Cell
//	shifted       O takes Amount of S's damage, by Empathy
//	absorbed      Adrenaline's health takes Amount of S's damage
//	wounded       S loses Amount health
//	died          S dies of damage (done by Seats) or is drowned, and has Amount lives left
//	sank          Cell sinks; floated: S levitates to the centre
//	swapped_back  S and O get their weapons back
//	marked        S marks Cell
//	ended         the game is over
type Told struct {
	Kind     Kind     `json:"kind" tstype:"'turn' | 'returned' | 'refilled' | 'shown' | 'parted' | 'declared' | 'mutated' | 'fizzled' | 'commanded' | 'idled' | 'redirected' | 'offered' | 'allied' | 'lapsed' | 'attacked' | 'allowed' | 'voided' | 'harmed' | 'blocked' | 'moved' | 'shifted' | 'absorbed' | 'wounded' | 'died' | 'sank' | 'floated' | 'swapped_back' | 'marked' | 'ended'"`
	Seat     int      `json:"seat"`
	Other    int      `json:"other"`
	Seats    []int    `json:"seats,omitempty"`
	Cell     int      `json:"cell"`
	Amount   int      `json:"amount"`
	Card     Card     `json:"card,omitzero"`
	Mutation Mutation `json:"mutation,omitzero"`
	Why      Why      `json:"why,omitzero"`
}
