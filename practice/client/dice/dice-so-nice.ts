import { Hooks } from "../core/hooks";
import { session } from "../core/session";
import type { ChatMessage } from "../documents/chat-message";
import { worldOf } from "../documents/registry";
import type { Roll } from "./roll";

export interface Throw {
  messageId: string | null;
  dice: [sides: number, face: number][];
}

const ANIMATION_MS = { "0": 0, "1": 600, slow: 6000 };
export const throws: Throw[] = [];

/** The module holds its animations while its tab is hidden. */
async function letDiceFall(): Promise<void> {
  const speed = session.diceSoNice;
  while (document.hidden)
    await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
  await new Promise((stopped) => speed === "stuck" || setTimeout(stopped, ANIMATION_MS[speed]));
}

/** A thin double of the module: it draws nothing, but takes time, hides cards and logs what it would throw. */
export function installDiceSoNice(): object {
  const thrown = new Map(worldOf("ChatMessage").map((message) => [message.id, (message as ChatMessage).rolls.length]));
  const animating = new Set<string>();
  const hidden = new Set<string>();

  async function animate(rolls: Roll[], messageId: string | null): Promise<boolean> {
    throws.push({
      messageId,
      dice: rolls.flatMap((roll) =>
        roll.dice.flatMap((die) => die.results.map(({ result }): [number, number] => [die.faces, result])),
      ),
    });
    await letDiceFall();
    return true;
  }
  async function animateMessage(message: ChatMessage, isNew: boolean): Promise<void> {
    const rolls = message.rolls.slice(thrown.get(message.id) ?? 0).filter((roll) => roll.dice.length);
    thrown.set(message.id, message.rolls.length);
    if (!rolls.length || !message.isContentVisible) return;
    animating.add(message.id);
    if (isNew) hidden.add(message.id);
    await animate(rolls, message.id);
    animating.delete(message.id);
    hidden.delete(message.id);
    for (const card of document.querySelectorAll(`[data-message-id="${message.id}"]`))
      card.classList.remove("dsn-hide");
    Hooks.callAll("diceSoNiceRollComplete", message.id);
  }

  Hooks.on("createChatMessage", (message) => animateMessage(message as ChatMessage, true));
  Hooks.on("updateChatMessage", (message) => animateMessage(message as ChatMessage, false));
  Hooks.on(
    "renderChatMessageHTML",
    (message, html) => void (html as HTMLElement).classList.toggle("dsn-hide", hidden.has((message as ChatMessage).id)),
  );
  return {
    showForRoll: (roll: Roll, ...rest: unknown[]): Promise<boolean> =>
      animate([roll], (rest[4] as string | undefined) ?? null),
    /** As in the module's version 6, this never resolves once the dice have stopped. */
    waitFor3DAnimationByMessageID: (messageId: string): Promise<boolean> =>
      new Promise((resolve) => {
        if (animating.has(messageId))
          Hooks.on("diceSoNiceRollComplete", (id) => void (id === messageId && resolve(true)));
      }),
  };
}
