// The GM calls for a roll, and each player makes it in their own time. A trap springs once all have.
import { spendCarried } from "./carried";
import { note } from "./effects";
import { type Fight, type Fighter, findFighter } from "./fight";
import { noTarget } from "./handlers";
import type { TitleLine } from "./lines";
import { addScoped, type Part } from "./parts";
import type { Option, Prompt, Rule } from "./questions";
import type { Handler } from "./rule-set";
import type { CommonActionOf } from "./schemas";
import type { TriggerRules } from "./triggers/game";
import { springTrap } from "./triggers/occasions";

export type Call = CommonActionOf<"call">;

/** A player is shown only the first. */
const CALL_OPTIONS: Option[] = [
  { id: "roll", label: "called" },
  { id: "skip", label: "excused" },
];

/** Makes one fighter's roll by the game's rule, with these terms, and says whether it succeeds. */
type CalledRoll<T extends Fight, C extends Call> = (
  fight: T,
  fighter: T["fighters"][number],
  parts: Part[],
  call: C,
) => Rule<boolean>;

/** Gives those who have failed, or null while anyone is still to roll. */
function* gather<T extends Fight, C extends Call>(fight: T, call: C, roll: CalledRoll<T, C>): Rule<Fighter[] | null> {
  const { targets, bases, scope = "check" } = call;
  const failed: Fighter[] = [];
  let isComplete = true;
  for (const { who, parts } of bases) {
    const fighter = findFighter(fight, who);
    if (!fighter || !targets.includes(who)) continue;
    const prompts: Prompt[] = [{ step: "call", who, options: CALL_OPTIONS }];
    const [pick] = yield { ask: "choice", prompts, unordered: true };
    if (pick === 0) {
      const terms = addScoped([...parts], spendCarried(fighter, scope), scope);
      if (!(yield* roll(fight, fighter, terms, call))) failed.push(fighter);
    } else if (pick === 1) note(fight, "excused", { who });
    else isComplete = false;
  }
  return isComplete ? failed : null;
}

export function callHandler<T extends Fight, C extends Call>(
  roll: CalledRoll<T, C>,
  game: TriggerRules,
): Handler<T, C> {
  return {
    gmOnly: true,
    betweenFights: true,
    impossible(fight, { targets, bases }) {
      const canAllRoll = targets.every((id) => bases.some(({ who }) => who === id));
      return noTarget(fight, { targets }) ?? (canAllRoll ? null : { key: "noSuchSkill" });
    },
    *perform(fight, call) {
      const { targets, name, secret, title: caption, triggers = [] } = call;
      const title: TitleLine = { type: "title", label: secret ? "secretCall" : "call", whom: targets, name };
      if (caption) title.caption = caption;
      fight.log.push(title);
      const failed = yield* gather(fight, call, roll);
      // C11. A card writes nothing until it is done, so what it showed of a trap any earlier could go stale.
      if (!failed?.length || triggers.length === 0) return;
      title.springsAt = fight.log.length;
      yield* springTrap(game, fight, { name: caption ?? name, secret, triggers }, failed);
    },
  };
}
