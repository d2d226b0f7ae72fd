// The form with which the GM calls on characters for a roll, and the action that it comes to.
import type { ActionInput } from "../../rules";
import { withoutCarried } from "../../rules/common/carried";
import type { Fighter } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import type { Translate } from "../../text/translate";
import { type Field, field, flagIn, type Form, numberIn, textIn, type Values } from "../forms";
import { CALL_STYLES } from "./games";
import type { Member } from "./member";

export type CallInput = Extract<ActionInput, { type: "call" }>;

/** A roll that a character can be called on to make. */
export interface CallableRoll {
  name: string;
  /** The character's entry in the call's `bases`. */
  base: CallInput["bases"][number];
}

/** What one game has to say about a call. */
export interface CallStyle<F extends Fighter = Fighter> {
  rollsOf(fighter: F, t: Translate): CallableRoll[];
  difficultyField(t: Translate): Field;
}

/** Every character's own skills have their own ids, so a call goes by name. */
const keyOf = (name: string): string => name.normalize("NFKC").trim().toLowerCase();

/** Carried modifiers are left out, since they are added as each one rolls. */
const rollsOf = ({ fight, fighter }: Member, t: Translate): CallableRoll[] =>
  CALL_STYLES[fight.game].rollsOf(withoutCarried(fighter), t);

export function callForm(game: GameId, members: Member[], t: Translate): Form {
  const named = members.flatMap((member) => rollsOf(member, t)).filter(({ name }) => name !== "");
  const byKey = new Map(named.map(({ name }) => [keyOf(name), { value: name, label: name }]));
  const choices = [...byKey.values()];
  return {
    title: t("Party.call"),
    fields: [
      field(t, "stat", choices[0]?.value ?? "", { choices }),
      CALL_STYLES[game].difficultyField(t),
      field(t, "secret", false, { hint: t("Party.secretHint") }),
    ],
  };
}

/** The call, or a sentence on the first character who lacks the skill. Its fighters are named by uuid. */
export function callOf(members: Member[], values: Values, t: Translate): CallInput | string {
  const name = textIn(values, "stat");
  const bases: CallableRoll["base"][] = [];
  for (const member of members) {
    const roll = rollsOf(member, t).find((each) => keyOf(each.name) === keyOf(name));
    if (!roll) return t("Party.lacks", { who: member.fighter.name, name });
    bases.push(roll.base);
  }
  return { type: "call", name, difficulty: numberIn(values, "difficulty"), secret: flagIn(values, "secret"), bases };
}
