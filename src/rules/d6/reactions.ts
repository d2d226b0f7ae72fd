// B7: a target that still has its action can dodge, defend or oppose.
import { spendCarried } from "../common/carried";
import { note } from "../common/effects";
import { isRunning, type Modifier, present } from "../common/fight";
import type { KeyUnder } from "../common/keys";
import { sum } from "../common/parts";
import { choose, type Option, type Prompt, type Rule } from "../common/questions";
import { whyForbidden } from "../common/traits";
import { cancels, successChance } from "./dice";
import { spendAction } from "./order";
import { dodgeParts, opposingLabel, record, rollSkill, rollToOppose, sidesOfDie, partsOfSkill } from "./skills";
import { actionsLeft, type D6Fight, type D6Fighter, skillOf, whyUnable } from "./state";
import { fells } from "./wounds";

/** An option that opposes has this before the id of its skill. */
export const OPPOSE = "oppose:";

/** What an attack would do to a target, defending or not. Other actions have none, and can only be opposed. */
export type Threat = ((target: D6Fighter, defending: boolean) => number) | null;

export function whyNoReaction(fight: D6Fight, target: D6Fighter): KeyUnder<"Note.noReaction"> | null {
  const unable = whyUnable(target)?.key ?? (whyForbidden(target, "reaction") && "held");
  return unable ?? (isRunning(fight) && actionsLeft(target) === 0 ? "acted" : null);
}

function promptFor(fight: D6Fight, target: D6Fighter, threat: Threat, once: readonly Modifier[]): Prompt {
  const sides = sidesOfDie(fight.settings.skillDie);
  const options: Option[] = [];
  if (threat) {
    const [damage, defended] = [threat(target, false), threat(target, true)];
    const dodge = sum(dodgeParts(target, once));
    options.push(
      { id: "take", label: "take", damage, fells: fells(target, damage) },
      { id: "dodge", label: "dodge", target: dodge, chance: successChance(sides, dodge) },
      { id: "defend", label: "defend", damage: defended, fells: fells(target, defended) },
    );
  } else options.push({ id: "take", label: "allow" });
  for (const skill of target.statBlock.skills) {
    if (skill.id === "ability" && whyForbidden(target, "magic")) continue;
    const goal = sum(partsOfSkill(target, skill, "check"));
    options.push({ id: OPPOSE + skill.id, label: opposingLabel(skill), name: skill.name, target: goal });
  }
  return { step: "reaction", who: target.id, options };
}

/** Asks each target who may react, unless it has a standing answer. Gives the answers by fighter. */
export function* askReactions(
  fight: D6Fight,
  targets: readonly D6Fighter[],
  threat: Threat,
  once: readonly Modifier[],
): Rule<Map<string, string | undefined>> {
  const prompts: Prompt[] = [];
  const standing: D6Fighter[] = [];
  for (const target of targets) {
    const reason = whyNoReaction(fight, target);
    if (reason)
      note(fight, `noReaction.${reason}`, { who: target.id, status: whyForbidden(target, "reaction")?.status });
    else if (target.combatant.standing === "ask") prompts.push(promptFor(fight, target, threat, once));
    else standing.push(target);
  }
  const answers = yield* choose(prompts);
  for (const { id, combatant } of standing) answers.set(id, threat ? combatant.standing : "take");
  return answers;
}

/** Carries a reaction out, and says whether it has cancelled the action. `margin` is that of the action's roll. */
export function* react(
  fight: D6Fight,
  target: D6Fighter,
  answer: string | undefined,
  margin: number,
  once: readonly Modifier[],
): Rule<boolean> {
  if (answer === undefined || answer === "take") return false;
  spendAction(fight, target);
  if (answer === "defend") {
    note(fight, "defends", { who: target.id });
    return false;
  }
  if (answer === "dodge") {
    const parts = dodgeParts(target, once);
    spendCarried(target, "evasion");
    return (yield* rollSkill(fight, "dodge", target, parts, ["dodged", "failure"])).success;
  }
  const result = yield* rollToOppose(fight, target, present(skillOf(target, answer.slice(OPPOSE.length))));
  const { face, sides, parts } = result.roll;
  const success = cancels(face, sides, sum(parts), margin);
  record(fight, { ...result, success }, ["cancelled", result.success ? "outdone" : "failure"]);
  return success;
}
