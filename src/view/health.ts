// A fighter's bars and statuses, as the tracker, the sheets and the party window draw them.
import { rulesOf } from "../rules";
import { statusIds } from "../rules/common/conditions";
import type { Fight, Fighter } from "../rules/common/fight";
import { heldIn, type PoolId } from "../rules/common/pools";
import type { StatusId } from "../rules/common/statuses";
import { roundsLeft } from "../rules/common/timers";
import { plain } from "../text/numbers";
import { statusText } from "./triggers/conditions";
import type { Viewer } from "./viewer";

export interface BarView {
  text: string;
  percent: number;
  low: boolean;
}

export function barView(value: number, max: number): BarView {
  const percent = max > 0 ? Math.round((100 * Math.min(max, Math.max(0, value))) / max) : 0;
  return { text: `${plain(value)}/${plain(max)}`, percent, low: percent <= 25 };
}

export function heldText(fighter: Fighter, pool: PoolId): string {
  const held = heldIn(fighter, pool);
  const limit = fighter.statBlock.limits?.[pool];
  return limit === undefined ? `${held}` : `${held}/${limit}`;
}

export interface StatusView {
  id: StatusId;
  label: string;
  /** What it does, if the rule pages do not say. */
  tip: string;
  /** Only a condition that the GM has made has an image of its own. */
  img?: string;
}

export function statusViews(fight: Fight, fighter: Fighter, { t }: Viewer): StatusView[] {
  const { statuses, conditions } = fighter;
  return statusIds(rulesOf(fight).statuses, fighter)
    .filter((id) => statuses[id])
    .map((id) => {
      const rounds = roundsLeft(fighter, id);
      const name = t(`Status.${id}`);
      return {
        id,
        tip: statusText(t, fight.game, id, conditions),
        img: conditions?.find((each) => each.id === id)?.img,
        label: rounds ? t("Tracker.timed", { name, rounds }) : name,
      };
    });
}
