// What the d100 game adds to core's documents.
import type { GameDocuments } from "../game-documents";
import { stowSpareArmour } from "./armour";

export const d100Documents: GameDocuments = {
  prepareNewItems: stowSpareArmour,
  // A24: how far below counts in the survival check.
  hpGoesBelowZero: true,
};
