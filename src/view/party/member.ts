// One character in the party window.
import { spendable } from "../../rules";
import type { Fight, Fighter } from "../../rules/common/fight";
import type { PoolId } from "../../rules/common/pools";
import { poolLabel } from "../../text/pools";
import { type BarView, barView, heldText, type StatusView, statusViews } from "../health";
import type { Tag } from "../presenter";
import type { Viewer } from "../viewer";

export interface Member {
  fight: Fight;
  fighter: Fighter;
}

export interface MemberView {
  uuid: string;
  name: string;
  img: string;
  hp: BarView;
  statuses: StatusView[];
  /** Always empty: tags belong to an encounter, but the template that draws the statuses reads both. */
  tags: Tag[];
  pools: { label: string; text: string }[];
}

export function memberView({ fight, fighter }: Member, viewer: Viewer): MemberView {
  const { uuid, name, img, pools, statBlock } = fighter;
  const shownPools: PoolId[] = [...spendable(fight.game, fighter), "xp"];
  return {
    uuid,
    name,
    img,
    hp: barView(pools.hp, statBlock.maxHp),
    statuses: statusViews(fight, fighter, viewer),
    tags: [],
    pools: shownPools.map((pool) => ({
      label: poolLabel(viewer.t, fight.game, pool, fighter),
      text: heldText(fighter, pool),
    })),
  };
}
