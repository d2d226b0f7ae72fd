// The inputs of one trigger: only the fields and the choices that matter for its `when` and `does`.
import { RULE_SETS } from "../../rules";
import { type Scope, SCOPES } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import { DOINGS, type Trigger, TRIGGER_FIELDS, type When, WHENS, WHOS } from "../../rules/common/trigger-fields";
import { isBearersOwn } from "../../rules/common/triggers/doings";
import type { Translate } from "../../text/translate";
import { amountExamples, type AmountSpec } from "../amount-input";
import { elementsField } from "../element-input";
import { type Choice, choicesOf, type Field, field } from "../forms";
import { type Edited, type Pickable, withHeld } from "./editing";
import { whoKey } from "./effects";
import { capitalised, poolName, scopeName } from "./wording";

type Key = keyof Trigger;

const DETAILS = {
  damage: ["amount", "element", "asAttack"],
  heal: ["amount"],
  drain: ["amount"],
  pool: ["pool", "amount"],
  modify: ["scope", "amount", "rounds", "element", "resist", "difficulty"],
  condition: ["status", "removes", "rounds", "resist", "difficulty"],
  move: ["direction"],
  summon: ["monster", "amount"],
  transform: ["monster", "refill"],
  say: ["text"],
} as const satisfies Record<Trigger["does"], readonly Key[]>;

type ShownKey = "when" | "threshold" | "who" | "does" | (typeof DETAILS)[Trigger["does"]][number];

/** Only these occasions have any damage to take a share of. */
export const canDrain = ({ kind }: Edited, when: When): boolean =>
  kind !== "trap" && (when === "use" || when === "hit" || when === "hurt");

/** An attack's `use` is its `hit`, so it is not offered twice. */
const whensOf = ({ isUsed }: Edited, held: When): When[] =>
  WHENS.filter((when) => when === held || when !== "use" || isUsed);

function shownKeys({ kind }: Edited, trigger: Trigger): ShownKey[] {
  const { when, does, removes, resist } = trigger;
  const matters: Partial<Record<ShownKey, boolean>> = {
    when: kind !== "trap",
    threshold: kind !== "trap" && when === "below",
    who: !isBearersOwn(trigger),
    rounds: does !== "condition" || !removes,
    difficulty: resist,
  };
  const keys: ShownKey[] = ["when", "threshold", "who", "does", ...DETAILS[does]];
  return keys.filter((key) => matters[key] ?? true);
}

export function amountSpec({ t, games }: Edited, { does }: Trigger): AmountSpec {
  if (does === "drain" || does === "summon") return { label: t(`Editor.amount.${does}`), games, purpose: "count" };
  if (does === "pool" || does === "modify") return { label: t(`Editor.amount.${does}`), games, purpose: "change" };
  const purpose = does === "heal" ? "healing" : "damage";
  return { label: t(`Editor.amount.${purpose}`), games, purpose };
}

function whenLabel({ t, game, kind }: Edited, when: When): string {
  if (when === "hit" && kind !== "item") return t("Editor.when.anyHit");
  return t(when === "roundEnd" ? `Editor.when.roundEnd.${game}` : `Editor.when.${when}`);
}

/** Where `target` can only be the bearer, the two are one choice. */
function whoChoices({ t, kind }: Edited, trigger: Trigger): Choice[] {
  const keyOf = (who: Trigger["who"]): ReturnType<typeof whoKey> => whoKey(kind, { ...trigger, who });
  const twin = trigger.who === "target" ? "self" : "target";
  const whos = WHOS.filter((who) => who !== twin || keyOf("target") !== keyOf("self"));
  return whos.map((who) => ({ value: who, label: capitalised(t(`Trigger.who.${keyOf(who)}`)) }));
}

/** Each in the words of the first game that has it. */
export function scopeChoices(t: Translate, games: readonly GameId[], held?: Scope): (Choice & { value: Scope })[] {
  return SCOPES.flatMap((scope) => {
    const game = games.find((each) => RULE_SETS[each].scopes.includes(scope));
    if (game) return { value: scope, label: scopeName(t, game, scope) };
    return scope === held ? { value: scope, label: scope } : [];
  });
}

function choicesFor(edited: Edited, pickable: Pickable, trigger: Trigger, key: ShownKey): Choice[] | undefined {
  const { t, game, games } = edited;
  const { when, does, pool, status, monster, monsterName } = trigger;
  const unchosen = t("Editor.choose");
  switch (key) {
    case "when":
      return whensOf(edited, when).map((value) => ({ value, label: whenLabel(edited, value) }));
    case "who":
      return whoChoices(edited, trigger);
    case "does": {
      const doings = DOINGS.filter((each) => each === does || each !== "drain" || canDrain(edited, when));
      return choicesOf(t, "Editor.does", doings);
    }
    case "scope":
      return scopeChoices(t, games, trigger.scope);
    case "direction":
      return choicesOf(t, "Editor.direction", TRIGGER_FIELDS.direction.choices);
    case "pool":
      return withHeld(pickable.pools, { value: pool, label: poolName(t, game, pool) || unchosen });
    case "status":
      return withHeld(pickable.statuses, { value: status, label: status ? t(`Status.${status}`) : unchosen });
    case "monster":
      return withHeld(pickable.monsters, { value: monster, label: monster ? monsterName : unchosen });
    default:
      return undefined;
  }
}

function labelOf({ t, game }: Edited, { does }: Trigger, key: Exclude<ShownKey, "amount">): string {
  if (key === "rounds") return t(`Editor.label.${does === "modify" ? "lasts" : "rounds"}.${game}`);
  if (key === "element" && does === "modify") return t("Editor.label.imbues");
  return t(key === "asAttack" || key === "resist" ? `Editor.label.${key}.${game}` : `Editor.label.${key}`);
}

function fieldFor(edited: Edited, pickable: Pickable, trigger: Trigger, key: ShownKey): Field {
  const { t } = edited;
  if (key === "amount") {
    const spec = amountSpec(edited, trigger);
    return field(t, key, trigger.amount, {
      label: spec.label,
      holdsAmount: true,
      placeholder: amountExamples(t, spec),
    });
  }
  const spec = TRIGGER_FIELDS[key];
  const input = field(t, key, trigger[key], {
    label: labelOf(edited, trigger, key),
    choices: choicesFor(edited, pickable, trigger, key),
    ...(spec.kind === "number" && { min: spec.min, max: spec.max }),
  });
  return key === "element" ? elementsField(t, input, pickable.elements) : input;
}

/** Each is named after its key in the trigger. */
export const triggerFields = (edited: Edited, pickable: Pickable, trigger: Trigger): Field[] =>
  shownKeys(edited, trigger).map((key) => fieldFor(edited, pickable, trigger, key));
