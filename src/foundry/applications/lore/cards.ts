// Cards are drawn once, so those about monsters are drawn again when the GM reveals something or takes it back.
import { world } from "../../core/system";
import { cardData } from "../../store/cards";
import { copiesOf, coreChatLog } from "../cards/chat-log";

/** `changed` are keys of what is revealed, each of which ends in its kind. */
export async function redrawCardsAbout(changed: readonly string[]): Promise<void> {
  const kinds = [...new Set(changed.map((key) => JSON.stringify(key.slice(key.indexOf(" ") + 1))))];
  for (const message of world().messages.contents) {
    const receipt = cardData(message)?.receipt ?? "";
    if (kinds.some((kind) => receipt.includes(kind)) && copiesOf(message).length > 0)
      await coreChatLog()?.updateMessage(message);
  }
}
