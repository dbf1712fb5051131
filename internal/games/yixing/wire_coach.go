package yixing

// Prospect is where a hand that is due to draw stands.
type Prospect struct {
	// Shanten covers every shape that the house allows. 0 is a ready hand.
	Shanten int `json:"shanten"`
	// Improving is the kinds that lower it, and Unseen how many of them are unseen in all.
	Improving []Wanted `json:"improving"`
	Unseen    int      `json:"unseen"`
	// Waits is empty unless the hand is ready.
	Waits []Wait `json:"waits"`
	// Concealed says that it can still score as concealed.
	Concealed bool `json:"concealed"`
}

// Wanted is a kind, and how many of its copies are unseen.
type Wanted struct {
	Tile   string `json:"tile"`
	Unseen int    `json:"unseen"`
}

// Wait is a tile that completes the hand.
type Wait struct {
	Wanted
	// Wins is "discard" if it wins either way, "self_drawn" if only so, and otherwise "not_yet".
	Wins string `json:"wins" tstype:"'discard' | 'self_drawn' | 'not_yet'"`
	// Flowers is the hand's on a discard, and SelfDrawnFlowers when self-drawn.
	Flowers          int `json:"flowers"`
	SelfDrawnFlowers int `json:"self_drawn_flowers"`
	// Lacks is how many more flowers the next better way of winning needs.
	Lacks int `json:"lacks"`
	// Passed says that the seat let this tile go, and cannot win on a discard of it before its next draw.
	Passed bool `json:"passed"`
}

// Choice is a legal action, and the hand that it leaves.
type Choice struct {
	Action string `json:"action"`
	// Value is the points that the seat can expect from this hand after it.
	Value float64 `json:"value"`
	// Then is the best discard after a chow or a pung.
	Then string `json:"then"`
	// Danger is the chance that it gives a rival the win, from 0 to 1. A kong's takes in the discard that follows it.
	Danger float64 `json:"danger"`
	// Discarded is how often the kind that it discards, if any, has been discarded in this hand.
	Discarded *int `json:"discarded,omitempty"`
	// Prospect means nothing for a win.
	Prospect Prospect `json:"prospect"`
}

// Hint is the coach's advice during a hand.
type Hint struct {
	// Prospect is the hand's, or when it must discard, the hand's after the Suggestion.
	Prospect Prospect `json:"prospect"`
	// Suggestion is a legal action, or "" with no prompt.
	Suggestion string `json:"suggestion"`
	// Plan is what a surprising Suggestion plays for: a PatternRace's item, or a Critique's reason.
	Plan string `json:"plan,omitempty" tstype:"PatternRace['item'] | 'concealed' | 'minimum' | 'flowers' | 'safer'"`
	// Choices lists the best first.
	Choices []Choice `json:"choices"`
}

// PatternRace is two choices' shanten toward one pattern.
type PatternRace struct {
	Item string `json:"item" tstype:"'seven_pairs' | 'thirteen_unrelated' | 'all_pungs' | 'half_flush' | 'full_flush' | 'all_honours'"`
	// Chosen is absent if that choice rules the pattern out.
	Chosen *int `json:"chosen,omitempty"`
	Best   int  `json:"best"`
}

// FarSafer is a drop in a Choice's Danger that outweighs a wider hand, and is told beside any other reason.
const FarSafer = 0.05

// Critique is the coach's judgement of one decision, from what the seat could see then.
type Critique struct {
	// ID, in a review, asks for the decision as a Puzzle.
	ID    string   `json:"id,omitempty"`
	Theme Theme    `json:"theme"`
	Hand  []string `json:"hand"`
	// Offered is the tile that could be claimed, or "".
	Offered   string `json:"offered"`
	TilesLeft int    `json:"tiles_left"`
	Chosen    Choice `json:"chosen"`
	Best      Choice `json:"best"`
	// Reason names the figure in which Best is better, or is "" if only the search prefers it.
	Reason string `json:"reason" tstype:"'' | 'win' | 'closer' | 'pattern' | 'concealed' | 'minimum' | 'flowers' | 'wider' | 'safer'"`
	// Pattern is set if Best plays for a pattern that Chosen is farther from.
	Pattern *PatternRace `json:"pattern,omitempty"`
	// Cost is in points. It is a Mistake only if it has a Reason and exceeds Doubt, which covers
	// the search's noise.
	Cost    float64 `json:"cost"`
	Doubt   float64 `json:"doubt"`
	Mistake bool    `json:"mistake"`
	// Loss is the Cost as it counts toward a learner's progress.
	Loss float64 `json:"loss"`
}
