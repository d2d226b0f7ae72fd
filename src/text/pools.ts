// What a pool is called.
import type { Fighter } from "../rules/common/fight";
import type { GameId } from "../rules/common/games";
import { isCounter, type PoolId } from "../rules/common/pools";
import type { Translate } from "./translate";

/** A counter goes by the name that `fighter` has for it. */
export function poolLabel(t: Translate, game: GameId, pool: PoolId, fighter?: Fighter): string {
  if (isCounter(pool)) return fighter?.statBlock.counterNames?.[pool] ?? "";
  if (pool === "wounded") return t("Tag.wounded");
  return t(pool === "money" ? `Purse.${game}` : `Pool.${pool}`);
}
