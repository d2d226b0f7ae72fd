import { ownConditions } from "../conditions";
import type { Pages } from "../../referee/ledger";
import { WORLD } from "../../referee/requests";
import { RULE_SETS } from "../../rules";
import type { Fight, Fighter, GameId, Post, Side, Stage } from "../../rules/common/fight";
import { isFighterData } from "../models";
import { gameOfType, isCharacterType } from "../models/base";
import { EncounterData } from "../models/records";
import { ruleSettings } from "../settings";
import { actorAt, SYSTEM, world } from "../system";
import { publicImage, publicName } from "./appearance";
import { statusesCounted } from "./timed-statuses";

/** A fight and where it is stored. */
export interface Placed {
  place: string;
  fight: Fight;
}

/** By uuid, since `game.combat` follows the scene that this user views. */
export const combatAt = (place: string): Combat.Implementation | undefined =>
  world().combats.find(({ uuid }) => uuid === place);

interface StoredEncounter {
  game: GameId | "";
  stage: Partial<Stage>;
  posts: (Partial<Post> & { id: string })[];
  order: string[];
  ledger: Pages;
}

export function encounterData(combat: Combat.Implementation): StoredEncounter {
  const system: unknown = combat.system;
  if (system instanceof EncounterData) return system as unknown as StoredEncounter;
  throw new Error("This encounter's subtype belongs to a module, so Senretsu cannot run it.");
}

/** Those of a module's subtype are left out. */
export const ownCombats = (): Combat.Implementation[] =>
  world().combats.filter(({ system }: { system: unknown }) => system instanceof EncounterData);

export const isBeingFought = (combat: Combat.Implementation): boolean =>
  combat.started && encounterData(combat).stage.phase !== "over";

/** The first fighter decides. */
export function gameOfCombat(combat: Combat.Implementation): GameId | null {
  const first = combat.combatants.find(({ actor }) => gameOfType(actor?.type ?? "") !== null);
  return encounterData(combat).game || gameOfType(first?.actor?.type ?? "");
}

function usualSide(actor: Actor.Implementation, token: TokenDocument.Implementation | null): Side {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  if (token?.disposition === HOSTILE) return "foes";
  return token?.disposition === FRIENDLY || isCharacterType(actor.type) ? "party" : "foes";
}

export function fighterOf(
  game: GameId,
  actor: Actor.Implementation | null,
  combatant?: Combatant.Implementation,
  stored?: object,
): Fighter | null {
  const system: unknown = actor?.system;
  if (!actor || gameOfType(actor.type) !== game || !isFighterData(system)) return null;
  const items = actor.items.contents
    .toSorted((a, b) => a.sort - b.sort)
    .map(({ id, name, img, system: data }) => ({ id: id ?? "", name, img: img ?? "", system: data }));
  const token = combatant?.token ?? actor.token;
  const dropped = combatant?.flags[SYSTEM];
  const post: Post = RULE_SETS[game].newPost(dropped?.side ?? usualSide(actor, token), dropped?.rank ?? system.rank);
  const statuses = [...actor.statuses, ...(combatant?.defeated ? ["dead"] : [])];
  return {
    id: combatant?.id ?? actor.uuid,
    uuid: actor.uuid,
    // A Combatant's prepared name and image go stale when its actor is edited.
    name: combatant?._source.name || token?.name || publicName(actor),
    img: combatant?._source.img || publicImage(actor),
    pc: isCharacterType(actor.type),
    hidden: combatant?.hidden ?? token?.hidden ?? false,
    ...system.body(items),
    statuses: Object.fromEntries(statuses.map((status) => [status, true])),
    post: { ...post, ...stored },
    conditions: ownConditions(),
    countedElsewhere: statusesCounted(actor, combatant?.parent),
  };
}

const isFighter = (fighter: Fighter | null): fighter is Fighter => fighter !== null;

function fightOf(game: GameId, fighters: Fighter[], stage: object): Fight {
  const fight = {
    game,
    fighters,
    stage: { ...RULE_SETS[game].newStage(), ...stage },
    settings: ruleSettings(),
    log: [],
  };
  return fight;
}

export const hasArrived = ({ parent, id }: Combatant.Implementation): boolean =>
  Boolean(parent && encounterData(parent).stage.arrived?.includes(id ?? ""));

export const isReserve = (combatant: Combatant.Implementation): boolean =>
  combatant.hidden && combatant.flags[SYSTEM]?.reserve === true && !hasArrived(combatant);

/** By code unit, since seats differ in language. */
const compareText = (one: string, other: string): number => Number(one > other) - Number(one < other);

/** Fighters are listed as they joined, and newcomers by name and id, so that every seat has the same list. */
export function encounterFight(combat: Combat.Implementation): Fight | null {
  const game = gameOfCombat(combat);
  if (!game) return null;
  const { posts, stage } = encounterData(combat);
  const stored = new Map(posts.map(({ id, ...post }, index) => [id, { post, index }]));
  const indexOf = ({ id }: Fighter): number => stored.get(id)?.index ?? posts.length;
  const fighters = combat.combatants
    .filter((combatant) => !isReserve(combatant))
    .map((combatant) => fighterOf(game, combatant.actor, combatant, stored.get(combatant.id ?? "")?.post))
    .filter(isFighter)
    .sort((a, b) => indexOf(a) - indexOf(b) || compareText(a.name, b.name) || compareText(a.id, b.id));
  return fightOf(game, fighters, stage);
}

/** Players know a fighter by its name in an encounter, and must not learn of one that is hidden there. */
function looseFighter(game: GameId, actor: Actor.Implementation | null, known: Combatants): Fighter | null {
  const fighter = fighterOf(game, actor);
  const inEncounter = fighter && known.has(fighter.uuid) && fighterOf(game, actor, known.get(fighter.uuid));
  if (!fighter || !inEncounter) return fighter;
  const { name, img, hidden, statuses, post } = inEncounter;
  return { ...fighter, name, img, hidden, statuses, post: { ...fighter.post, side: post.side } };
}

type Combatants = Map<string | undefined, Combatant.Implementation>;

/** Play outside any encounter. A fighter's id is then its actor's uuid. */
export function looseFight(game: GameId, actors: readonly (Actor.Implementation | null)[]): Fight {
  const combatants = ownCombats().flatMap((combat) => combat.combatants.contents);
  const known: Combatants = new Map(combatants.map((each) => [each.actor?.uuid, each]));
  const fighters = [...new Set(actors)].map((actor) => looseFighter(game, actor, known)).filter(isFighter);
  return fightOf(game, fighters, { phase: "none" });
}

export function loadFight(place: string, game: GameId, named: readonly string[]): Fight | null {
  if (place === WORLD) return looseFight(game, named.map(actorAt));
  const combat = combatAt(place);
  const fight = combat ? encounterFight(combat) : null;
  return fight?.game === game ? fight : null;
}

/** The encounters that an actor stands in. Unlinked tokens share an actor id, so this goes by uuid. */
export function combatsOf(actor: Actor.Implementation): Combat.Implementation[] {
  return world().combats.filter(({ combatants }) => combatants.some((each) => each.actor?.uuid === actor.uuid));
}

/** The actor as a fighter: in its encounter if it has one, a running one first. */
export function placeOf(actor: Actor.Implementation): (Placed & { fighter: Fighter }) | null {
  const game = gameOfType(actor.type);
  if (!game) return null;
  const urgency = (combat: Combat.Implementation): number =>
    (isBeingFought(combat) ? 2 : 0) + Number(combat === ui.combat?.viewed);
  const [combat] = combatsOf(actor).sort((a, b) => urgency(b) - urgency(a));
  const loaded = combat && loadFight(combat.uuid, game, []);
  // A reinforcement is not in the fight yet.
  const inEncounter = loaded?.fighters.some(({ uuid }) => uuid === actor.uuid) ? loaded : null;
  const fight = inEncounter ?? looseFight(game, [actor]);
  const fighter = fight.fighters.find(({ uuid }) => uuid === actor.uuid);
  return fighter ? { place: combat && inEncounter ? combat.uuid : WORLD, fight, fighter } : null;
}
