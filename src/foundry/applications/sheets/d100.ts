// The sheets of the d100 game.
import { type FieldPath, inputPaths, type RowKey } from "../../../rules/common/field-paths";
import { D100_ACTOR_FIELDS } from "../../../rules/d100/actor-fields";
import { BONUSES, STATS } from "../../../rules/d100/character";
import { D100_ENCOUNTER_FIELDS } from "../../../rules/d100/encounter-fields";
import {
  ARMOUR_FIELDS,
  CONSUMABLE_FIELDS,
  D100_TALENT_FIELDS,
  SCHOOLS,
  SPELL_FIELDS,
  WEAPON_FIELDS,
} from "../../../rules/d100/items";
import { weaponCap } from "../../../rules/d100/totals";
import { inTheWayOf, requiredStrength } from "../../../rules/d100/wearing";
import { plain, signed } from "../../../text/numbers";
import { ruledInputs, sheetFacts } from "../../../view/d100/sheet";
import { t } from "../../core/system";
import { D100Armour, D100Consumable, D100Spell, D100TalentData, D100Weapon } from "../../models/d100/items";
import { itemsInUse } from "../../store/forms";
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

type ActorPath = FieldPath<typeof D100_ACTOR_FIELDS>;

const VITALS: ActorPath[] = ["hp.max", "mp.max", "rank"];
const SKILL_LEVELS: InputGroup<ActorPath> = { id: "levels", paths: ["warrior", "thief", "overLimit"] };
const SCHOOL_BONUSES: InputGroup<ActorPath> = { id: "schools", paths: under("schools", SCHOOLS) };

const WEAPONS: ItemSection<FieldPath<typeof WEAPON_FIELDS>> = {
  type: "d100Weapon",
  editing: ["kind", "hit", "power", "critical", "weight"],
  staysOpen: true,
};
const SPELLS: ItemSection<FieldPath<typeof SPELL_FIELDS>> = { type: "d100Spell", editing: ["cost", "digits", "bonus"] };
const CONSUMABLES: ItemSection<FieldPath<typeof CONSUMABLE_FIELDS>> = {
  type: "d100Consumable",
  editing: ["healing", "mp", "quantity"],
};
const TALENTS: ItemSection = { type: "d100Talent", editing: [] };
const ARMOUR: ItemSection<FieldPath<typeof ARMOUR_FIELDS>> = {
  type: "d100Armour",
  editing: ["worn", "defence", "evasion", "weight"],
  playing: ["worn"],
  staysOpen: true,
};
const OWN_SKILLS: ListSection<RowKey<typeof D100_ACTOR_FIELDS, "ownSkills">> = {
  path: "ownSkills",
  columns: ["name", "value"],
};

const CHARACTER: ActorLayout<ActorPath> = {
  backdrop: "field",
  pools: ["mp", "sp"],
  stats: { id: "stats", paths: under("stats", STATS) },
  essentials: [{ id: "basics", paths: VITALS }, SKILL_LEVELS],
  essentialLists: [],
  actions: [WEAPONS, SPELLS, { ...TALENTS, staysOpen: true }, CONSUMABLES],
  purse: ["money", "xp"],
  gear: [ARMOUR, belongings("d100Belonging")],
  details: [{ id: "bonuses", paths: under("bonus", BONUSES) }, SCHOOL_BONUSES],
  lists: [OWN_SKILLS, AFFINITIES, COUNTERS],
};

/** A monster's totals are typed in, where a character's follow from its skills. */
const MONSTER: ActorLayout<ActorPath> = {
  ...CHARACTER,
  backdrop: "forest",
  pools: ["mp"],
  essentials: [
    { id: "basics", paths: [...VITALS, "actions"] },
    { id: "totals", paths: ["fixed.hit", "fixed.evasion", ...under("bonus", ["defence", "magic", "resistance"])] },
  ],
  essentialLists: [AFFINITIES],
  actions: [WEAPONS, SPELLS, TALENTS, CONSUMABLES],
  purse: ["money"],
  lists: [OWN_SKILLS, COUNTERS],
  details: [SKILL_LEVELS, { id: "bonuses", paths: under("bonus", ["hit", "evasion", "power"]) }, SCHOOL_BONUSES],
};

const WEIGHT: InputGroup<"weight" | "reduction"> = { id: "weight", paths: ["weight", "reduction"] };

const ITEM_GROUPS: {
  d100Weapon: InputGroup<FieldPath<typeof WEAPON_FIELDS>>[];
  d100Armour: InputGroup<FieldPath<typeof ARMOUR_FIELDS>>[];
  d100Spell: InputGroup<FieldPath<typeof SPELL_FIELDS>>[];
  d100Consumable: InputGroup<FieldPath<typeof CONSUMABLE_FIELDS>>[];
  d100Talent: InputGroup<FieldPath<typeof D100_TALENT_FIELDS>>[];
} = {
  d100Weapon: [{ id: "attack", paths: ["hit", "power", "critical", "cap"] }, WEIGHT, CONDITION],
  d100Armour: [{ id: "protection", paths: ["defence", "evasion", "hit", "magic", "resistance"] }, WEIGHT],
  d100Spell: [
    { id: "targets", paths: ["reach", "range", "area", "sight"] },
    { id: "power", paths: ["effect", "digits", "bonus", "critical", "cap", "elements", "armour"] },
    CONDITION,
  ],
  d100Consumable: [{ id: "healing", paths: ["healing", "mp"] }, CONDITION],
  d100Talent: [
    TALENT_COST,
    { id: "targets", paths: ["reach", "range", "spread"] },
    { id: "roll", paths: ["roll", "stat", "bonus"] },
  ],
};

const ARMOUR_EFFECTS = ["defence", "evasion", "hit", "magic", "resistance"] as const;

function armourDetail(item: Item.Implementation): string {
  const system: unknown = item.system;
  if (!(system instanceof D100Armour)) return "";
  const effects = ARMOUR_EFFECTS.filter((key) => system[key] !== 0);
  const details = effects.map((key) => `${t(`Total.${key}`)} ${signed(system[key])}`);
  const strength = requiredStrength(system);
  if (strength !== null) details.push(t("Sheet.armourStrength", { strength: plain(strength) }));
  return details.join(" · ");
}

function gearSummary(item: Item.Implementation): string {
  const system: unknown = item.system;
  if (system instanceof D100Armour) return armourDetail(item);
  if (!(system instanceof D100Weapon)) return "";
  const strength = requiredStrength(system);
  return t("Sheet.weaponSummary", {
    cap: weaponCap(system),
    strength: strength === null ? t("Common.none") : plain(strength),
  });
}

function unusedOfSpell({ reach, effect }: D100Spell): string[] {
  const unused = reach === "far" ? [] : ["range"];
  if (effect === "none") unused.push("digits", "bonus", "critical", "cap");
  if (effect !== "damage") unused.push("armour", "elements");
  return unused;
}

function unusedOfOwnTalent(talent: D100TalentData): string[] {
  const { reach, roll } = talent;
  const unused = unusedOfTalent(talent, inputPaths(D100_TALENT_FIELDS));
  if (reach !== "far") unused.push("range");
  if (roll !== "check") unused.push("stat");
  if (roll === "none") unused.push("bonus");
  return unused;
}

function unusedFields(item: Item.Implementation): string[] {
  const system: unknown = item.system;
  if (system instanceof D100Spell) return unusedOfSpell(system);
  if (system instanceof D100TalentData) return unusedOfOwnTalent(system);
  // One input serves `hp` and `healing`.
  if (system instanceof D100Consumable) return ["hp"];
  if (system instanceof D100Weapon && system.kind === "melee") return ["range"];
  return [];
}

/** A28: one suit and one shield are worn at a time. Only a tick on `worn` displaces another piece. */
function takenOffBy(item: Item.Implementation, path: string, value: unknown): Item.Implementation[] {
  const piece: unknown = item.system;
  if (!(piece instanceof D100Armour) || !item.parent) return [];
  const systems: unknown[] = itemsInUse(item.parent)
    .filter(({ id }) => id !== item.id)
    .map(({ system }) => system);
  const others = systems.filter((system) => system instanceof D100Armour);
  if (path === "worn" && value) return inTheWayOf(piece, others).map(({ parent }) => parent as Item.Implementation);
  if (path === "shield" && inTheWayOf({ shield: Boolean(value) }, others).length > 0) return [item];
  return [];
}

export const D100_SHEETS: GameSheets = {
  characterLayout: CHARACTER,
  monsterLayout: MONSTER,
  itemGroups: ITEM_GROUPS,
  encounterOptions: inputPaths(D100_ENCOUNTER_FIELDS),
  facts: sheetFacts,
  ruledInputs,
  itemDetail: armourDetail,
  itemSummary: gearSummary,
  unusedFields,
  takenOffBy,
};
