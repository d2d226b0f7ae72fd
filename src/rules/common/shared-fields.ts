// The fields that items, actors and saved encounters have in both games.
import {
  checkbox,
  type ChoiceSpec,
  elementList,
  type FlagSpec,
  fraction,
  freeText,
  group,
  internal,
  internalChoice,
  type ListSpec,
  NOT_NEGATIVE,
  oneOf,
  randomId,
  rowsOf,
  statusOrNone,
  type TextSpec,
  type ValuesOf,
  whole,
  wholeOrBlank,
} from "./fields";
import { MAX_FIGHTERS, type Rank, SCOPES, SIDES } from "./fight";
import { MAX_MONEY } from "./schemas";
import type { StatusId } from "./statuses";

const MONEY = { min: 0, max: MAX_MONEY };

/** An item as the rules see it: its declared fields, and what Foundry keeps for every item. Triggers are in `carriers`. */
export type ItemOf<Fields> = Omit<ValuesOf<Fields>, "triggers"> & { id: string; name: string; img: string };

/** What is bought and used up. The rules find the quantity in `fighter.stock`, where it can change. */
export const GOODS_FIELDS = {
  quantity: whole(1, NOT_NEGATIVE),
  price: whole(0, MONEY),
};

export type GoodsField = keyof typeof GOODS_FIELDS;

/** A `ConditionEffect`. */
export const CONDITION_FIELDS = {
  status: statusOrNone(),
  removes: checkbox(),
  rounds: whole(0, NOT_NEGATIVE),
};

export const POSSESSION_FIELDS = {
  money: whole(0, MONEY),
  counters: rowsOf({
    id: internal(freeText()),
    name: freeText(),
    value: whole(0, NOT_NEGATIVE),
    max: wholeOrBlank("counters", null, NOT_NEGATIVE),
  }),
  /** Each `text` is a `Growth` as JSON. */
  history: internal(rowsOf({ id: freeText(), text: freeText() })),
  carried: internal(
    group({
      modifiers: rowsOf({ scope: internalChoice(SCOPES), name: freeText(), value: whole() }),
      timers: rowsOf({ status: freeText() as TextSpec<StatusId>, rounds: whole(0, NOT_NEGATIVE) }),
      ailments: rowsOf({ status: freeText() as TextSpec<StatusId> }),
    }),
  ),
};

export const AFFINITIES_FIELD = rowsOf({
  element: elementList(),
  multiplier: fraction(1, { min: 0, max: 100 }),
  unless: checkbox(),
});

export const SURPRISED_FIELD = oneOf("Side", ["", ...SIDES]);

const MONSTER_FIELDS = {
  /** Tells two rows of one monster apart, wherever they are in the list. */
  id: randomId(),
  uuid: internal(freeText()),
  /** Says which monster is meant once its actor is gone. */
  name: internal(freeText()),
  count: whole(1, { min: 1, max: MAX_FIGHTERS }),
  side: oneOf("Side", SIDES, "foes"),
  hidden: checkbox(),
};

export type MonsterFields = typeof MONSTER_FIELDS & { rank: ChoiceSpec<Rank>; reserve: FlagSpec };

/** Whom a saved encounter brings besides the party, in the ranks of its game. */
export const monsterRows = (rank: ChoiceSpec<Rank>): ListSpec<MonsterFields> =>
  rowsOf({ ...MONSTER_FIELDS, rank, reserve: checkbox() });
