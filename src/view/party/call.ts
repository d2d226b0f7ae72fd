// The form with which the GM calls on characters for a roll, and the action that it comes to.
import type { ActionInput } from "../../rules";
import { withoutCarried } from "../../rules/common/carried";
import type { Fight, Scope } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import type { Part } from "../../rules/common/parts";
import type { PoolId } from "../../rules/common/pools";
import { MAX_TEXT } from "../../rules/common/schemas";
import { newTrigger, type Trigger } from "../../rules/common/trigger-fields";
import type { Translate } from "../../text/translate";
import {
  type Choice,
  type Field,
  field,
  flagIn,
  type Form,
  headed,
  type Shortcut,
  textIn,
  type Values,
} from "../forms";
import { amountField, blowFields, blowIn } from "../offers/fields";
import { CALL_STYLES } from "./games";
import type { Member } from "./member";

export type CallInput = Extract<ActionInput, { type: "call" }>;

/** What the GM asks of everyone. */
export interface Asked {
  title: string;
  /** The id of one of the game's rolls, or the name of an own skill. */
  roll: string;
  difficulty: number;
  secret: boolean;
  /** C11: for those who fail. */
  triggers: Trigger[];
}

interface CalledTerms {
  parts: Part[];
  scope: Scope;
  /** B4: it takes the mind roll's die. */
  mind?: boolean;
}

/** What one game has to say about a call. */
export interface CallStyle<T extends Fight = Fight> {
  /** What everyone can roll, by id. */
  rollables(t: Translate): Choice[];
  ownSkills(fighter: T["fighters"][number]): readonly { id: string; name: string }[];
  termsOf(fight: T, fighter: T["fighters"][number], id: string): CalledTerms | undefined;
  difficultyFields(t: Translate): Field[];
  difficultyIn(values: Values): number;
  /** What a party most often spends together. */
  partyPool: PoolId;
}

/** Every character's own skills have their own ids, so a call goes by name. */
const keyOf = (name: string): string => name.normalize("NFKC").trim().toLowerCase();

export function rollChoices(game: GameId, members: Member[], t: Translate): Choice[] {
  const style = CALL_STYLES[game];
  const names = members.flatMap(({ fighter }) => style.ownSkills(fighter).flatMap(({ name }) => name || []));
  const own = new Map(names.map((name) => [keyOf(name), { value: name, label: name }]));
  return [...style.rollables(t), ...own.values()];
}

export const rollName = (game: GameId, roll: string, t: Translate): string =>
  CALL_STYLES[game].rollables(t).find(({ value }) => value === roll)?.label ?? roll;

export function callForm(game: GameId, members: Member[], traps: Shortcut[], t: Translate): Form {
  const choices = rollChoices(game, members, t);
  const hasTraps = traps.length > 0;
  return {
    title: t("Party.call"),
    width: 500,
    shortcuts: hasTraps ? { heading: t("Trap.list"), buttons: traps } : undefined,
    fields: [
      field(t, "title", "", { placeholder: t("Party.titleExample"), ...(hasTraps && { heading: t("Party.newCall") }) }),
      field(t, "stat", choices[0]?.value ?? "", { choices }),
      ...CALL_STYLES[game].difficultyFields(t),
      field(t, "secret", false, { hint: t("Party.secretHint") }),
      ...headed(t("Party.onFailure"), [amountField(t, game, "damage", ""), ...blowFields(t, game)]),
      field(t, "saveTrap", false),
    ],
  };
}

export function askedIn(game: GameId, values: Values): Asked {
  const blow = blowIn(values);
  return {
    title: textIn(values, "title"),
    roll: textIn(values, "stat"),
    difficulty: CALL_STYLES[game].difficultyIn(values),
    secret: flagIn(values, "secret"),
    triggers: blow.amount ? [newTrigger({ does: "damage", ...blow })] : [],
  };
}

/** Carried modifiers are left out, since they are added as each one rolls. */
function termsFor({ fight, fighter }: Member, roll: string): CalledTerms | undefined {
  const style = CALL_STYLES[fight.game];
  const rolled = (id: string): CalledTerms | undefined => style.termsOf(fight, withoutCarried(fighter), id);
  const own = style.ownSkills(fighter).find(({ name }) => keyOf(name) === keyOf(roll));
  return rolled(roll) ?? (own && rolled(own.id));
}

/** The call, or a sentence on the first character who lacks the skill. Its fighters are named by uuid. */
export function callOf(members: Member[], { title, roll, ...asked }: Asked, t: Translate): CallInput | string {
  const call: CallInput = { type: "call", ...asked, title: title.slice(0, MAX_TEXT) || undefined, bases: [] };
  for (const member of members) {
    const { fight, fighter } = member;
    const name = rollName(fight.game, roll, t);
    const terms = termsFor(member, roll);
    if (!terms) return t("Party.lacks", { who: fighter.name, name });
    const { parts, scope, mind } = terms;
    Object.assign(call, { name, scope });
    call.bases.push({ who: fighter.uuid, parts, ...(mind && { mind }) });
  }
  return call;
}
