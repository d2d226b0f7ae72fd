// What an owner types to change a pool, such as `:HP-5`, `:MP+2` or `:HP=10`.
import { note, setPool, title } from "./effects";
import { type Fight, type Fighter, getFighter } from "./fight";
import { addToPool, heldIn, limitOf } from "./pools";
import type { Rule } from "./questions";
import type { Handler, Reason } from "./rule-set";
import { type CommonActionOf, MAX_NUMBER } from "./schemas";
import type { TriggerRules } from "./triggers/game";

type Change = CommonActionOf<"change">["changes"][number];

interface ChangeRules<T extends Fight> {
  triggers: TriggerRules<T>;
  lowestHp: number;
  /** Brings the statuses into line with HP that was typed in, which is no wound. */
  followHp(fight: T, fighter: T["fighters"][number]): void;
}

/** What a pool other than HP holds after the change. One that is over its maximum is not cut down by a gain. */
function valueAfter(fighter: Fighter, held: number, { pool, amount, sets }: Change): number {
  const limit = limitOf(fighter, pool);
  return Math.max(0, sets ? Math.min(amount, limit) : Math.min(held + amount, Math.max(held, limit)));
}

/** HP can go below 0 in a game that lets it. Nothing else can. */
function whyNot(fighter: Fighter, changes: readonly Change[]): Reason | null {
  const left = { ...fighter.pools };
  for (const change of changes) {
    const { pool, amount, sets, stopsAtZero } = change;
    const held = left[pool];
    if (held === undefined || pool === "wounded") return { key: "noSuchPool" };
    const wanted = sets ? amount : held + amount;
    if (pool === "hp" && Math.min(amount, wanted) < -MAX_NUMBER) return { key: "tooMuch", data: { max: MAX_NUMBER } };
    if (pool !== "hp" && wanted < 0 && !stopsAtZero) return { key: "notEnough", data: { held } };
    left[pool] = pool === "hp" ? wanted : valueAfter(fighter, held, change);
  }
  return null;
}

/** A loss is a wound with no armour against it, and a gain is healing. */
function* changeHp<T extends Fight>(game: ChangeRules<T>, fight: T, fighter: Fighter, { amount, sets }: Change): Rule {
  if (sets) {
    setPool(fight, fighter, "hp", Math.max(game.lowestHp, Math.min(amount, fighter.statBlock.maxHp)));
    game.followHp(fight, fighter);
  } else if (amount > 0) game.triggers.heal(fight, fighter, amount);
  else yield* game.triggers.damage(fight, [fighter], { amount: 0 - amount, asAttack: false });
}

function changeOther<T extends Fight>(game: ChangeRules<T>, fight: T, fighter: Fighter, change: Change): void {
  const { pool } = change;
  const held = heldIn(fighter, pool);
  const difference = valueAfter(fighter, held, change) - held;
  addToPool(fight, fighter, pool, difference);
  if (difference < 0) game.triggers.afterLoss?.(fight, fighter, pool);
}

export function changeHandler<T extends Fight>(game: ChangeRules<T>): Handler<T, CommonActionOf<"change">> {
  return {
    betweenFights: true,
    withoutGm: "outsideEncounters",
    // A wound can leave a card waiting for a roll, and only the GM's ledger keeps one.
    needsGm: ({ changes }) => changes.some(({ pool }) => pool === "hp"),
    impossible: (fight, { fighter, changes }) => whyNot(getFighter(fight, fighter), changes),
    *perform(fight, { changes, text, ...action }) {
      const fighter = getFighter(fight, action.fighter);
      title(fight, "change", { who: fighter.id, name: text });
      for (const change of changes) {
        if (change.pool === "hp") yield* changeHp(game, fight, fighter, change);
        else changeOther(game, fight, fighter, change);
      }
      // A card that showed nothing would look as if the line had been lost.
      if (fight.log.length === 1) note(fight, "unchanged");
    },
  };
}
