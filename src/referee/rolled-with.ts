// A job is run again for each answer and correction. Its rolls keep the carried modifiers that they were made with.
import { withoutEach } from "../rules/common/equality";
import { type Fight, findFighter, type Modifier, type Scope } from "../rules/common/fight";

/** What one fighter carried for a roll when it was made, which is usually nothing. */
export interface RolledWith {
  who: string;
  scope: Scope;
  modifiers: Modifier[];
}

/** Gives the draft's fighters, for the rolls that have been made, what they carried then instead of now. */
export function lendCarried(draft: Fight, earlier: readonly RolledWith[]): void {
  for (const fighter of draft.fighters) fighter.spent = {};
  for (const { who, scope, modifiers } of earlier) {
    const carried = findFighter(draft, who)?.carried;
    if (carried) carried.modifiers = [...carried.modifiers.filter((each) => each.scope !== scope), ...modifiers];
  }
}

/** After the run: leaves each fighter what it carries in `fight`, less what was spent, and says what that was. */
export function settleCarried(draft: Fight, fight: Fight, earlier: readonly RolledWith[]): RolledWith[] {
  return draft.fighters.flatMap((fighter) => {
    const { id: who, carried, spent = {} } = fighter;
    delete fighter.spent;
    const held = earlier.some((each) => each.who === who) && findFighter(fight, who)?.carried?.modifiers;
    if (carried && held) carried.modifiers = withoutEach(held, Object.values(spent).flat());
    return Object.entries(spent).map(([scope, modifiers]) => ({ who, scope: scope as Scope, modifiers }));
  });
}
