// What a d6 fighter can do besides attacking and healing.
import { note, setPool, setStatus, title } from "../common/effects";
import { getFighter, getFighters, isRunning, present } from "../common/fight";
import { notRunning } from "../common/handlers";
import { recordGrowth } from "../common/history";
import type { Rule } from "../common/questions";
import { offerToReveal } from "../common/reveal";
import type { Handlers, Reason } from "../common/rule-set";
import { whyForbidden } from "../common/traits";
import type { ActionOf } from "./actions";
import { growthCost, MAX_LEVEL } from "./dice";
import { spendAction, whyNoSwap, whyNotUp } from "./order";
import { whyGone, whyNotFound } from "./reach";
import { askReactions, react } from "./reactions";
import { checkHandler, checkTitle, termsOf } from "./rollables";
import { rollCheck } from "./skills";
import { attackOf, type D6Fight, type D6Fighter, skillOf } from "./state";

/** B6, B8: the skill that each named purpose rolls. */
export const PURPOSE_SKILLS = {
  flee: "stealth",
  hide: "stealth",
  observe: "insight",
  persuade: "negotiation",
} as const;

const UNFIT_SKILL = {
  flee: "fleeByStealth",
  hide: "hideByStealth",
  observe: "observeByInsight",
  persuade: "persuadeByNegotiation",
} as const;

function skillOutOfReach(fight: D6Fight, { fighter, targets, purpose }: ActionOf<"skill">): Reason | null {
  const user = getFighter(fight, fighter);
  const whyNot = (target: D6Fighter): Reason | null =>
    whyGone(target) ?? (purpose === "observe" ? null : whyNotFound(fight, user, target));
  return getFighters(fight, targets).map(whyNot).find(Boolean) ?? null;
}

export const notUp = (fight: D6Fight, action: { fighter: string }): Reason | null =>
  whyNotUp(fight, getFighter(fight, action.fighter));

/** C9, C10: what comes of observing. */
function find(fight: D6Fight, target: D6Fighter): void {
  setStatus(fight, target, "hiding", false);
  offerToReveal(fight, target);
}

/** B3, B6, B7, B8: a skill as the fighter's action, which an enemy target can oppose. */
function* useSkill(fight: D6Fight, action: ActionOf<"skill">): Rule {
  const { skill, purpose, modifiers } = action;
  const fighter = getFighter(fight, action.fighter);
  const targets = getFighters(fight, action.targets);
  const { label, name } =
    purpose === "other" ? checkTitle(present(termsOf(fighter, skill))) : { label: purpose, name: undefined };
  title(fight, label, { who: fighter.id, whom: targets.map(({ id }) => id), name });
  if (action.text) note(fight, "text", { data: { text: action.text } });
  spendAction(fight, fighter);
  const { success, margin } = yield* rollCheck(fight, fighter, skill, modifiers);
  if (!success) return;

  const opponents = targets.filter((target) => target.combatant.side !== fighter.combatant.side);
  const answers = yield* askReactions(fight, opponents, null, []);
  let cancelled = false;
  for (const target of opponents) if (yield* react(fight, target, answers.get(target.id), margin, [])) cancelled = true;
  if (cancelled) return;
  if (purpose === "observe") for (const target of opponents) find(fight, target);
  if (purpose === "hide") setStatus(fight, fighter, "hiding", true);
  if (purpose === "flee") {
    fighter.combatant.fled = true;
    note(fight, "flees", { who: fighter.id });
  }
}

function noSuchSkill(fight: D6Fight, fighter: string, skill: string): Reason | null {
  return skillOf(getFighter(fight, fighter), skill) ? null : { key: "noSuchSkill" };
}

type OtherAction = ActionOf<"skill" | "check" | "move" | "wait" | "other" | "pass" | "swap" | "grow">;

/** B6: what a fighter can do besides attacking and healing. */
export const otherHandlers: Handlers<D6Fight, OtherAction> = {
  skill: {
    turn: true,
    impossible: (fight, { fighter, skill, purpose }) =>
      noSuchSkill(fight, fighter, skill) ?? (purpose === "flee" ? notRunning(fight) : null),
    forbidden(fight, action) {
      const { purpose, skill } = action;
      if (purpose === "flee" && fight.encounter.noEscape) return { key: "noEscape", rule: "B8" };
      if (purpose !== "other" && skill !== PURPOSE_SKILLS[purpose])
        return { key: UNFIT_SKILL[purpose], rule: purpose === "flee" ? "B8" : "B6" };
      const fighter = getFighter(fight, action.fighter);
      return (
        notUp(fight, action) ??
        (purpose === "flee" ? whyForbidden(fighter, "move") : null) ??
        (skill === "ability" ? whyForbidden(fighter, "magic") : null) ??
        skillOutOfReach(fight, action)
      );
    },
    outOfReach: skillOutOfReach,
    perform: useSkill,
  },
  check: checkHandler,
  move: {
    turn: true,
    impossible: (fight, { fighter, to }) =>
      notRunning(fight) ?? (getFighter(fight, fighter).combatant.rank === to ? { key: "alreadyThere" } : null),
    forbidden: (fight, action) => notUp(fight, action) ?? whyForbidden(getFighter(fight, action.fighter), "move"),
    perform(fight, action) {
      const fighter = getFighter(fight, action.fighter);
      title(fight, "move", { who: fighter.id });
      note(fight, `changesRank.${action.to}`, { who: fighter.id });
      fighter.combatant.rank = action.to;
      spendAction(fight, fighter);
    },
  },
  wait: {
    turn: true,
    impossible: notRunning,
    forbidden: (fight, action) =>
      notUp(fight, action) ??
      (getFighter(fight, action.fighter).combatant.waited ? { key: "alreadyWaited", rule: "B6" } : null),
    perform(fight, { fighter }) {
      title(fight, "wait", { who: fighter });
      getFighter(fight, fighter).combatant.waited = true;
    },
  },
  other: {
    turn: true,
    forbidden: notUp,
    perform(fight, { fighter, text }) {
      title(fight, "other", { who: fighter, name: text });
      spendAction(fight, getFighter(fight, fighter));
    },
  },
  pass: {
    turn: true,
    impossible: notRunning,
    forbidden: notUp,
    perform(fight, { fighter }) {
      title(fight, "pass", { who: fighter });
      spendAction(fight, getFighter(fight, fighter));
    },
  },
  swap: {
    turn: true,
    impossible(fight, { fighter, targets }) {
      const [other] = getFighters(fight, targets);
      if (!other || !isRunning(fight)) return notRunning(fight) ?? { key: "noTarget" };
      return whyNoSwap(getFighter(fight, fighter), other);
    },
    perform(fight, { fighter, targets }) {
      const [one, other] = [getFighter(fight, fighter), present(getFighters(fight, targets)[0])];
      title(fight, "swap", { who: one.id, whom: [other.id] });
      [one.combatant.tie, other.combatant.tie] = [other.combatant.tie, one.combatant.tie];
    },
  },
  // B22. The action names the level to reach, so a second click cannot buy another.
  grow: {
    betweenFights: true,
    impossible(fight, { item, level, ...action }) {
      const fighter = getFighter(fight, action.fighter);
      if (!attackOf(fighter, item)) return { key: "itemGone" };
      if (fighter.levels[item] !== level - 1) return { key: "stale" };
      return level > MAX_LEVEL ? { key: "levelNotForSale", rule: "B22" } : null;
    },
    forbidden(fight, { fighter, level }) {
      const cost = growthCost(level);
      if (cost === null) return { key: "levelNotForSale", rule: "B22" };
      if (isRunning(fight)) return { key: "notInAFight", rule: "B22" };
      return getFighter(fight, fighter).pools.xp < cost ? { key: "noXp", rule: "B22", data: { cost } } : null;
    },
    perform(fight, { item, level, ...action }) {
      const fighter = getFighter(fight, action.fighter);
      title(fight, "grow", { who: fighter.id });
      const data = { name: present(attackOf(fighter, item)).name, before: level - 1, after: level };
      const cost = Math.min(fighter.pools.xp, growthCost(level) ?? 0);
      note(fight, "grows", { data });
      recordGrowth(fighter, { date: action.date, level: data, xp: -cost });
      setPool(fight, fighter, "xp", fighter.pools.xp - cost);
      fighter.levels[item] = level;
    },
  },
};
