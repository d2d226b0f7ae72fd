// Who fights whom in a rehearsal, read from an encounter or from a saved one.
import { inputAction, RULE_SETS, rulesOf } from "../../../rules";
import { type Fight, type Fighter, present, type Rank, type Side } from "../../../rules/common/fight";
import type { GameId } from "../../../rules/common/games";
import { play } from "../../../rules/common/questions";
import { perform } from "../../../rules/common/rule-set";
import { letterFigures } from "../../../view/lettering";
import { t } from "../../core/system";
import { publicName } from "../../store/appearance";
import { combatOf, isReserve } from "../../store/encounter-data";
import { fighterOf } from "../../store/fighters";
import { encounterFight, looseFight } from "../../store/fights";
import { type Lineup, lineupOf } from "../encounters/saved-encounters";

/** What is rehearsed. Reinforcements stay out unless the GM ticks them. */
export interface Matchup {
  name: string;
  fight: Fight;
  reserves: Fighter[];
  /** The monsters that the GM has added to try them out. */
  added: Fighter[];
}

/** Reads the documents afresh, and gives the matchup or why there is none. */
export type ReadMatchup = () => Promise<Matchup | string>;

/** A monster that exists only in the rehearsal. Its id stays the same from one reading to the next. */
interface Extra {
  id: string;
  actor: Actor.Implementation;
  side?: Side;
  rank?: Rank;
}

function fightersOf(game: GameId, extras: readonly Extra[], others: readonly Fighter[]): Fighter[] {
  const figures = [
    ...others.map(({ name }) => ({ name, hidden: false, unlettered: false })),
    ...extras.map(({ actor }) => ({ name: publicName(actor), hidden: false, unlettered: true })),
  ];
  // One of the encounter's that has no letter yet would be A.
  const spokenFor = others.map(({ name }) => t("Join.copyName", { name, letter: "A" }));
  const names = letterFigures(t, figures, spokenFor).slice(others.length);
  return extras.map(({ id, actor, side = "foes", rank }, i) => {
    const fighter = present(fighterOf(game, actor));
    const combatant = RULE_SETS[game].newCombatant(side, rank ?? fighter.combatant.rank);
    const carried = fighter.carried && { ...fighter.carried, modifiers: [] };
    return { ...fighter, id, name: present(names[i]), combatant, carried };
  });
}

export async function presentMatchup(fightId: string): Promise<Matchup | string> {
  const combat = combatOf(fightId);
  const fight = combat && encounterFight(combat);
  if (!combat || !fight) return t("Reason.noFighters");
  const reserves = combat.combatants.filter(isReserve).flatMap((each) => fighterOf(fight.game, each.actor, each) ?? []);
  return { name: t("Rehearsal.present"), fight, reserves, added: [] };
}

/** Sets the encounter's options by the rules' own action, which asks for no dice and no choice. */
function configure(fight: Fight, options: Lineup["options"]): void {
  const action = inputAction(fight, { type: "configure", ...options });
  const unasked = (): never => present<never>(null);
  play(perform(rulesOf(fight), fight, action), unasked, unasked);
}

export async function savedMatchup(uuid: string): Promise<Matchup | string> {
  const item: unknown = await fromUuid(uuid);
  if (!(item instanceof Item)) return t("Rehearsal.gone");
  const lineup = await lineupOf(item);
  if (typeof lineup === "string") return lineup;
  const { game, party, monsters, options } = lineup;

  const loose = looseFight(game, party);
  const extras = monsters.flatMap((row) =>
    Array.from({ length: row.count }, (_, i) => ({ ...row, id: `${row.id}/${i}` })),
  );
  const listed = fightersOf(game, extras, loose.fighters);
  const reserves = listed.filter((_, i) => extras[i]?.reserve);
  const fighters = [...loose.fighters, ...listed.filter((each) => !reserves.includes(each))];
  const fight = { ...loose, fighters, encounter: RULE_SETS[game].newEncounter() };
  configure(fight, options);
  return { name: item.name, fight, reserves, added: [] };
}

/** Adds the monsters with these uuids as they are now. One that has been deleted is left out. */
export async function withAdded(matchup: Matchup, uuids: readonly string[]): Promise<Matchup> {
  const actors: unknown[] = await Promise.all(uuids.map((uuid) => fromUuid(uuid)));
  const extras = actors.flatMap((actor, i) => (actor instanceof Actor ? { id: `added/${i}`, actor } : []));
  return {
    ...matchup,
    added: fightersOf(matchup.fight.game, extras, [...matchup.fight.fighters, ...matchup.reserves]),
  };
}
