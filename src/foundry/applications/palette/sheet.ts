// An actor as the exchange reads it.
import type { Palette } from "../../../exchange/palette";
import type { Sheet } from "../../../exchange/sheet";
import { storedPalette } from "../../../exchange/stored-palette";
import { SYSTEM } from "../../core/system";
import { gameOf } from "../../models/subtypes";
import { itemsInUse } from "../../store/forms";

export const paletteOf = (actor: Actor.Implementation): Palette => storedPalette(actor.getFlag(SYSTEM, "palette"));

export function sheetOf(actor: Actor.Implementation): Omit<Sheet, "items"> & { items: Item.Implementation[] } {
  const { name, system } = actor;
  return { game: gameOf(actor), name, system, items: itemsInUse(actor), palette: paletteOf(actor) };
}
