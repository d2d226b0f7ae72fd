// What the offer of a talent says in both games.
import type { Fighter } from "../../rules/common/fight";
import type { GameId } from "../../rules/common/games";
import { triggersHarm } from "../../rules/common/intent";
import { isCounter } from "../../rules/common/pools";
import { costPoolOf, type Talent, usesLeft } from "../../rules/common/talents";
import { poolLabel } from "../../text/pools";
import type { Translate } from "../../text/translate";
import type { Offer } from "./offer";

/** C2: what helps lights up allies, and what harms lights up enemies. */
export const aimOfTriggers = (user: Fighter, item: string): NonNullable<Offer["aims"]> =>
  triggersHarm(user, item) ? "foe" : "ally";

/** Its cost, and the uses that are left. */
export function talentPrice(t: Translate, game: GameId, user: Fighter, talent: Talent): string[] {
  const pool = costPoolOf(user, talent);
  const count = usesLeft(user, talent);
  const texts: string[] = [];
  if (pool) texts.push(`${isCounter(pool) ? talent.costPool : poolLabel(t, game, pool)} ${talent.cost}`);
  if (count !== null) texts.push(t("Talent.usesLeft", { count }));
  return texts;
}
