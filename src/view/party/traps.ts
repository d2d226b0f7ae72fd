// C11: a trap in words, and the form that asks whom it is sprung on.
import type { Fighter } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import { signed } from "../../text/numbers";
import { joinList, type Translate } from "../../text/translate";
import { field, type Form, headed } from "../forms";
import { triggersText } from "../triggers/sentences";
import { type Asked, rollName } from "./call";

/** A tick's name is this and the fighter's uuid. */
export const CAUGHT = "caught/";

/** What is rolled, and what a failure comes to. */
export function trapText(game: GameId, { roll, difficulty, secret, triggers }: Asked, t: Translate): string {
  const terms = [t("Card.skill", { name: rollName(game, roll, t) })];
  if (difficulty !== 0) terms.push(t("Trap.difficulty", { difficulty: signed(difficulty) }));
  if (secret) terms.push(t("Form.secret"));
  const effects = triggersText({ t, game, kind: "trap" }, triggers);
  return t("Trap.text", { roll: joinList(t, terms), effects }).trim();
}

/** The living of the party are ticked. `others` are the characters outside it, and those whom it is fighting. */
export function springForm(game: GameId, trap: Asked, party: Fighter[], others: Fighter[], t: Translate): Form {
  const ticks = [...party, ...others].map((each) =>
    field(t, CAUGHT + each.uuid, party.includes(each) && !each.statuses.dead, { label: each.name }),
  );
  return {
    title: trap.title,
    intro: trapText(game, trap, t),
    fields: headed(t("Trap.who"), ticks),
    submit: t("Trap.spring"),
  };
}
