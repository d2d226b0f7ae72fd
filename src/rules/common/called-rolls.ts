// The GM calls for a roll, and each player makes it in their own time.
import { spendCarried } from "./carried";
import { note, title } from "./effects";
import { type Fight, findFighter } from "./fight";
import { noTarget } from "./handlers";
import { addScoped, type Part } from "./parts";
import type { Option, Prompt, Rule } from "./questions";
import type { Handler } from "./rule-set";
import type { CommonActionOf } from "./schemas";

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

export function callHandler<T extends Fight, C extends Call>(roll: CalledRoll<T, C>): Handler<T, C> {
  return {
    gmOnly: true,
    betweenFights: true,
    impossible(fight, { targets, bases }) {
      const canAllRoll = targets.every((id) => bases.some(({ who }) => who === id));
      return noTarget(fight, { targets }) ?? (canAllRoll ? null : { key: "noSuchSkill" });
    },
    *perform(fight, call) {
      const { targets, name, secret, bases, scope = "check" } = call;
      title(fight, secret ? "secretCall" : "call", { whom: targets, name, ...(call.title && { caption: call.title }) });
      for (const { who, parts } of bases) {
        const fighter = findFighter(fight, who);
        if (!fighter || !targets.includes(who)) continue;
        const prompts: Prompt[] = [{ step: "call", who, options: CALL_OPTIONS }];
        const [pick] = yield { ask: "choice", prompts, unordered: true };
        if (pick === 0) {
          const terms = addScoped([...parts], spendCarried(fighter, scope), scope);
          yield* roll(fight, fighter, terms, call);
        }
        if (pick === 1) note(fight, "excused", { who });
      }
    },
  };
}
