// An item that is dropped on the hotbar becomes a macro that uses it.
import { inBackground, SYSTEM, world } from "../core/system";
import { isPassiveTalent, isPassiveType } from "../models/subtypes";

async function addToHotbar(item: Item.Implementation, slot: number): Promise<void> {
  const { macros, user } = world();
  const command = `game.${SYSTEM}.use(${JSON.stringify(item.uuid)});`;
  const known = macros.find((macro) => macro.command === command && macro.isAuthor);
  const macro =
    known ?? (await Macro.implementation.create({ name: item.name, type: "script", img: item.img, command }));
  if (macro) await user.assignHotbarMacro(macro, slot);
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (bar, data, slot) => {
    // Core asks before it looks at its own lock (foundryvtt#14713).
    if (bar.locked) return true;
    const { type, uuid } = data as { type?: string; uuid?: string };
    const item: unknown =
      type === "Item" && uuid && !uuid.startsWith("Compendium.") && fromUuidSync(uuid, { strict: false });
    if (!(item instanceof Item) || !item.parent || isPassiveType(item.type) || isPassiveTalent(item)) return true;
    inBackground(addToHotbar(item, Number(slot)));
    return false;
  });
}
