// What is particular to the cards of the d6 game: above all its reactions, and what each comes to.
import { sum } from "../../rules/common/parts";
import type { Option, Prompt } from "../../rules/common/questions";
import { highestCancelling } from "../../rules/d6/dice";
import { OPPOSE } from "../../rules/d6/reactions";
import type { Rollable } from "../../rules/d6/rollables";
import { plain } from "../../text/numbers";
import { showsNumbers, type Reader } from "../cards/reader";
import type { CardStyle } from "../cards/style";
import { chanceText, meanText, seesOdds } from "../odds/text";
import { rollableName } from "./rollable-names";

/** B7: the highest face that cancels the card's action. Null where that would give a monster's target away. */
function opposingRoll(reader: Reader, target: number): { face: number; chance: number } | null {
  const roll = reader.receipt.lines.find((line) => line.type === "roll")?.first;
  if (!roll || !showsNumbers(reader, roll.who)) return null;
  const face = highestCancelling(roll.sides, target, sum(roll.parts) - roll.face);
  return { face, chance: face / roll.sides };
}

function chanceToAvoid(reader: Reader, { target, chance }: Option): number | null {
  if (target === undefined || chance !== undefined) return chance ?? 0;
  return opposingRoll(reader, target)?.chance ?? null;
}

/** What a reaction to a d6 attack comes to. One that fails leaves the damage of taking it. */
function reactionOdds(reader: Reader, prompt: Prompt, option: Option): string | null {
  const { t } = reader.viewer;
  const isCertain = option.damage !== undefined;
  const suffered = isCertain ? option : prompt.options.find(({ id }) => id === "take");
  const { damage, fells } = suffered ?? {};
  if (!seesOdds(reader.viewer) || damage === undefined || fells === undefined) return null;
  const avoids = chanceToAvoid(reader, option);
  if (avoids === null) return null;
  const fall = t("Odds.reactionFall", { chance: chanceText(fells ? 1 - avoids : 0) });
  return isCertain ? fall : `${t("Odds.reactionMean", { mean: meanText(damage * (1 - avoids)) })} · ${fall}`;
}

function opposingDetails(reader: Reader, target: number): string[] {
  const { t } = reader.viewer;
  const roll = opposingRoll(reader, target);
  if (!roll) return [t("Option.byMargin", { target: plain(target) })];
  return roll.face > 0 ? [t("Option.target", { target: roll.face }), chanceText(roll.chance)] : [t("Option.hopeless")];
}

export const d6CardStyle: CardStyle = {
  rules: { attack: "B12", use: "B20", firstAid: "B21", turn: "B19", damage: "B18", flee: "B8" },
  usualRule: "B2",
  selfNamedTitles: ["attack", "use", "check.skill"],
  routineTitles: [],
  secretAmounts: [],
  alwaysShowsDice: true,
  isSecretRoll({ step, inputs }, { hidden, hasGmNote }) {
    // The dice for a tie are as secret as the note that reports them.
    if (step === "tie") return hasGmNote;
    return inputs.kind === "plain" && hidden;
  },
  // Only the game's own skills have no name.
  skillOf: (t, { skill }) => skill && (skill.name ?? rollableName(t, skill.id as Rollable)),
  isWorking: ({ key }) => key === "tie" || key === "crowdTie" || key === "combined" || key.startsWith("noReaction."),
  noteTags: { defends: "Roll.defend" },
  reactions: {
    isFolded: ({ id }) => id.startsWith(OPPOSE),
    foldedDetails: opposingDetails,
    odds: reactionOdds,
  },
};
