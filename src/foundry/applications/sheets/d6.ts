// The sheets of the d6 game.
import { type FieldPath, inputPaths, type ListName, type RowKey } from "../../../rules/common/field-paths";
import type { Part } from "../../../rules/common/parts";
import type { PoolId } from "../../../rules/common/pools";
import { D6_ACTOR_FIELDS, SKILL_IDS } from "../../../rules/d6/actor-fields";
import { D6_POOLS, MAXIMUMS, PARAMETERS } from "../../../rules/d6/character";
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
  CONDITION,
  COUNTERS,
  type GameSheets,
  type InputGroup,
  type ItemSection,
  type ListSection,
  TALENT_COST,
  under,
  unusedOfTalent,
} from "./layout";

type ActorPath = FieldPath<typeof D6_ACTOR_FIELDS>;
type List<Name extends ListName<typeof D6_ACTOR_FIELDS>> = ListSection<RowKey<typeof D6_ACTOR_FIELDS, Name>>;

const SKILLS: InputGroup<ActorPath> = {
  id: "skills",
  paths: SKILL_IDS.flatMap((id) => under(`skills.${id}`, ["parameter", "bonus"])),
  hint: "skills",
};
const MAXIMUM_BONUSES: InputGroup<ActorPath> = {
  id: "maximumBonuses",
  paths: MAXIMUMS.map((each) => `${each}.bonus` as const),
};
const TYPED_MAXIMA: InputGroup<ActorPath> = {
  id: "maxima",
  paths: D6_POOLS.map((pool) => `${pool}.max` as const),
  hint: "maxima",
};

const ATTACKS: ItemSection<FieldPath<typeof ATTACK_FIELDS>> = {
  type: "d6Attack",
  editing: ["skill", "level", "bonusDice", "critical", "range"],
  staysOpen: true,
};
const REMEDIES: ItemSection<FieldPath<typeof REMEDY_FIELDS>> = { type: "d6Remedy", editing: ["healing", "quantity"] };
const TALENTS: ItemSection = { type: "d6Talent", editing: [] };
const OWN_SKILLS: List<"ownSkills"> = { path: "ownSkills", columns: ["name", "parameter", "bonus"] };

const CHARACTER: ActorLayout<ActorPath> = {
  backdrop: "cave",
  pools: ["ap", "mind", "vigour"],
  stats: { id: "parameters", paths: under("parameters", PARAMETERS) },
  essentials: [{ id: "basics", paths: ["rank"] }],
  essentialLists: [],
  actions: [ATTACKS, { ...TALENTS, staysOpen: true }, REMEDIES],
  purse: ["money", "xp"],
  gear: [belongings("d6Belonging")],
  details: [SKILLS, MAXIMUM_BONUSES, TYPED_MAXIMA],
  lists: [OWN_SKILLS, AFFINITIES, COUNTERS],
};

/** A monster's maxima are typed in, where a character's follow from its parameters. */
const MONSTER: ActorLayout<ActorPath> = {
  ...CHARACTER,
  backdrop: "castle",
  pools: ["ap", "mind"],
  essentials: [{ id: "basics", paths: ["hp.max", "ap.max", "mind.max", "rank", "actions"] }],
  essentialLists: [AFFINITIES],
  actions: [ATTACKS, TALENTS, REMEDIES],
  purse: ["money"],
  details: [SKILLS],
  lists: [OWN_SKILLS, COUNTERS],
};

const ITEM_GROUPS: {
  d6Attack: InputGroup<FieldPath<typeof ATTACK_FIELDS>>[];
  d6Remedy: InputGroup<FieldPath<typeof REMEDY_FIELDS>>[];
  d6Talent: InputGroup<FieldPath<typeof D6_TALENT_FIELDS>>[];
} = {
  d6Attack: [{ id: "damage", paths: ["level", "bonusDice", "critical"] }, CONDITION],
  d6Remedy: [
    { id: "healing", paths: ["healing", "cures"] },
    { id: "condition", paths: ["status", "rounds"] },
  ],
  d6Talent: [TALENT_COST, { id: "targetsAndRoll", paths: ["range", "skill"] }],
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
  itemGroups: ITEM_GROUPS,
  encounterOptions: inputPaths(D6_ENCOUNTER_FIELDS),
  facts: sheetFacts,
  partsOfMaximum,
  // B18: a wound that takes half of the HP that is left is a shock.
  hpMark: ({ pools }) => pools.hp / 2,
  unusedFields,
  itemSummary: attackSummary,
};
