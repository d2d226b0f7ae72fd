// Rolls a dice command into the chat.
import type { DiceCommand } from "../../../exchange/chat/dice-line";
import { diceOf, type Outcome, outcomeOf, type Throw } from "../../../exchange/chat/throws";
import type { Mode } from "../../../referee/requests";
import { plain } from "../../../text/numbers";
import { joinList } from "../../../text/translate";
import { chosenMode, modeOption } from "../../core/generation";
import { t, world } from "../../core/system";
import { DiceCommandRoll } from "../../dice/command";
import { facesOf } from "../../dice/rolls";
import { template } from "../shared/templates";

interface ThrowView extends Pick<Outcome, "dice" | "success"> {
  /** Such as `#2`, in a repeat. */
  number: string;
  counts: boolean;
  result: string;
  isChoice: boolean;
  verdict: string;
}

interface DiceContext extends Pick<DiceCommand, "text" | "comment"> {
  throws: ThrowView[];
}

const DICE = template<DiceContext>("chat/dice");

/** A secret is for its sender and the GMs, unless the user has chosen something still more private. */
export function modeFor(isSecret: boolean): Mode {
  const chosen = chosenMode();
  return isSecret && chosen === "public" ? "gm" : chosen;
}

function verdictOf(success: boolean | null): string {
  if (success === null) return "";
  return t(success ? "Chat.success" : "Chat.failure");
}

function throwView(
  { thrown, times }: DiceCommand,
  { dice, total, success, chosen }: Outcome,
  index: number,
): ThrowView {
  return {
    number: times > 1 ? `#${index + 1}` : "",
    dice,
    counts: thrown.kind === "count" && total !== null,
    result: total === null ? joinList(t, chosen) : plain(total),
    isChoice: thrown.kind === "choice",
    success,
    verdict: verdictOf(success),
  };
}

function givesAmount(thrown: Throw): boolean {
  if (thrown.kind === "sum") return thrown.test === null;
  return thrown.kind === "calculation" || (thrown.kind === "count" && thrown.test !== null);
}

interface Rolled {
  outcomes: Outcome[];
  /** Undefined if a module has stopped it. */
  message?: ChatMessage.Implementation;
}

/** `isAmount` says whether the GM is offered to apply the totals. */
export async function rollCommand(
  command: DiceCommand,
  speaker: ChatMessage.SpeakerData,
  isAmount = givesAmount(command.thrown),
): Promise<Rolled> {
  const { text, comment, thrown, times, isSecret } = command;
  const rolls: DiceCommandRoll[] = [];
  const outcomes: Outcome[] = [];
  while (rolls.length < times) {
    const roll = await DiceCommandRoll.throw(diceOf(thrown), { isAmount });
    const outcome = outcomeOf(thrown, facesOf(roll));
    if (outcome.total !== null) roll.setTotal(outcome.total);
    rolls.push(roll);
    outcomes.push(outcome);
  }

  const throws = outcomes.map((outcome, index) => throwView(command, outcome, index));
  const content = await DICE.render({ text, comment, throws });
  const mode = modeFor(isSecret);
  const whisper = mode === "self" ? [world().user.id] : [];
  const sound = rolls.some(({ dice }) => dice.length > 0) ? CONFIG.sounds.dice : null;
  const data = { speaker, content, whisper, rolls, sound };
  return { outcomes, message: await ChatMessage.implementation.create(data, modeOption(mode)) };
}
