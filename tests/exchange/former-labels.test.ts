import { expect, it } from "vitest";
import { matchLabel } from "../../src/exchange/labels";
import { idOf } from "../../src/exchange/targets";

// Templates and pieces that a release has written are still in people's hands.
it.each([
  ["d100", "ふだんの列", "rank"],
  ["d100", "防御力（素）", "bonus.defence"],
  ["d100", "魔術（素）", "bonus.magic"],
  ["d100", "抵抗（素）", "bonus.resistance"],
  ["d100", "命中（合計）", "fixed.hit"],
  ["d100", "回避（合計）", "fixed.evasion"],
  ["d100", "武器2 振り足し最大値", "d100Weapon/2/cap"],
  ["d100", "武器1 命中時の状態", "d100Weapon/1/status"],
  ["d100", "武器1 その状態を解除する", "d100Weapon/1/removes"],
  ["d100", "武器1 ラウンド数（0で既定）", "d100Weapon/1/rounds"],
  ["d100", "魔法1 下一桁の個数", "d100Spell/1/digits"],
  ["d100", "魔法1 振り足し最大値", "d100Spell/1/cap"],
  ["d100", "魔法1 装甲で減らせる", "d100Spell/1/armour"],
  ["d100", "魔法1 状態", "d100Spell/1/status"],
  ["d100", "魔法1 その状態を解除する", "d100Spell/1/removes"],
  ["d100", "魔法1 ラウンド数（0で既定）", "d100Spell/1/rounds"],
  ["d6", "ふだんの列", "rank"],
  ["d6", "攻撃1 ターン数（0で既定）", "d6Attack/1/rounds"],
  ["d6", "攻撃1 その状態を解除する", "d6Attack/1/removes"],
] as const)("still reads the %s game's former label %s", (game, label, target) => {
  expect(idOf(matchLabel(game, label))).toBe(target);
});
