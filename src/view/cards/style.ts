// What each game tells the cards, so that they need not know its titles, its rolls or its reactions.
import type { LangKey } from "../../rules/common/keys";
import type { AmountLine, NoteLine, Throw, TitleLine } from "../../rules/common/lines";
import type { DiceQuestion, Option, Prompt } from "../../rules/common/questions";
import type { Translate } from "../../text/translate";
import type { Reader } from "./reader";

export type TitleLabel = TitleLine["label"];

/** What a card says of whoever threw some dice. */
export interface Roller {
  hidden: boolean;
  /** Players may not know its numbers. */
  concealed: boolean;
  /** The card has a note about it that only GMs read. */
  hasGmNote: boolean;
}

/** For a game in which a target chooses how to meet an action. */
export interface ReactionStyle {
  /** One of the many rare options, which are folded away. */
  isFolded(option: Option): boolean;
  /** What stands beside a folded option that has this target to roll under. */
  foldedDetails(reader: Reader, target: number): string[];
  odds(reader: Reader, prompt: Prompt, option: Option): string | null;
}

export interface CardStyle {
  /** The rule to read about a card, by its title. */
  rules: Partial<Record<TitleLabel, string>>;
  /** The rule for every other title. */
  usualRule: string;
  /** Titles whose `name` is an item's or a skill's, which is all that the heading needs. */
  selfNamedTitles: readonly TitleLabel[];
  /** The name of what a title's `item` stands for, if that is no item, and so has none of its own. */
  builtInName?(t: Translate, item: string | undefined): string | undefined;
  /** The game's own titles under which nobody acts. */
  routineTitles: readonly TitleLabel[];
  /** Amounts that are left out altogether where a fighter's numbers are secret. */
  secretAmounts: readonly AmountLine["label"][];
  /** Whether the dice of the other amounts are shown even then. */
  alwaysShowsDice: boolean;
  /** Whether these dice, beside the card's totals, would give the roller's numbers or presence away. */
  isSecretRoll(question: DiceQuestion, roller: Roller): boolean;
  /** The name of the skill or stat that a roll is made with, if the line tells. */
  skillOf(t: Translate, roll: Throw): string | undefined;
  /** For notes that are worded differently for each reader: what takes the place of their `data`. */
  noteData?(reader: Reader, note: NoteLine): NoteLine["data"];
  /** Whether a note belongs to the working, which a finished card folds away. */
  isWorking?(note: NoteLine): boolean;
  /** Notes that come to one word on the line of the fighter whom they are about. */
  noteTags?: Partial<Record<NoteLine["key"], LangKey>>;
  reactions?: ReactionStyle;
  /** For a game whose actions can hold `plans`: what an undo says of those of `{names}` that it takes along. */
  lostPlans?: LangKey;
}
