// A d100 actor as a fighter, and the way back.
import type { D100Fighter, D100StatBlock } from "../../rules/d100/state";
import { isOverLimit } from "../../rules/d100/wearing";
import { D100Actor, D100Armour, D100Consumable, D100Spell, D100TalentData, D100Weapon } from "../models/d100";
import { BelongingData } from "../models/possessions";
import { type ActorMapping, dataOf, type FighterData, type OwnedItem, type SettingReader, stockOf } from "./mapping";

type D100Pool = keyof D100Fighter["pools"] | "xp";

const poolsOf = ({ hp, mp, sp, xp }: D100Actor): Record<D100Pool, number> => ({ hp: hp.value, mp: mp.value, sp, xp });

const poolPaths: Record<D100Pool, string> = { hp: "hp.value", mp: "mp.value", sp: "sp", xp: "xp" };

function toFighter(system: D100Actor, items: readonly OwnedItem[], setting: SettingReader): FighterData {
  const { hp, mp, stats, warrior, thief, overLimit, actions, bonus, schools, fixed, ownSkills } = system;
  const consumables = dataOf(items, D100Consumable);
  const gear = { weapons: dataOf(items, D100Weapon), armour: dataOf(items, D100Armour).filter(({ worn }) => worn) };
  const statBlock: D100StatBlock = {
    maxHp: hp.max,
    limits: { mp: mp.max },
    stats,
    warrior,
    thief,
    overLimit: isOverLimit(gear, setting("thiefWeight"), overLimit),
    actions,
    bonus,
    schools,
    fixed,
    skills: ownSkills,
    ...gear,
    spells: dataOf(items, D100Spell),
    consumables,
    talents: dataOf(items, D100TalentData),
    affinities: system.affinities,
  };
  const stock = stockOf([...consumables, ...dataOf(items, BelongingData)]);
  return { statBlock, pools: poolsOf(system), stock, levels: {} };
}

export const d100Mapping: ActorMapping<D100Actor> = { toFighter, poolPaths };
