// C3: a trigger as it is stored. It reads as a sentence: when, who, does.
import * as v from "valibot";
import {
  checkbox,
  forEachKey,
  freeText,
  initialsOf,
  internal,
  internalChoice,
  NOT_NEGATIVE,
  rowsOf,
  statusOrNone,
  type ValueSpec,
  type ValuesOf,
  whole,
} from "./fields";
import { SCOPES } from "./fight";
import { integer } from "./schemas";

export const MAX_TRIGGERS = 20;

export const WHENS = ["use", "hit", "hurt", "start", "roundEnd", "below", "fall"] as const;
export const WHOS = ["target", "self", "allies", "enemies"] as const;
export const DOINGS = [
  "damage",
  "heal",
  "drain",
  "pool",
  "modify",
  "condition",
  "move",
  "summon",
  "transform",
  "say",
] as const;

export const TRIGGER_FIELDS = {
  when: internalChoice(WHENS),
  who: internalChoice(WHOS),
  does: internalChoice(DOINGS),
  /** C1. Per cent for `drain`, signed for `pool` and `modify`, and how many for `summon`. */
  amount: freeText(),
  /** Per cent of the maximum HP, for `below`. */
  threshold: whole(50, { min: 1, max: 100 }),
  /** That of the damage, or the one that a modifier adds to attacks. */
  element: freeText(),
  /** The damage meets armour, or calls for a stun roll. */
  asAttack: checkbox(),
  /** The id of one of the game's pools, or the name of a counter. */
  pool: freeText(),
  scope: internalChoice(SCOPES),
  /** With 0 a modifier lasts the fight, and a condition as long as it usually does. */
  rounds: whole(0, NOT_NEGATIVE),
  status: statusOrNone(),
  removes: checkbox(),
  /** Whether a modifier or a condition allows a roll to resist, and how hard that is. */
  resist: checkbox(),
  difficulty: whole(),
  direction: internalChoice(["back", "forward"]),
  /** The uuid of the monster to summon or become, and its name for when it is gone. */
  monster: freeText(),
  monsterName: freeText(),
  /** Whether a new form starts at full HP. */
  refill: checkbox(true),
  /** What is said. */
  text: freeText(),
};

export type Trigger = ValuesOf<typeof TRIGGER_FIELDS>;
export type When = Trigger["when"];

/** For the fields of an item. Triggers have an editor of their own, and no column in an import. */
export const TRIGGERS = { triggers: internal(rowsOf(TRIGGER_FIELDS)) };

export const newTrigger = (given: Partial<Trigger>): Trigger => ({ ...initialsOf(TRIGGER_FIELDS), ...given });

function valueSchema(spec: ValueSpec): v.GenericSchema {
  if (spec.kind === "number") return v.optional(integer(spec.min, spec.max), Number(spec.initial));
  if (spec.kind === "flag") return v.optional(v.boolean(), spec.initial);
  return v.optional(spec.kind === "choice" ? v.picklist(spec.choices) : v.string(), spec.initial);
}

const FIELD_NAMES = Object.keys(TRIGGER_FIELDS) as (keyof Trigger)[];

/** For triggers that come as JSON. It fills in the defaults. */
export const triggersSchema = v.pipe(
  v.array(v.object(forEachKey(FIELD_NAMES, (name) => valueSchema(TRIGGER_FIELDS[name])))),
  v.maxLength(MAX_TRIGGERS),
) as v.GenericSchema as v.GenericSchema<Partial<Trigger>[], Trigger[]>;

/** An item or a condition that has triggers. */
export interface Carrier {
  id: string;
  /** Blank for a ready-made condition, which the language file names. */
  name: string;
  /** The `hit` of a talent or a condition is that of any attack of its bearer. */
  kind: "item" | "talent" | "condition";
  /** A secret trap's name is for the GM alone. */
  secret?: boolean;
  triggers: readonly Trigger[];
}
