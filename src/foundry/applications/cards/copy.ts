// Puts a card on the clipboard as plain text.
import type { BriefCard } from "../../../view/cards/brief";
import { briefText } from "../../../view/cards/brief-text";
import { notify, t, world } from "../../core/system";

export async function copyText(text: string): Promise<void> {
  await world().clipboard.copyPlainText(text);
  notify("info", t("Card.copied"));
}

export const copyCard = (card: BriefCard): Promise<void> => copyText(briefText(t, card));
