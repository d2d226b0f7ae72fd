// A d6 actor as a fighter, and the way back.
import { elementsIn } from "../../rules/common/elements";
import { SKILL_IDS } from "../../rules/d6/actor-fields";
import type { D6Fighter, D6StatBlock } from "../../rules/d6/state";
import { D6Actor, D6Attack, D6Remedy, D6TalentData } from "../models/d6";
import { BelongingData } from "../models/possessions";
import { type ActorMapping, dataOf, type FighterData, levelsOf, type OwnedItem, stockOf } from "./mapping";

type D6Pool = keyof D6Fighter["pools"] | "vigour";

function poolsOf({ hp, ap, mind, vigour, xp, wounded }: D6Actor): Record<D6Pool, number> {
  return { hp: hp.value, ap: ap.value, mind: mind.value, vigour: vigour.value, xp, wounded };
}

const poolPaths: Record<D6Pool, string> = {
  hp: "hp.value",
  ap: "ap.value",
  mind: "mind.value",
  vigour: "vigour.value",
  xp: "xp",
  wounded: "wounded",
};

function toFighter(system: D6Actor, items: readonly OwnedItem[]): FighterData {
  const { hp, ap, mind, vigour, parameters, affinities, actions, skills, ownSkills } = system;
  const attacks = dataOf(items, D6Attack);
  const remedies = dataOf(items, D6Remedy);
  const pageSkills = SKILL_IDS.map((id) => ({ id, ...skills[id] }));
  const statBlock: D6StatBlock = {
    maxHp: hp.max ?? 0,
    limits: { ap: ap.max ?? 0, mind: mind.max ?? 0, vigour: vigour.max ?? 0 },
    parameters,
    affinities,
    actions,
    slots: system.partsOfMaximum("slots"),
    skills: [...pageSkills, ...ownSkills],
    attacks: attacks.map((attack) => ({ ...attack, elements: elementsIn(attack.elements) })),
    remedies,
    talents: dataOf(items, D6TalentData),
  };
  const stock = stockOf([...remedies, ...dataOf(items, BelongingData)]);
  return { statBlock, pools: poolsOf(system), stock, levels: levelsOf(attacks) };
}

export const d6Mapping: ActorMapping<D6Actor> = { toFighter, poolPaths };
