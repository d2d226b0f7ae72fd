// Reads what a chat message stores of a card.
import type { Receipt } from "../../referee/receipt";
import { readReceipt } from "../../referee/stored";
import { keepDamaged } from "../core/damaged-data";
import { t } from "../core/system";
import { CardData } from "../models/records";

export function cardData(message: ChatMessage.Implementation | undefined): CardData | null {
  const system: unknown = message?.system;
  return system instanceof CardData ? system : null;
}

/** Null if it is damaged, which the GM is told. */
export function receiptIn({ receipt: text }: CardData): Receipt | null {
  const receipt = readReceipt(text);
  if (!receipt) keepDamaged(t("Damaged.card"), text);
  return receipt;
}

/** Marks an update that players must not notice. */
export const UNANNOUNCED = "senretsuUnannounced";

/** What is stored as a message's content. Being HTML, it also keeps core from drawing the rolls itself. */
export const placeholder = (text: string): string => `<p class="sr-placeholder">${text}</p>`;
