// Those whom a commit brings into a fight. Its card is written before they are fighters.
import { draftOf, type Fight, findFighter } from "../../rules/common/fight";
import { admitSummoned } from "../../rules/common/summons";
import { fighterOf } from "./fighters";

/** `after` is `stored` with the commit's changes. Gives it with its new summons and reinforcements on the field. */
export function withNewcomers(combat: Combat.Implementation, stored: Fight, after: Fight): Fight {
  const isNew = (id: string): boolean => !stored.encounter.arrived.includes(id) && !findFighter(after, id);
  const fight = { ...draftOf(after), summoning: after.encounter.summoned.filter(({ id }) => isNew(id)) };
  admitSummoned(fight);
  const reinforcements = after.encounter.arrived.flatMap((id) => {
    const combatant = isNew(id) && !findFighter(fight, id) && combat.combatants.get(id);
    const fighter = combatant && fighterOf(fight.game, combatant.actor, combatant);
    return fighter ? { ...fighter, hidden: false } : [];
  });
  return { ...fight, fighters: [...fight.fighters, ...reinforcements] };
}
