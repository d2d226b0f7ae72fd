// Finds items in the compendiums.
import { contentLanguage, SYSTEM, world } from "../../core/system";

/** Our own compendiums come in each language, and only the table's is wanted. */
const isOtherLanguage = (id: string): boolean => id.startsWith(`${SYSTEM}.`) && !id.endsWith(`-${contentLanguage()}`);

/** From every compendium that this user may read. */
export async function packedItems(types: readonly string[]): Promise<Item.Implementation[]> {
  const packs = world().packs.filter(
    (pack) => pack.documentName === "Item" && pack.visible && !isOtherLanguage(pack.collection),
  );
  const hasAny = ({ index }: (typeof packs)[number]): boolean =>
    (index.contents as { type?: string }[]).some(({ type = "" }) => types.includes(type));
  const loaded: unknown[][] = await Promise.all(packs.filter(hasAny).map((pack) => pack.getDocuments()));
  return loaded.flat().filter((each): each is Item.Implementation => each instanceof Item && types.includes(each.type));
}
