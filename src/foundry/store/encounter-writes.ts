// Saves an encounter in one write, and keeps core's round, turn and initiatives in step with it.
import type { LedgerJson } from "../../referee/ledger";
import { rulesOf } from "../../rules";
import { same } from "../../rules/common/equality";
import type { Fight } from "../../rules/common/fight";
import { callAllHooks } from "../core/hook-calls";
import { BY_REFEREE } from "./by-referee";
import { encounterData, encounterSource, hasArrived } from "./encounter-data";
import { dismissStrays, prepareSummoned } from "./summon-writes";

interface Mirror {
  round: number;
  turn: number | null;
  order: string[];
  combatants: { _id: string; initiative: number }[];
}

/** Core has one turn index and no ties, so its `round`, `turn` and initiatives only mirror the fight. */
function mirror(combat: Combat.Implementation, fight: Fight): Mirror {
  const rules = rulesOf(fight);
  const order = [...new Set([...rules.order(fight).flat(), ...fight.fighters.map(({ id }) => id)])];
  const [up] = rules.current(fight);
  const combatants = fight.fighters
    .map((fighter) => ({ _id: fighter.id, initiative: fighter.combatant.pace ?? rules.initiative(fighter) }))
    .filter(({ _id, initiative }) => combat.combatants.get(_id)?.initiative !== initiative);
  return { round: fight.encounter.round, turn: up ? order.indexOf(up) : null, order, combatants };
}

/** A reinforcement is shown as it arrives, and hidden again if that is undone. */
function entrances(combat: Combat.Implementation, { encounter }: Fight): { _id: string; hidden: boolean }[] {
  return combat.combatants.contents.flatMap((combatant) => {
    const arrived = encounter.arrived.includes(combatant.id ?? "");
    return arrived === hasArrived(combatant) ? [] : { _id: combatant.id ?? "", hidden: !arrived };
  });
}

interface TurnOptions {
  direction: 1 | -1;
  worldTime?: { delta: number };
}

/** The options that core's own `nextTurn` and its kin give their update. */
function turnOptions(combat: Combat.Implementation, { round, turn }: Mirror, roundSeconds: number): TurnOptions {
  const isLaterTurn = (turn ?? Infinity) >= (combat.turn ?? 0);
  const isForward = round === combat.round ? isLaterTurn : round > combat.round;
  const direction = isForward ? 1 : -1;
  // No time passes between setting up and the first round.
  const delta = (Math.max(1, round) - Math.max(1, combat.round)) * roundSeconds;
  return delta === 0 ? { direction } : { direction, worldTime: { delta } };
}

/** What core's own `nextTurn` and its kin announce. */
function announce(combat: Combat.Implementation, { round, turn, order }: Mirror, options: TurnOptions): void {
  if (combat.round === 0 && round > 0) callAllHooks("combatStart", combat, { round, turn });
  else if (combat.round !== round) callAllHooks("combatRound", combat, { round, turn }, options);
  else if (combat.combatant?.id !== order[turn ?? -1]) callAllHooks("combatTurn", combat, { round, turn }, options);
}

/** A repeat moves no time and announces nothing, since the first write may only have been slow. */
export async function saveEncounter(
  combat: Combat.Implementation,
  ledger: LedgerJson,
  fight: Fight | undefined,
  isRepeat: boolean,
): Promise<void> {
  if (!fight) {
    await combat.update({ system: { ledger } });
    return;
  }
  await prepareSummoned(combat, fight.encounter.summoned);
  const moved = entrances(combat, fight);
  const staying = fight.fighters.filter(({ id }) => !moved.some(({ _id }) => _id === id));
  const settled = { ...fight, fighters: staying };
  const mirrored = mirror(combat, settled);
  const { round, turn, order } = mirrored;
  const combatants = [...mirrored.combatants, ...moved];
  const system = encounterSource(settled, order, ledger);
  const options = turnOptions(combat, mirrored, isRepeat ? 0 : rulesOf(fight).roundSeconds);
  if (!isRepeat) announce(combat, mirrored, options);
  // Modules such as Carousel redraw only if `turn` is among the changes, so a new order sends it even unchanged.
  const diff = same(order, encounterData(combat).order);
  const update = {
    turn,
    system,
    ...(round !== combat.round && { round }),
    ...(combatants.length > 0 && { combatants }),
  };
  await combat.update(update as Combat.UpdateData, { ...options, ...BY_REFEREE, diff } as object);
  await dismissStrays(combat);
}
