package disland

import "github.com/parlor/parlor/game"

// Card is an action card.
type Card uint8

const (
	NoCard    Card = iota
	Negotiate      // 交渉
	Attack         // 攻撃
	Move           // 移動
)

// Hand counts action cards.
type Hand [Move + 1]uint8

// FullHand is what each player starts with, and is restored to.
var FullHand = Hand{Negotiate: 2, Attack: 2, Move: 2}

// Weapon is a secret card with points, which are also its quota of damage, and a goal.
type Weapon uint8

const (
	NoWeapon   Weapon = iota
	Handgun           // 拳銃
	Grenade           // 手榴弾
	Chainsaw          // チェーンソー
	Molotov           // 火炎瓶
	Crossbow          // ボウガン
	FruitKnife        // 果物ナイフ
	StunGun           // スタンガン
	IcePick           // アイスピック
)

// Mutation (MTカード) is a secret card that is used once. They are listed in the order that they
// resolve. Precognition and those after it are the extra deck.
type Mutation uint8

const (
	NoMutation     Mutation = iota
	Teleportation           // テレポート
	Charm                   // チャーム
	MachineEmpathy          // 機械感応
	Polymorphism            // 形態変化
	Telekinesis             // テレキネシス
	Adrenaline              // アドレナリン調整
	EnergyField             // エナジーフィールド
	MatterEater             // 悪食
	Precognition            // 予知能力
	Electroshock            // 電撃
	DeepProbe               // 魅了
	Hypersenses             // 超感覚
	Empathy                 // 感応
	Levitate                // 浮遊
	MentalBlast             // メンタルブラスト
	Pyrokinesis             // パイロキネシス
)

// Targets reports whether the card is declared with another player as its target.
func (m Mutation) Targets() bool {
	const cards = 1<<Charm | 1<<MachineEmpathy | 1<<Polymorphism | 1<<Telekinesis |
		1<<Electroshock | 1<<DeepProbe | 1<<Empathy | 1<<MentalBlast
	return cards>>m&1 != 0
}

var (
	cardNames   = []string{"", "negotiate", "attack", "move"}
	weaponNames = []string{"", "handgun", "grenade", "chainsaw", "molotov", "crossbow", "fruit_knife", "stun_gun", "ice_pick"}

	mutationNames = []string{
		"", "teleportation", "charm", "machine_empathy", "polymorphism", "telekinesis", "adrenaline", "energy_field", "matter_eater",
		"precognition", "electroshock", "deep_probe", "hypersenses", "empathy", "levitate", "mental_blast", "pyrokinesis",
	}
)

func (c Card) String() string     { return cardNames[c] }
func (w Weapon) String() string   { return weaponNames[w] }
func (m Mutation) String() string { return mutationNames[m] }

func (c Card) MarshalText() ([]byte, error)     { return []byte(c.String()), nil }
func (w Weapon) MarshalText() ([]byte, error)   { return []byte(w.String()), nil }
func (m Mutation) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

func (c *Card) UnmarshalText(text []byte) error { return game.ReadName(c, "a card", cardNames, text) }

func (w *Weapon) UnmarshalText(text []byte) error {
	return game.ReadName(w, "a weapon", weaponNames, text)
}

func (m *Mutation) UnmarshalText(text []byte) error {
	return game.ReadName(m, "a mutation card", mutationNames, text)
}
