// C3: what a trigger does, and to whom, as one clause. Each clause is a whole string, so each language has its own order.
import { RULE_SETS } from "../../rules";
import { type Amount, parseAmount, type Purpose } from "../../rules/common/amounts";
import type { KeyUnder } from "../../rules/common/keys";
import type { Trigger } from "../../rules/common/trigger-fields";
import { isBearersOwn } from "../../rules/common/triggers/doings";
import { amountText } from "../../text/amounts";
import { elementsText, poolName, roundsText, scopeName, type Wording } from "./wording";

function selfKey(kind: Wording["kind"], when: Trigger["when"]): KeyUnder<"Trigger.subject"> {
  if (kind === "trap") return "failed";
  return when === "use" || (when === "hit" && kind === "item") ? "user" : "bearer";
}

/** What `who` comes to, given when the trigger fires. */
export function whoKey(kind: Wording["kind"], { when, who }: Pick<Trigger, "when" | "who">): KeyUnder<"Trigger.who"> {
  if (who === "allies" || who === "enemies") return who;
  if (who === "self" || kind === "trap" || when === "start" || when === "roundEnd") return selfKey(kind, when);
  return when === "use" || when === "hit" ? "target" : "attacker";
}

type Clause = (wording: Wording, trigger: Trigger, who: string) => string;

const amountOf = ({ game }: Wording, text: string, purpose: Purpose): Amount | null =>
  parseAmount(text, RULE_SETS[game].triggers.notation, purpose);

/** `usual` stands in for a blank, as it does in the rules. */
function written(wording: Wording, { amount }: Trigger, purpose: Purpose, usual = wording.t("Trigger.blank")): string {
  const parsed = amountOf(wording, amount, purpose);
  return parsed ? amountText(parsed) : amount.trim() || usual;
}

function points(wording: Wording, trigger: Trigger, purpose: Purpose): string {
  const amount = written(wording, trigger, purpose);
  return amount.startsWith("Lv") ? amount : wording.t("Trigger.points", { amount });
}

const damage: Clause = (wording, trigger, who) => {
  const { t, game } = wording;
  const data = { who, amount: points(wording, trigger, "damage"), element: elementsText(t, trigger.element) };
  const effect = t(data.element ? "Trigger.does.elementDamage" : "Trigger.does.damage", data);
  return trigger.asAttack ? t(`Trigger.asAttack.${game}`, { effect }) : effect;
};

const pool: Clause = (wording, trigger, who) => {
  const { t, game } = wording;
  const isLoss = amountOf(wording, trigger.amount, "change")?.sign === -1;
  const data = {
    who,
    pool: poolName(t, game, trigger.pool) || t("Trigger.blank"),
    amount: written(wording, trigger, "change"),
  };
  return t(isLoss ? "Trigger.does.lose" : "Trigger.does.gain", data);
};

function resistible({ t, game }: Wording, { resist, difficulty }: Trigger, effect: string): string {
  if (!resist) return effect;
  return t(difficulty === 0 ? `Trigger.resist.${game}` : `Trigger.resistAt.${game}`, { effect, difficulty });
}

function signedText(amount: Amount): string {
  const text = amountText(amount);
  if (amount.sign > 0) return `+${text}`;
  return /[+−]/.test(text) ? `−(${text})` : `−${text}`;
}

const modify: Clause = (wording, trigger, who) => {
  const { t, game } = wording;
  const amount = amountOf(wording, trigger.amount.trim() || "0", "change");
  const data = {
    who,
    scope: scopeName(t, game, trigger.scope),
    value: amount ? signedText(amount) : trigger.amount,
    element: elementsText(t, trigger.element),
    time: trigger.rounds > 0 ? roundsText(t, game, trigger.rounds) : t("Trigger.wholeFight"),
  };
  const withElement = data.value === "+0" ? "Trigger.does.imbue" : "Trigger.does.modifyAndImbue";
  return resistible(wording, trigger, t(data.element ? withElement : "Trigger.does.modify", data));
};

const condition: Clause = (wording, trigger, who) => {
  const { t, game } = wording;
  const { status, removes, rounds } = trigger;
  const data = { who, status: status ? t(`Status.${status}`) : t("Trigger.blank"), time: roundsText(t, game, rounds) };
  const giving = rounds > 0 ? "Trigger.does.giveFor" : "Trigger.does.give";
  return resistible(wording, trigger, t(removes ? "Trigger.does.remove" : giving, data));
};

const summon: Clause = (wording, trigger, who) => {
  const data = {
    who,
    monster: trigger.monsterName || wording.t("Trigger.blank"),
    count: written(wording, trigger, "change", "1"),
  };
  return wording.t(wording.kind === "trap" ? "Trigger.does.appear" : "Trigger.does.summon", data);
};

const CLAUSES: Record<Trigger["does"], Clause> = {
  damage,
  heal(wording, trigger, who) {
    const amount = points(wording, trigger, "healing");
    return wording.t(amount.startsWith("Lv") ? "Trigger.does.healLevel" : "Trigger.does.heal", { who, amount });
  },
  drain(wording, trigger, who) {
    const amount = written(wording, trigger, "change", "100");
    return wording.t(trigger.when === "hurt" ? "Trigger.does.recoup" : "Trigger.does.drain", { who, amount });
  },
  pool,
  modify,
  condition,
  move: ({ t }, { direction }, who) => t(`Trigger.does.${direction}`, { who }),
  summon,
  transform: ({ t }, { refill, monsterName }, who) =>
    t(refill ? "Trigger.does.transformAnew" : "Trigger.does.transform", {
      who,
      monster: monsterName || t("Trigger.blank"),
    }),
  say: ({ t, kind }, { text }, who) =>
    t(kind === "trap" ? "Trigger.does.tell" : "Trigger.does.say", { who, text: text || "…" }),
};

/** Such as "the user regains 50% of the damage". */
export function effectClause(wording: Wording, trigger: Trigger): string {
  const { t, kind } = wording;
  // Japanese leaves out a subject that goes without saying.
  const who = isBearersOwn(trigger)
    ? t(`Trigger.subject.${selfKey(kind, trigger.when)}`)
    : t(`Trigger.who.${whoKey(kind, trigger)}`);
  return CLAUSES[trigger.does](wording, trigger, who);
}
