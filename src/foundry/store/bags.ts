// Each game's party bag, which a world setting keeps. The referee alone writes it, so it is undone with its cards.
import * as v from "valibot";
import { assign, type Change } from "../../referee/changes";
import type { Fight } from "../../rules/common/fight";
import { type GameId, GAMES } from "../../rules/common/games";
import { type Bag, BAG, pileOf } from "../../rules/common/goods";
import { goodsSchema, MAX_FALLEN } from "../../rules/common/goods-schema";
import { readStored } from "../../rules/common/stored";
import { keepDamaged } from "../core/damaged-data";
import { SYSTEM, t, world } from "../core/system";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const bagSchema = v.object({
  money: count,
  piles: v.array(v.object({ ...goodsSchema.entries, id: v.string(), quantity: count })),
  claimed: v.array(v.string()),
});
const bagsSchema = v.record(v.picklist(GAMES), bagSchema);

type StoredBag = v.InferOutput<typeof bagSchema>;
type StoredBags = Partial<Record<GameId, StoredBag>>;

/** More than the list of the fallen holds, since those of standing encounters are claimed too. */
const CLAIMS_KEPT = 2 * MAX_FALLEN;

let parsed: { text: string; bags: StoredBags } = { text: "{}", bags: {} };

function storedBags(): StoredBags {
  const text = world().settings.get(SYSTEM, "bags");
  if (text === parsed.text) return parsed.bags;
  const bags = readStored(bagsSchema, text);
  if (!bags) keepDamaged(t("Bag.name"), text);
  parsed = { text, bags: bags ?? {} };
  return parsed.bags;
}

export function loadBag(game: GameId): Bag {
  const { money = 0, piles = [], claimed = [] } = storedBags()[game] ?? {};
  return {
    id: BAG,
    pools: { money },
    stock: Object.fromEntries(piles.map(({ id, quantity }) => [id, quantity])),
    goods: Object.fromEntries(piles.map(({ id, ...pile }) => [id, pile])),
    claimed: Object.fromEntries(claimed.map((id) => [id, true])),
  };
}

function asStored(bag: Bag): StoredBag {
  const piles = Object.keys(bag.goods ?? {}).flatMap((id) => {
    const pile = pileOf(bag, id);
    return pile && pile.quantity > 0 ? { ...pile, id } : [];
  });
  const claimed = Object.keys(bag.claimed).filter((id) => bag.claimed[id]);
  return { money: bag.pools.money ?? 0, piles, claimed: claimed.slice(-CLAIMS_KEPT) };
}

/** All of them in one write. */
export async function writeBag(fight: Fight, changes: readonly Change[]): Promise<void> {
  const written = { ...fight, bag: loadBag(fight.game) };
  for (const change of changes) assign(written, change, change.after);
  const bags = { ...storedBags(), [fight.game]: asStored(written.bag) };
  await world().settings.set(SYSTEM, "bags", JSON.stringify(bags));
}
