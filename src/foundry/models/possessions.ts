// What the actors of both games own: money, counters, a history and plain belongings.
import type { ValuesOf } from "../../rules/common/fields";
import { GOODS_FIELDS, type POSSESSION_FIELDS } from "../../rules/common/shared-fields";
import { declaredModel } from "./declared";

/** The part of `system` that is alike in both games. */
export type Possessions = ValuesOf<typeof POSSESSION_FIELDS>;

/** Labels belong to a class, so each game has a subclass. */
export class BelongingData extends declaredModel("belonging", GOODS_FIELDS) {}
