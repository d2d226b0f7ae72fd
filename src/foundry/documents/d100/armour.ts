// Keeps an actor from wearing two suits of armour, or two shields, when it is given more.
import { inTheWayOf } from "../../../rules/d100/wearing";
import { D100Armour } from "../../models/d100";
import { formOfItem, itemsInUse } from "../../store/forms";

type Gear = Item.Implementation;

const armourIn = (items: readonly Gear[]): { item: Gear; worn: boolean; shield: boolean }[] =>
  items.flatMap((item) => {
    const system: unknown = item.system;
    return system instanceof D100Armour ? [{ item, worn: system.worn, shield: system.shield }] : [];
  });

/** A28: what is picked up or given is not put on over what is worn. Of several that come at once, the first is. */
export function stowSpareArmour(arriving: readonly Gear[]): void {
  arriving.forEach((item, index) => {
    const [piece] = armourIn([item]);
    // A new form comes dressed, and puts aside what was worn.
    if (!piece || !item.parent || formOfItem(item)) return;
    const others = armourIn([...itemsInUse(item.parent), ...arriving.slice(0, index)]);
    if (inTheWayOf(piece, others).length > 0) item.updateSource({ system: { worn: false } });
  });
}
