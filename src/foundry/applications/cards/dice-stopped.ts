// Waits for Dice So Nice, so that nothing tells a result before its dice have.
import { diceSoNice } from "../../dice/animation";
import { copiesOf } from "./chat-log";

const LOOK_EVERY_MS = 50;
/** The dice may never stop. */
const LONGEST_WAIT_MS = 5000;

/** Resolves once Dice So Nice no longer hides the card. A new one must be drawn before that can be told. */
export async function diceStopped(message: ChatMessage.Implementation, isNew: boolean): Promise<void> {
  if (!diceSoNice() || message.rolls.length === 0) return;
  const isHidden = (copies: HTMLElement[]): boolean =>
    copies.length === 0 ? isNew : copies.some((copy) => copy.matches(".dsn-hide"));
  const deadline = performance.now() + LONGEST_WAIT_MS;
  while (isHidden(copiesOf(message)) && performance.now() < deadline)
    await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
}
