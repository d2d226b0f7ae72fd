// The fields that say what a thing costs, and what a monster leaves behind. No rule of a fight reads them.
import {
  freeText,
  group,
  internal,
  NOT_NEGATIVE,
  randomId,
  rowsOf,
  type ValuesOf,
  whole,
} from "../../rules/common/fields";
import { GOODS_FIELDS, POSSESSION_FIELDS } from "../../rules/common/shared-fields";

/** For what is bought one piece at a time. */
export const PRICE_FIELDS = { price: GOODS_FIELDS.price };

export const SPOILS_FIELDS = {
  /** The `xp` is for each character. */
  spoils: group({ xp: whole(0, NOT_NEGATIVE), money: POSSESSION_FIELDS.money }),
  drops: rowsOf({
    id: randomId(),
    /** Without an item to copy, the drop is a plain belonging of its `name`. */
    uuid: internal(freeText()),
    name: freeText(),
    quantity: whole(1, { min: 1, max: 99 }),
  }),
};

export type Spoils = ValuesOf<typeof SPOILS_FIELDS>;

export const listsSpoils = ({ spoils, drops }: Spoils): boolean => spoils.xp + spoils.money + drops.length > 0;
