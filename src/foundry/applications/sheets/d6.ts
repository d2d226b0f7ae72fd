// The sheets of the d6 game.
import { type FieldPath, inputPaths, type ListName, type RowKey } from "../../../rules/common/field-paths";
import type { Part } from "../../../rules/common/parts";
import type { PoolId } from "../../../rules/common/pools";
import { D6_ACTOR_FIELDS, SKILL_IDS } from "../../../rules/d6/actor-fields";
import { D6_POOLS, PARAMETERS } from "../../../rules/d6/character";
import { baseDamage } from "../../../rules/d6/dice";
import { D6_ENCOUNTER_FIELDS } from "../../../rules/d6/encounter-fields";
import { ATTACK_FIELDS, D6_TALENT_FIELDS, REMEDY_FIELDS } from "../../../rules/d6/items";
import { sheetFacts } from "../../../view/d6/sheet";
import { t } from "../../core/system";
import { D6Actor } from "../../models/d6/actor";
import { D6Attack, D6Remedy, D6TalentData } from "../../models/d6/items";
import {
  type ActorLayout,
  AFFINITIES,
  belongings,
  COUNTERS,
  type GameSheets,
  type ItemSection,
  type ListSection,
  under,
  unusedOfTalent,
} from "./layout";

type ActorPath = FieldPath<typeof D6_ACTOR_FIELDS>;
type List<Name extends ListName<typeof D6_ACTOR_FIELDS>> = ListSection<RowKey<typeof D6_ACTOR_FIELDS, Name>>;

const BASICS: ActorPath[] = [...under("parameters", PARAMETERS), "rank"];
const SKILL_FIELDS: ActorPath[] = SKILL_IDS.flatMap((id) => under(`skills.${id}`, ["parameter", "bonus"]));
const TYPED_MAXIMA: ActorPath[] = D6_POOLS.map((pool) => `${pool}.max` as const);

const ATTACKS: ItemSection<FieldPath<typeof ATTACK_FIELDS>> = {
  type: "d6Attack",
  editing: ["skill", "level", "bonusDice", "critical", "range"],
};
const REMEDIES: ItemSection<FieldPath<typeof REMEDY_FIELDS>> = { type: "d6Remedy", editing: ["healing", "quantity"] };
const TALENTS: ItemSection = { type: "d6Talent", editing: [] };
const OWN_SKILLS: List<"ownSkills"> = { path: "ownSkills", columns: ["name", "parameter", "bonus"] };

const CHARACTER: ActorLayout<ActorPath> = {
  pools: ["ap", "mind", "vigour", "xp"],
  essentials: BASICS,
  essentialLists: [],
  actions: [ATTACKS, TALENTS, REMEDIES],
  purse: ["money"],
  gear: [belongings("d6Belonging")],
  details: [...SKILL_FIELDS, "hp.bonus", "ap.bonus", "mind.bonus", "vigour.bonus", "slots.bonus", ...TYPED_MAXIMA],
  lists: [OWN_SKILLS, AFFINITIES, COUNTERS],
};

/** A monster's maxima are typed in, where a character's follow from its parameters. */
const MONSTER: ActorLayout<ActorPath> = {
  ...CHARACTER,
  pools: ["ap", "mind"],
  essentials: [...BASICS, "hp.max", "ap.max", "actions"],
  essentialLists: [AFFINITIES],
  details: [...SKILL_FIELDS, "mind.max"],
  lists: [OWN_SKILLS, COUNTERS],
};

function partsOfMaximum(actor: Actor.Implementation, pool: PoolId): Part[] | null {
  const system: unknown = actor.system;
  const derived = D6_POOLS.find((each) => each === pool);
  return derived && system instanceof D6Actor ? system.partsOfMaximum(derived) : null;
}

function unusedFields(item: Item.Implementation): string[] {
  const system: unknown = item.system;
  if (system instanceof D6TalentData) return unusedOfTalent(system, inputPaths(D6_TALENT_FIELDS));
  // One input serves `level` and `healing`.
  return system instanceof D6Remedy ? ["level"] : [];
}

function attackSummary(item: Item.Implementation): string {
  const system: unknown = item.system;
  return system instanceof D6Attack ? t("Sheet.baseDamage", { dice: baseDamage(system.level).join("d") }) : "";
}

export const D6_SHEETS: GameSheets = {
  characterLayout: CHARACTER,
  monsterLayout: MONSTER,
  encounterOptions: inputPaths(D6_ENCOUNTER_FIELDS),
  facts: sheetFacts,
  partsOfMaximum,
  // B18: a wound that takes half of the HP that is left is a shock.
  hpMark: ({ pools }) => pools.hp / 2,
  unusedFields,
  itemSummary: attackSummary,
};
