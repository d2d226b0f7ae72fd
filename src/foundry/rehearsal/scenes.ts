import { RULE_SETS } from "../../rules";
import { type Fight, type Fighter, type GameId, present, type Rank } from "../../rules/common/fight";
import { play } from "../../rules/common/questions";
import { actionOf, perform } from "../../rules/common/rule-set";
import { letterFigures } from "../../view/lettering";
import { lineupOf } from "../saved-encounters";
import { t } from "../system";
import { publicName } from "../table/appearance";
import { combatAt, encounterFight, fighterOf, isReserve, looseFight } from "../table/fights";

/** What is rehearsed. Reinforcements stay out unless the GM ticks them. */
export interface Scene {
  name: string;
  fight: Fight;
  reserves: Fighter[];
  /** The monsters that the GM has added to try them out. */
  added: Fighter[];
}

/** Reads the documents afresh, and gives the scene or why there is none. */
export type Source = () => Promise<Scene | string>;

/** A monster that exists only in the rehearsal. Its id stays the same from one reading to the next. */
interface Extra {
  id: string;
  actor: Actor.Implementation;
  rank?: Rank;
}

function foesOf(game: GameId, extras: readonly Extra[], others: readonly Fighter[]): Fighter[] {
  const figures = [
    ...others.map(({ name }) => ({ name, hidden: false, unlettered: false })),
    ...extras.map(({ actor }) => ({ name: publicName(actor), hidden: false, unlettered: true })),
  ];
  // One of the encounter's that has no letter yet would be A.
  const spokenFor = others.map(({ name }) => t("Join.copyName", { name, letter: "A" }));
  const names = letterFigures(t, figures, spokenFor).slice(others.length);
  return extras.map(({ id, actor, rank }, i) => {
    const fighter = present(fighterOf(game, actor));
    const post = RULE_SETS[game].newPost("foes", rank ?? fighter.post.rank);
    const carried = fighter.carried && { ...fighter.carried, modifiers: [] };
    return { ...fighter, id, name: present(names[i]), post, carried };
  });
}

export async function presentScene(place: string): Promise<Scene | string> {
  const combat = combatAt(place);
  const fight = combat && encounterFight(combat);
  if (!combat || !fight) return t("Reason.noFighters");
  const reserves = combat.combatants.filter(isReserve).flatMap((each) => fighterOf(fight.game, each.actor, each) ?? []);
  return { name: t("Rehearsal.present"), fight, reserves, added: [] };
}

export async function savedScene(uuid: string): Promise<Scene | string> {
  const item: unknown = await fromUuid(uuid);
  if (!(item instanceof Item)) return t("Rehearsal.gone");
  const lineup = await lineupOf(item);
  if (typeof lineup === "string") return lineup;
  const { game, party, monsters, options } = lineup;
  const rules = RULE_SETS[game];
  const loose = looseFight(game, party);
  const extras = monsters.flatMap((row) =>
    Array.from({ length: row.count }, (_, i) => ({ ...row, id: `${row.id}/${i}` })),
  );
  const foes = foesOf(game, extras, loose.fighters);
  const reserves = foes.filter((_, i) => extras[i]?.reserve);
  const fighters = [...loose.fighters, ...foes.filter((foe) => !reserves.includes(foe))];
  const fight = { ...loose, fighters, stage: rules.newStage() };
  const unasked = (): never => present<never>(null);
  play(perform(rules, fight, actionOf(rules, { type: "configure", ...options })), unasked, unasked);
  return { name: item.name, fight, reserves, added: [] };
}

/** Adds the monsters with these uuids as they are now. One that has been deleted is left out. */
export async function withAdded(scene: Scene, uuids: readonly string[]): Promise<Scene> {
  const actors: unknown[] = await Promise.all(uuids.map((uuid) => fromUuid(uuid)));
  const extras = actors.flatMap((actor, i) => (actor instanceof Actor ? { id: `added/${i}`, actor } : []));
  return { ...scene, added: foesOf(scene.fight.game, extras, [...scene.fight.fighters, ...scene.reserves]) };
}
