export const ACTIONS = ["negotiate", "attack", "move"] as const;

/** Each weapon's points, unless the host changes them. */
export const USUAL_POINTS = {
  handgun: 4,
  grenade: 4,
  chainsaw: 3,
  molotov: 3,
  crossbow: 2,
  fruit_knife: 2,
  stun_gun: 2,
  ice_pick: 1,
};

/** The same, by the party rules. */
export const PARTY_POINTS: typeof USUAL_POINTS = {
  ...USUAL_POINTS,
  handgun: 3,
  chainsaw: 2,
  crossbow: 3,
  fruit_knife: 3,
  stun_gun: 4,
};

export const WEAPONS = Object.keys(USUAL_POINTS);

/** In the order that they resolve. */
export const MUTATIONS = [
  "teleportation",
  "charm",
  "machine_empathy",
  "polymorphism",
  "telekinesis",
  "adrenaline",
  "energy_field",
  "matter_eater",
] as const;

export const EXTRA_MUTATIONS = [
  "precognition",
  "electroshock",
  "deep_probe",
  "hypersenses",
  "empathy",
  "levitate",
  "mental_blast",
  "pyrokinesis",
] as const;

export type Action = (typeof ACTIONS)[number];
export type Weapon = keyof typeof USUAL_POINTS;
export type Mutation = (typeof MUTATIONS | typeof EXTRA_MUTATIONS)[number];
export type Piece = Action | Weapon | Mutation;

/** What gives a card its colour. Each action has its own. */
export function suitOf(card: string) {
  if (card in USUAL_POINTS) return "weapon";
  return card ? (ACTIONS.find((action) => action === card) ?? "mutation") : "back";
}
