import { Referee } from "../../src/referee/referee";
import { rulesOf } from "../../src/rules";
import { actionOf } from "../../src/rules/common/rule-set";
import { MemoryStore } from "../../tools/soak/memory-store";
import { starterFight } from "../../tools/starter-fight";
import { repeatUntil } from "../until";

export const GM = { id: "gm", isGM: true, owns: (_: string) => true };
export const owner = (name: string) => ({ id: name, isGM: false, owns: (uuid: string) => uuid === `Actor.${name}` });

/** The starter fight before it starts, run by a referee on a store in memory. */
export async function refereedTable(game: "d100" | "d6") {
  const store = new MemoryStore(await starterFight(game), 1);
  const referee = new Referee(store);
  let count = 0;
  const send = async (request: object, sender = GM) => {
    const id = String(count++).padStart(16, "0");
    const reply: any = await referee.submit({ id, fightId: "Combat.x", ...request }, sender);
    return { id, refused: reply.reason?.key, reason: reply.reason };
  };
  const fighter = (name: string): any => store.fight.fighters.find(({ id }) => id === name);
  return { store, referee, send, fighter };
}

/** The starter fight in its first round. */
export async function startedTable(game: "d100" | "d6") {
  const { store, referee, send, fighter } = await refereedTable(game);
  const request = (action: object) => {
    const rules = rulesOf(store.fight);
    return { kind: "act", game, action, stamp: rules.stamp(store.fight, actionOf(rules, action)) };
  };
  const act = (action: object, dice: number[] = [], sender = GM) => {
    store.script = [...dice];
    return send(request(action), sender);
  };
  if (game === "d100") await act({ type: "configure", declarations: false });
  await act({ type: "start" }, [1, 2, 1, 2, 1, 2]);
  const state = () =>
    JSON.stringify([
      store.fight.encounter,
      store.fight.fighters.map(({ pools, combatant, stock, statuses }) => [
        pools,
        combatant,
        stock,
        Object.keys(statuses).filter((each) => statuses[each]),
      ]),
    ]);
  const up = () => rulesOf(store.fight).current(store.fight);
  const passUntil = (done: () => boolean) => repeatUntil(done, () => act({ type: "pass", fighter: up()[0] }));
  return { store, referee, send, request, act, fighter, state, up, passUntil };
}

export const slash = { type: "act", fighter: "Aoi", activity: "attack", item: "Longsword", targets: ["Orc"] };
export const sword = { type: "attack", fighter: "Ren", item: "Sword", targets: ["Golem"] };

export const held = ({ statuses }: any) => Object.keys(statuses).filter((each) => statuses[each]);
