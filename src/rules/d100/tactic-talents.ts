// C2: what a d100 fighter's talents, and the triggers of its spells and weapons, are good for in a rehearsal.
import { isFreeTalent, isWillingToPay, type Means, triggerMeans } from "../common/arsenal";
import { type Ploy, ployOf } from "../common/ploys";
import type { Plan } from "./actions";
import { D100_NOTATION } from "./dice";
import type { D100Talent } from "./items";
import { type D100Fighter, spellOf, talentOf } from "./state";

type Use = Pick<Plan, "activity" | "item">;

export type Armament = Means & Use;

const activeTalents = ({ statBlock }: D100Fighter): D100Talent[] =>
  statBlock.talents?.filter(({ active }) => active) ?? [];

/** The talents, and the spells with no damage of their own, whose triggers deal some. */
export function triggerArmaments(fighter: D100Fighter): Armament[] {
  const armament = (activity: Use["activity"], item: string, reach: string, isWide: boolean): Armament => {
    const means = triggerMeans(fighter, item, D100_NOTATION, reach === "self");
    return { ...means, activity, item, area: means.area || isWide };
  };
  const spells = fighter.statBlock.spells.filter(({ effect }) => effect === "none");
  return [
    ...activeTalents(fighter).map(({ id, reach, spread }) => armament("talent", id, reach, spread !== "one")),
    ...spells.map(({ id, reach, area }) => armament("spell", id, reach, area)),
  ].filter(({ strength }) => strength > 0);
}

export function d100Ploys(fighter: D100Fighter): (Ploy & Use)[] {
  const { spells, weapons } = fighter.statBlock;
  const as = (activity: Use["activity"], usable: Parameters<typeof ployOf>[1]): (Ploy & Use)[] =>
    ployOf(fighter, usable).map((ploy) => ({ ...ploy, activity }));
  return [
    ...activeTalents(fighter).flatMap((talent) =>
      as("talent", { ...talent, isFree: isFreeTalent(talent), aim: talent.reach === "self" ? "self" : undefined }),
    ),
    ...spells.flatMap((spell) => {
      const { effect, reach, cost } = spell;
      const aim =
        reach === "self" ? "self" : ({ damage: "enemies", healing: "allies", none: undefined } as const)[effect];
      return as("spell", { ...spell, isFree: cost === 0, aim, condition: effect === "none" ? spell : undefined });
    }),
    ...weapons.flatMap((weapon) => as("attack", { ...weapon, isFree: true, aim: "enemies" })),
  ];
}

export function isWillingTo(fighter: D100Fighter, { activity, item }: Use): boolean {
  const talent = activity === "talent" ? talentOf(fighter, item) : undefined;
  return !talent || isWillingToPay(fighter, talent);
}

/** Whether it still catches others when the one at whom it was aimed has fallen. */
export const isWide = (fighter: D100Fighter, { activity, item }: Use): boolean =>
  activity === "talent" ? talentOf(fighter, item)?.spread !== "one" : Boolean(spellOf(fighter, item)?.area);
