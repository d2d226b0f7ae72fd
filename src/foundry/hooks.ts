import { inBackground, SYSTEM, world } from "./system";
import { cardData, receiptIn } from "./table/cards";

// The types package knows only core's hook names.
export const callHook = (hook: string, ...args: unknown[]): boolean =>
  (Hooks.call as (...all: unknown[]) => boolean).call(Hooks, hook, ...args);

export const callAllHooks = (hook: string, ...args: unknown[]): void =>
  void (Hooks.callAll as (...all: unknown[]) => unknown).call(Hooks, hook, ...args);

/** A card is finished last, so by then the actors hold the result on every seat. */
function announce(message: ChatMessage.Implementation): void {
  const data = cardData(message);
  if (data?.state !== "done" && data?.state !== "undone") return;
  const hook = data.state === "done" ? "action" : "undo";
  const receipt = receiptIn(data);
  if (receipt) callAllHooks(`${SYSTEM}.${hook}`, receipt, { message, place: data.place });
}

async function addToHotbar(item: Item.Implementation, slot: number): Promise<void> {
  const { macros, user } = world();
  const command = `game.${SYSTEM}.use(${JSON.stringify(item.uuid)});`;
  const known = macros.find((macro) => macro.command === command && macro.isAuthor);
  const macro =
    known ?? (await Macro.implementation.create({ name: item.name, type: "script", img: item.img, command }));
  if (macro) await user.assignHotbarMacro(macro, slot);
}

export function registerHooks(): void {
  Hooks.on("createChatMessage", announce);
  Hooks.on("updateChatMessage", (message, changed) => void ("system" in changed && announce(message)));
  Hooks.on("hotbarDrop", (bar, data, slot) => {
    // Core asks before it looks at its own lock (foundryvtt#14713).
    if (bar.locked) return true;
    const { type, uuid } = data as { type?: string; uuid?: string };
    const item: unknown =
      type === "Item" && uuid && !uuid.startsWith("Compendium.") && fromUuidSync(uuid, { strict: false });
    if (!(item instanceof Item) || !item.parent || /Armour$|Belonging$/.test(item.type)) return true;
    inBackground(addToHotbar(item, Number(slot)));
    return false;
  });
}
