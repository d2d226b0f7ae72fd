// Gives a fighter of either game triggers and talents, as its items would.
import { initialsOf } from "../../src/rules/common/fields";
import { newTrigger, type Trigger } from "../../src/rules/common/trigger-fields";
import { D100_TALENT_FIELDS } from "../../src/rules/d100/items";
import { D6_TALENT_FIELDS } from "../../src/rules/d6/items";

type Given = Partial<Trigger>[];

/** Puts triggers on the item with this id, which the fighter is taken to have. */
export function withTriggers<F>(fighter: F, id: string, triggers: Given, kind = "item"): F {
  const { statBlock } = fighter as any;
  statBlock.carriers = [...(statBlock.carriers ?? []), { id, name: id, kind, triggers: triggers.map(newTrigger) }];
  return fighter;
}

export function withTalent<F>(fighter: F, id: string, triggers: Given, fields: object = {}): F {
  const { statBlock } = fighter as any;
  const initials = initialsOf(statBlock.parameters ? D6_TALENT_FIELDS : D100_TALENT_FIELDS);
  statBlock.talents = [...(statBlock.talents ?? []), { ...initials, id, name: id, img: "", ...fields }];
  return withTriggers(fighter, id, triggers, "talent");
}

export function withCondition<F>(fighter: F, traits: object, holds = true): F {
  const blank = { id: "own-x", name: "x", img: "", modifiers: [], dice: 0, sides: 6, damage: 0, rounds: 0 };
  Object.assign(fighter as any, { conditions: [{ ...blank, ...traits }] }).statuses["own-x"] = holds;
  return fighter;
}

/** Lets triggers summon or become these monsters, whose uuids are their ids. */
export function withBestiary(fight: any, ...monsters: any[]): void {
  fight.bestiary = Object.fromEntries(monsters.map((each) => [each.id, { ...each, shape: { forms: [] } }]));
  for (const fighter of fight.fighters) fighter.shape ??= { forms: [] };
}
