// The questions of a card that waits, and the buttons that answer them.
import { promptKey } from "../../referee/job";
import type { Option, Prompt } from "../../rules/common/questions";
import { plain } from "../../text/numbers";
import { joinList } from "../../text/translate";
import { chanceText } from "../odds/text";
import { controls } from "../viewer";
import { styleOf } from "./games";
import { isCall, memberOf, nameOf, type Reader } from "./reader";
import { isUnmentionable } from "./rows";

export interface AnswerButton {
  /** JSON: the answers that a click sends. */
  answers: string;
  label: string;
  detail: string;
  odds: string | null;
}

/** One fighter's question. */
export interface AskView {
  /** Of the one who is asked. */
  name: string;
  question: string;
  buttons: AnswerButton[];
  folded: AnswerButton[];
}

export interface PromptsView {
  asks: AskView[];
  /** The GM's one click for every monster, or for all who have yet to answer a call. */
  forAll: AnswerButton[];
  forAllLabel: string;
  waitingFor: string | null;
}

const isFolded = ({ receipt }: Reader, option: Option): boolean =>
  styleOf(receipt).reactions?.isFolded(option) ?? false;

function detailsOf(reader: Reader, option: Option): string[] {
  const { t } = reader.viewer;
  const { target, damage, chance } = option;
  const { reactions } = styleOf(reader.receipt);
  if (reactions?.isFolded(option) && target !== undefined) return reactions.foldedDetails(reader, target);
  const details: string[] = [];
  if (target !== undefined) details.push(t("Option.target", { target: plain(target) }));
  if (chance !== undefined) details.push(chanceText(chance));
  if (damage !== undefined) details.push(t("Option.damage", { damage }));
  return details;
}

/** It gives the same answer to each of `prompts`. Figures differ by fighter, so only a button for one has them. */
function button(reader: Reader, prompts: Prompt[], option: Option): AnswerButton {
  const answers = JSON.stringify(Object.fromEntries(prompts.map((prompt) => [promptKey(prompt), option.id])));
  const label = reader.viewer.t(`Roll.${option.label}`, { name: option.name ?? "" });
  const [prompt, ...others] = prompts;
  if (!prompt || others.length > 0) return { answers, label, detail: "", odds: null };
  const odds = styleOf(reader.receipt).reactions?.odds(reader, prompt, option) ?? null;
  return { answers, label, detail: detailsOf(reader, option).join(" · "), odds };
}

function askView(reader: Reader, prompt: Prompt): AskView {
  const buttonOf = (option: Option): AnswerButton => button(reader, [prompt], option);
  // Only the GM excuses someone from a call, with the buttons for all.
  const options = prompt.options.filter(({ id }) => id !== "skip");
  const name = nameOf(reader, prompt.who);
  return {
    name,
    question: reader.viewer.t(`Prompt.${prompt.step}`, { who: name }),
    buttons: options.filter((option) => !isFolded(reader, option)).map(buttonOf),
    folded: options.filter((option) => isFolded(reader, option)).map(buttonOf),
  };
}

function buttonsForAll(reader: Reader): AnswerButton[] {
  const { receipt, viewer } = reader;
  if (!viewer.isGM) return [];
  const ofMonsters = receipt.prompts.filter(({ who }) => !memberOf(reader, who)?.pc);
  if (!isCall(receipt) && ofMonsters.length < 2) return [];
  const prompts = isCall(receipt) ? receipt.prompts : ofMonsters;
  const options = prompts[0]?.options.filter((option) => !isFolded(reader, option)) ?? [];
  return options.map((option) => button(reader, prompts, option));
}

function waitingText(reader: Reader, prompts: Prompt[]): string {
  const { t } = reader.viewer;
  const names = prompts.filter(({ who }) => !isUnmentionable(reader, who)).map(({ who }) => nameOf(reader, who));
  if (names.length === 0) return t("Card.waitingForGm");
  return t(isCall(reader.receipt) ? "Card.waitingForRolls" : "Card.waitingFor", { names: joinList(t, names) });
}

/** Buttons for whoever must answer, and "waiting for …" for the rest. */
export function promptsView(reader: Reader): PromptsView {
  const { viewer, receipt } = reader;
  const { t } = viewer;
  const isMine = ({ who }: Prompt): boolean => {
    const member = memberOf(reader, who);
    return member !== undefined && controls(viewer, member);
  };
  const others = receipt.prompts.filter((prompt) => !isMine(prompt));
  return {
    asks: receipt.prompts.filter(isMine).map((prompt) => askView(reader, prompt)),
    forAll: buttonsForAll(reader),
    forAllLabel: t(isCall(receipt) ? "Card.forTheRest" : "Card.forAll"),
    waitingFor: others.length > 0 ? waitingText(reader, others) : null,
  };
}
