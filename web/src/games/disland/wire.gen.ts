// Generated from Go by `make web`. Do not edit.

/** FullHealth (体力) is what each life (ライフ) begins with. */
export const FULL_HEALTH = 5;

/** AdrenalinePoints is what that card splits between attack and health. */
export const ADRENALINE_POINTS = 3;

/** Board is the view that a table sends. */
export interface Board {
  game: number;
  games: number;
  turn: number;
  turns: number;
  /** First is this turn's first player. */
  first: number;
  step: 'placing' | 'choosing' | 'revealing' | 'declaring' | 'mutating' | 'commanding' | 'offering' | 'answering' | 'attacking' | 'moving' | 'parting' | 'damaging' | 'sinking' | 'marking' | 'ended';
  /** Ask is the open question, whoever must answer it. */
  ask: '' | 'card' | 'pick' | 'mutate' | 'charm' | 'push' | 'boost' | 'switch' | 'offer' | 'accept' | 'leader' | 'attack' | 'void' | 'move' | 'part' | 'mark';
  /** Actor is whom it is about: the leader whose card the viewer picks, the card's user, the
   * proposer, the attacker, or the piece to move (a leader decides for its partners). */
  actor: number | null;
  /** Sealed is the viewer's own answer while others are still asked, or "". */
  sealed: string;
  /** Goals says whether goals count. */
  goals: boolean;
  /** SwapBack says that Machine Empathy's weapons go back when its turn ends. */
  swap_back?: boolean;
  /** Party says that the party preset's rules apply, with their own goals and longer reach. */
  party?: boolean;
  /** Cells is indexed by the numbers that actions use. Cell 0 is the centre. */
  cells: CellBoard[];
  players: PlayerBoard[];
  /** Alliances lists the oldest first. */
  alliances: AllianceBoard[];
  /** Weapons is the deck that the weapons were dealt from. */
  weapons: WeaponBoard[];
  log: Told[];
  outcome: Outcome | null;
}

/** CellBoard is a cell, at its axial coordinates. */
export interface CellBoard {
  q: number;
  r: number;
  /** State is "marked" for the cell that sinks at the end of this turn. */
  state: 'standing' | 'marked' | 'sunk';
}

/** PlayerBoard is one player, as the viewer knows it. */
export interface PlayerBoard {
  /** Lives is 0 for a player who is out. */
  lives: number;
  health: number;
  /** Cell is null while the piece is off the board. */
  cell: number | null;
  /** Hand still holds a card that lies face down. */
  hand: string[];
  /** Settled says that its card for this turn is down. Card is that card, where known, and after the
   * reveal its action. */
  settled: boolean;
  card: string;
  /** Picker is the partner to whom it Handed two cards. */
  picker: number | null;
  handed: string[];
  /** Commander makes its choices this turn. */
  commander: number | null;
  /** HasLed bars it from ever joining as a partner. It stays false by the party rules, which bar nobody. */
  has_led: boolean;
  weapon: string;
  /** Progress is what it would pay if the game ended now, for the viewer's own seat. */
  progress: Reckoning | null;
  /** Mutation is the card held, where known. Used is the card once declared, and Effect the same
   * during the turn in which it took effect. */
  mutation: string;
  used: string;
  effect: string;
  /** Aim is the player at whom it declared that card this turn. */
  aim: number | null;
  /** Double receives the attacks and offers aimed at it this turn. */
  double: number | null;
  shocked: boolean;
  /** Boost and Padding are Adrenaline's extra attack and health. */
  boost: number;
  padding: number;
  /** Damage lands at the end of the turn. */
  damage: number;
}

/** AllianceBoard is an alliance. */
export interface AllianceBoard {
  leader: number;
  partner: number;
}

/** WeaponBoard is one kind in the deck of weapons. */
export interface WeaponBoard {
  weapon: string;
  points: number;
  copies: number;
  /** Goalless marks a weapon that has no goal under these rules. */
  goalless?: boolean;
}

/** Goal is progress toward a weapon's goal. Need is 0 for no goal, and for one that is met until
 * it is broken. */
export interface Goal {
  have: number;
  need: number;
  met: boolean;
}

/** Reckoning itemises one player's penalties, in lives. Records store it. */
export interface Reckoning {
  weapon: string;
  quota: number;
  dealt: number;
  goal: Goal;
  lives: number;
  health: number;
  quota_penalty: number;
  goal_penalty: number;
  lives_left: number;
  /** Rank counts from 1 at the game's end, and is 0 for a player with no life left. */
  rank: number;
}

/** Outcome is a game's end. Records store it. */
export interface Outcome {
  winners: number[];
  players: Reckoning[];
}

/** Told is a public event, and a line of the log. By kind, with S for Seat and O for Other:
 * 
 * 	turn          turn Amount begins, and S is first
 * 	returned      S is back on the centre; refilled: all hands are restored
 * 	shown         S shows Card
 * 	parted        leader S and partner O part: cards_differ, left (by Seats) or out
 * 	declared      S declares Mutation, at O or Cell if the card takes one
 * 	mutated       it takes effect: Card for Charm and Precognition, Cell for Teleportation and
 * 	              Telekinesis, Amount for Adrenaline's attack, Seats for those that Hypersenses or
 * 	              Pyrokinesis reach, or that Polymorphism links
 * 	fizzled       it does not: immune, out_of_range or charmed
 * 	commanded     O decides for S this turn
 * 	idled         S's Card is aimed at nobody
 * 	redirected    the next offer or attack, aimed at S, reaches O
 * 	offered       S offers O an alliance
 * 	allied        S leads O
 * 	lapsed        S's offer to O fails: refused, not_allowed, ring or disagreed
 * 	attacked      S attacks O for Amount, the sum of the points of Seats
 * 	allowed       Matter Eater S lets O's attack pass; voided: it does not
 * 	harmed        S will take Amount from O: hit, share, remainder, blast or fire
 * 	blocked       the same, or Empathy's damage, lost in S's Energy Field
 * 	moved         S goes Amount cells, to Cell
 * 	shifted       O takes Amount of S's damage, by Empathy
 * 	absorbed      Adrenaline's health takes Amount of S's damage
 * 	wounded       S loses Amount health
 * 	died          S dies of damage (done by Seats) or is drowned, and has Amount lives left
 * 	sank          Cell sinks; floated: S levitates to the centre
 * 	swapped_back  S and O get their weapons back
 * 	marked        S marks Cell
 * 	ended         the game is over */
export interface Told {
  kind: 'turn' | 'returned' | 'refilled' | 'shown' | 'parted' | 'declared' | 'mutated' | 'fizzled' | 'commanded' | 'idled' | 'redirected' | 'offered' | 'allied' | 'lapsed' | 'attacked' | 'allowed' | 'voided' | 'harmed' | 'blocked' | 'moved' | 'shifted' | 'absorbed' | 'wounded' | 'died' | 'sank' | 'floated' | 'swapped_back' | 'marked' | 'ended';
  seat: number;
  other: number;
  seats?: number[];
  cell: number;
  amount: number;
  card?: string;
  mutation?: string;
  why?: string;
}
