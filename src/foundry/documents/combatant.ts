// Our Combatant: who may join an encounter.
import { tellRefusals, whyNotJoin } from "../roster/admission";
import { fighterToTake, giveToken } from "../roster/fighter-tokens";

/** A token of someone who is fighting already brings no newcomer: it becomes that fighter's. */
async function newcomersAmong(
  combat: Combat.Implementation,
  combatants: readonly Combatant.Implementation[],
): Promise<Combatant.Implementation[]> {
  const newcomers: Combatant.Implementation[] = [];
  for (const combatant of combatants) {
    const { token } = combatant;
    const fighter = token && fighterToTake(combat, token);
    if (fighter) await giveToken(fighter, token);
    else newcomers.push(combatant);
  }
  return newcomers;
}

export class SenretsuCombatant extends Combatant {
  /** Judges a batch as a whole, since its first fighter can decide the encounter's game. */
  protected static override async _preCreateOperation(
    documents: Combatant.Implementation[],
    operation: Combatant.Database.Create,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    const combat = documents[0]?.parent;
    if (combat) {
      const newcomers = await newcomersAmong(combat, documents);
      const reasons = whyNotJoin(
        combat,
        newcomers.map(({ actor }) => actor),
      );
      tellRefusals(reasons);
      documents.splice(0, documents.length, ...newcomers.filter((_, i) => reasons[i] === null));
    }
    // Core works out who keeps the turn from those who do join.
    return documents.length > 0 && (await super._preCreateOperation(documents, operation, user)) !== false;
  }
}
