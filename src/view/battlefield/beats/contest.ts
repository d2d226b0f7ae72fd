// The rolls that decide an action, and the dice of its damage, as the strip above the fight shows them.
import { titleOf } from "../../../referee/receipt";
import type { RollLine, Throw } from "../../../rules/common/lines";
import { badgeOf, goalBadge } from "../../cards/badges";
import { isSeen, memberOf, type Reader } from "../../cards/reader";
import { chainLinksOf, rowOf, type Shown } from "../../cards/rows";
import type { Contest, DiceView, RollView, Tag } from "./beat";

/** The card's badge, which has no secret left in it, with its number set apart from the rest. */
function rollView(reader: Reader, roll: Throw, goal?: number): RollView {
  const { who, label, big, small, text } = badgeOf(reader, roll);
  const [, value = big, suffix = ""] = /^(\d+)(.*)$/.exec(big) ?? [];
  const member = isSeen(reader, roll.who) ? memberOf(reader, roll.who) : undefined;
  return {
    who,
    side: member?.pc || member?.ally ? "party" : "foes",
    label,
    formula: roll.mode === "under" && roll.digit === undefined ? small : null,
    value,
    suffix,
    goal: goal === undefined ? null : goalBadge(reader.viewer.t, goal).text,
    text,
  };
}

/** A secret roll has a row of text instead, and one that a trigger asks for comes after the blow. */
const openRolls = (news: Shown[]): RollLine[] =>
  news.flatMap(({ line, row }) => (line.type === "roll" && row.kind === "roll" && !line.cause ? line : []));

export const isReaction = ({ label }: Throw): boolean => label === "dodge" || label.startsWith("oppose.");

export const isFumble = ({ mark }: Throw): boolean => mark === "fumble" || mark === "autoFailure";

/** The lines whose rolls the strip shows. Any others appear on their fighters. */
export interface Featured {
  own: RollLine | undefined;
  /** The line of the one roll that meets it. An area has many, and so none. */
  answer: RollLine | undefined;
  /** Whether `own` has an outcome for each of several targets. */
  isSpread: boolean;
}

export function featuredIn({ receipt }: Reader, news: Shown[]): Featured {
  const rolls = openRolls(news);
  const actor = titleOf(receipt)?.who;
  const isSpread = rolls.filter(({ second, whom }) => second ?? whom).length > 1;
  const answers = rolls.filter(({ first, second }) => second ?? isReaction(first));
  const answer = answers.length === 1 && !isSpread ? answers[0] : undefined;
  // A roll that follows from a wound would be read before the blow has landed.
  const standsAlone = rolls.length === 1 && !answer && !news.some(({ line }) => line.type === "dealt");
  return { own: standsAlone ? rolls[0] : rolls.find(({ first }) => first.who === actor), answer, isSpread };
}

/** In the card's own word. */
export function outcomeOf(reader: Reader, line: RollLine): string {
  const row = rowOf(reader, line);
  return row?.kind === "roll" ? row.outcome : "";
}

function verdictOf(reader: Reader, { own, answer, isSpread }: Featured): Tag | null {
  const { t } = reader.viewer;
  const decisive = answer?.success ? answer : (own ?? answer);
  if (!decisive) return null;
  const { first, success } = decisive;
  const isLucky = first.mark !== null && !isFumble(first) && success;
  if (first.mark && (isLucky || isFumble(first)))
    return { text: t("Show.exclaimed", { word: t(`Mark.${first.mark}`) }), tone: isLucky ? "critical" : "bad" };
  return isSpread ? null : { text: outcomeOf(reader, decisive), tone: success ? "good" : "plain" };
}

function diceOf({ viewer: { t } }: Reader, news: Shown[]): DiceView | null {
  const shown = news.find(({ line }) => line.type === "amount" && ["damage", "healing"].includes(line.label));
  if (shown?.row.kind !== "amount" || shown.row.pips.length === 0) return null;
  const { pips } = shown.row;
  const links = chainLinksOf(shown.row);
  return {
    pips: pips.map(({ text, critical }) => ({ text, critical })),
    links,
    cheer: links > 0 ? t("Show.exclaimed", { word: t("Mark.critical") }) : null,
  };
}

export function contestOf(reader: Reader, news: Shown[], featured: Featured): Contest {
  const { own, answer } = featured;
  const rolls: RollView[] = [];
  if (own) rolls.push(rollView(reader, own.first, own.goal));
  if (answer) rolls.push(rollView(reader, answer.second ?? answer.first));
  return { rolls, verdict: verdictOf(reader, featured), dice: diceOf(reader, news) };
}
