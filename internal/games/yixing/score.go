package yixing

import (
	"encoding/json"
	"slices"

	"github.com/parlor/parlor/mahjong"
)

// Win is a hand that claims to win, and its circumstances.
type Win struct {
	// Hand holds the concealed tiles, with the winning Tile.
	Hand mahjong.Hand
	Sets []Set
	Tile mahjong.Tile
	By   By
	// Wind is the winner's. From gave the tile, unless it was self-drawn.
	Wind, From  Wind
	FlowerTiles int
	Streak      int
	// LastTile means that the wall is empty. FirstDraw needs that nobody has declared a set.
	AfterKong, LastTile, FirstDraw bool
}

// Judgement is the verdict on a Win. Unless the hand has no shape, it is scored even if it fails.
type Judgement struct {
	Verdict Verdict
	// Needs and Has are flowers, as the minimum counts them.
	Needs, Has int
	Score
}

// Score is a hand's worth, item by item. Records store it.
type Score struct {
	Patterns    Patterns  `json:"patterns,omitzero"`
	Overlap     int8      `json:"overlap,omitzero"`
	Sets        SetScores `json:"sets,omitzero"`
	FlowerTiles int8      `json:"flower_tiles,omitzero"`
	WinFlower   int8      `json:"win_flower,omitzero"`
	// Flowers (花) is the sum of the above.
	Flowers int   `json:"flowers"`
	Times   Times `json:"times,omitzero"`
	// Points is what a payer pays before the streak and the cap.
	Points int `json:"points"`
	// Cap is the house's most for one payer, if a payment would pass it.
	Cap int `json:"cap,omitzero"`
}

// Patterns holds the flowers of each pattern that a hand has.
type Patterns struct {
	Concealed         int8 `json:"concealed,omitzero"`          // 门清
	AllPungs          int8 `json:"all_pungs,omitzero"`          // 碰碰胡
	HalfFlush         int8 `json:"half_flush,omitzero"`         // 混一色
	FullFlush         int8 `json:"full_flush,omitzero"`         // 清一色
	SevenPairs        int8 `json:"seven_pairs,omitzero"`        // 七对
	AllHonours        int8 `json:"all_honours,omitzero"`        // 十三风
	ThirteenUnrelated int8 `json:"thirteen_unrelated,omitzero"` // 十三烂
}

func (p Patterns) values() [7]int8 {
	return [...]int8{p.Concealed, p.AllPungs, p.HalfFlush, p.FullFlush, p.SevenPairs, p.AllHonours, p.ThirteenUnrelated}
}

// SetScore is a pung or kong that is worth flowers.
type SetScore struct {
	Kind    SetKind      `json:"kind"`
	Tile    mahjong.Tile `json:"tile"`
	Flowers int8         `json:"flowers"`
}

// SetScores is filled from the front.
type SetScores [maxSets]SetScore

func (s *SetScores) filled() []SetScore {
	if n := slices.Index(s[:], SetScore{}); n >= 0 {
		return s[:n]
	}
	return s[:]
}

func (s SetScores) MarshalJSON() ([]byte, error) { return json.Marshal(s.filled()) }

// JSONAlias is for the API's description.
func (SetScores) JSONAlias() any { return []SetScore{} }

// Times holds the multipliers that apply, and 0 for the others.
type Times struct {
	LoneTile        int8 `json:"lone_tile,omitzero"`        // 独吊
	KongReplacement int8 `json:"kong_replacement,omitzero"` // 杠上开花
	LastTile        int8 `json:"last_tile,omitzero"`        // 海底捞月
	Heavenly        int8 `json:"heavenly,omitzero"`         // 天胡
	Earthly         int8 `json:"earthly,omitzero"`          // 地胡
	RobbedKong      int8 `json:"robbed_kong,omitzero"`      // 一包三
	LastDiscard     int8 `json:"last_discard,omitzero"`
	// Streak (连庄) multiplies only payments to or from the dealer.
	Streak int8 `json:"streak,omitzero"`
}

func (t Times) beforeStreak() [7]int8 {
	return [...]int8{t.LoneTile, t.KongReplacement, t.LastTile, t.Heavenly, t.Earthly, t.RobbedKong, t.LastDiscard}
}

// Judge scores a hand by its best reading and tests the minimum. It does not allocate.
func (h *House) Judge(w *Win) Judgement {
	score, ok := h.bestReading(w)
	if !ok {
		return Judgement{Verdict: NoShape}
	}
	return h.price(w, score, h.isLone(w))
}

// price adds the multipliers to a hand's flowers, and tests the minimum.
func (h *House) price(w *Win, score Score, lone bool) Judgement {
	score.Times = h.times(w, lone)
	score.Points = max(score.Flowers, 1)
	for _, times := range score.Times.beforeStreak() {
		score.Points *= max(int(times), 1)
	}
	if score.Points*max(int(score.Times.Streak), 1) > h.MaxPoints {
		score.Cap = h.MaxPoints
	}
	judgement := Judgement{Needs: h.Minimum(w.By, lone), Has: score.Flowers, Score: score}
	if h.WinFlower {
		judgement.Has--
	}
	if judgement.Has < judgement.Needs {
		judgement.Verdict = UnderMinimum
	}
	return judgement
}

// Minimum is the flowers that a win needs.
func (h *House) Minimum(by By, lone bool) int {
	asDiscard := by == ByDiscard || by == ByRob && h.RobbingAsDiscard
	switch {
	case lone && asDiscard:
		return min(h.MinLoneDiscard, h.MinDiscard)
	case lone:
		return min(h.MinLoneSelfDrawn, h.MinSelfDrawn)
	case asDiscard:
		return h.MinDiscard
	default:
		return h.MinSelfDrawn
	}
}

func (h *House) isLone(w *Win) bool {
	if !h.LoneOneWait {
		return len(w.Sets) == maxSets
	}
	before := w.Hand
	before[w.Tile]--
	return h.Waits(&before, w.Sets).Len() == 1
}

func (h *House) times(w *Win, lone bool) Times {
	self := w.By == BySelf
	withDealer := self || w.Wind == East || w.From == East
	return Times{
		LoneTile:        when(h.DoubleLoneTile && lone, 2),
		KongReplacement: when(h.DoubleKongReplacement && self && w.AfterKong, 2),
		LastTile:        when(h.DoubleLastTile && self && w.LastTile, 2),
		Heavenly:        when(h.DoubleHeavenly && self && w.FirstDraw && w.Wind == East, 2),
		Earthly:         when(h.DoubleEarthly && self && w.FirstDraw && w.Wind != East, 2),
		RobbedKong:      when(w.By == ByRob, h.RobbedKongTimes),
		LastDiscard:     when(h.TripleLastDiscard && w.By == ByDiscard && w.LastTile, 3),
		Streak:          when(h.DealerStreak && h.StreakCap > 1 && w.Streak > 0 && withDealer, 1+min(w.Streak, h.StreakCap-1)),
	}
}

func when[N int | int8](applies bool, value N) int8 {
	if applies {
		return int8(value)
	}
	return 0
}

// Payments is what each wind gains or loses by a win with this score.
func (w *Win) Payments(score *Score) (payments [Seats]int) {
	for payer := range Wind(Seats) {
		if payer == w.Wind || w.By != BySelf && payer != w.From {
			continue
		}
		points := score.Points
		if payer == East || w.Wind == East {
			points *= max(int(score.Times.Streak), 1)
		}
		if score.Cap > 0 {
			points = min(points, score.Cap)
		}
		payments[payer] -= points
		payments[w.Wind] += points
	}
	return payments
}
