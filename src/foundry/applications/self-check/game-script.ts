// What the self-check needs to know of a game in order to play one attack in it.
import type { ActionInput } from "../../../rules";
import type { StatusId } from "../../../rules/common/statuses";
import type { ItemType } from "../../models/games";

export interface AttackIds {
  fighter: string;
  item: string;
  targets: string[];
}

export interface GameScript {
  /** The attacker's `system`. It acts first and the target stays standing, so no round ends and no time passes. */
  quickAttacker: object;
  weaponType: ItemType;
  /** Any status that a GM can give and take away. */
  status: StatusId;
  /** What leads from a new encounter to the attacker's turn. */
  opening: ActionInput[];
  attack(aim: AttackIds): ActionInput;
  /** Faces, by step, with which any attack hits. */
  sureHit: Record<string, number[]>;
  /** Null for a Roll that does not decide whether the attack hits. */
  hits(roll: Roll): boolean | null;
  isDamage(roll: Roll): boolean;
}
