// What goes wrong around a request. Each fault says whether it did anything.
import * as v from "valibot";
import { isWaiting } from "../../src/referee/job";
import { Referee } from "../../src/referee/referee";
import { rulesOf } from "../../src/rules";
import { isRunning } from "../../src/rules/common/fight";
import type { Chance } from "./chance";
import { typedValue } from "./hand-edits";
import { Crash, ENCOUNTER, type Write } from "./memory-store";
import { acting, GM, playerOf } from "./moves";
import { differenceBetween, snapshot } from "./snapshot";
import { Finding, type Sent, type Table } from "./table";

export type Fault = (table: Table, sent: Sent, chance: Chance) => Promise<boolean>;

/** A resend comes within seconds, so far fewer requests than the ledger remembers can overtake it. */
const LATEST_DUPLICATE = 25;

async function reload(table: Table): Promise<boolean> {
  table.store.writesLeft = Infinity;
  table.store.rewindDice();
  table.referee = new Referee(table.store);
  await table.recover();
  return true;
}

/** The GM's client dies between two writes, perhaps again while recovering, and perhaps the chat is cleared. */
const crash: Fault = async (table, sent, chance) => {
  const { store } = table;
  let crashes = 0;
  for (const step of [() => table.send(sent), () => new Referee(store).recover(sent.request.fightId)]) {
    store.writesLeft = chance.pick([1, 2, 3, 4, 5, 6]);
    table.story.push({ crashAfterWrites: store.writesLeft });
    await step().catch((error: unknown) => {
      if (!(error instanceof Crash)) throw error;
      crashes++;
      store.rewindDice();
    });
    if (crashes > 0 && chance.of(0.3)) store.cards.clear();
  }
  await reload(table);
  return crashes > 0;
};

/** A GM's slip, taken back at once. */
const slipAndUndo: Fault = async (table, _, chance) => {
  const { store } = table;
  const { fight, ledger, dieNumber, actorChanges } = store;
  if (!isRunning(fight) || ledger.jobs.length > 0) return false;
  const damage = { type: "damage", targets: [chance.pick(fight.fighters).id], amount: chance.pick([1, 6, 40]) };
  const slip = table.numbered(acting(ENCOUNTER, fight, damage));
  if (!(await table.send(slip)).ok) return false;
  const waiting = store.ledger.jobs.find(isWaiting);
  const amend = (kind: string, card: string): Promise<unknown> =>
    table.send(table.numbered({ sender: GM, request: { kind, fightId: ENCOUNTER, card } }));
  if (waiting) await amend("cancel", waiting.id);
  await amend("undo", slip.request.id);
  store.rewindDice(dieNumber);
  store.actorChanges = actorChanges;
  return true;
};

const doubleClick: Fault = async (table, sent) => {
  const { kind, fightId, action } = sent.request;
  const { fight } = table.store;
  const rules = rulesOf(fight);
  // The screen itself drops the second click on whatever spends no turn.
  const isTurn =
    kind === "act" && fightId === ENCOUNTER && isRunning(fight) && rules.handler(v.parse(rules.schema, action)).turn;
  if (kind !== "answer" && !isTurn) return false;
  await Promise.all([table.send(sent), table.send(table.numbered(sent))]);
  return true;
};

const sentTwice: Fault = (table, sent) => Promise.all([table.send(sent), table.send(sent)]).then(() => true);

const lateResend: Fault = async (table, _, chance) => {
  const old = chance.among(table.accepted.slice(-LATEST_DUPLICATE));
  return old !== undefined && (await table.send(old)).ok;
};

const wrongPlayer: Fault = async (table, { request }) => {
  const reply = await table.send(table.numbered({ request, sender: playerOf("Actor.nobody") }));
  if (reply.ok) throw new Finding("doubled", "a player who owns nobody was obeyed");
  return true;
};

/** A module keeps every card out of the chat. */
const cardsVetoed: Fault = async (table, sent) => {
  table.story.push({ veto: "cards" });
  table.store.cards.clear();
  table.store.veto = ({ to }) => to === "card";
  await table.send(sent);
  table.store.veto = null;
  await table.recover();
  return true;
};

/** After these the request is sent as usual, and all must end as if nothing had gone wrong. */
export const HARMLESS_FAULTS: Fault[] = [
  crash,
  crash,
  crash,
  reload,
  slipAndUndo,
  doubleClick,
  sentTwice,
  lateResend,
  wrongPlayer,
  cardsVetoed,
];

/** Each picks the writes that a module refuses. `nth` is the count of the writes so far, cards aside. */
const VETOES: Record<string, (write: Write, nth: number, from: number) => boolean> = {
  "one write": (_, nth, from) => nth === from,
  actors: ({ to }) => to === "actor",
  statuses: (write) => write.to === "actor" && write.change.group === "statuses",
  "the turn": (write) => write.to === "ledger" && write.movesFight,
  "the ledger": ({ to }, nth, from) => to === "ledger" && nth >= from,
};

/** A request that is refused for a veto must leave nothing behind. */
const veto: Fault = async (table, sent, chance) => {
  const { store } = table;
  const [name, picks] = chance.pick(Object.entries(VETOES));
  const from = chance.pick([1, 2, 3, 4, 5]);
  const before = snapshot(store);
  let [writes, vetoed] = [0, 0];
  table.story.push({ veto: name, from });
  store.veto = (write) => write.to !== "card" && picks(write, ++writes, from) && ++vetoed > 0;
  const reply = await table.send(sent);
  store.veto = null;
  await table.recover();
  const leftOver = reply.ok ? null : differenceBetween(snapshot(store), before);
  if (leftOver) throw new Finding("halfDone", leftOver);
  return vetoed > 0;
};

/** Someone types HP while the dice are in the air. */
const editWhileRolling: Fault = async (table, sent, chance) => {
  const { store } = table;
  const edited: string[] = [];
  store.whileRolling = () => {
    store.whileRolling = null;
    const { changes = [] } = store.ledger.commit ?? {};
    const hurt = store.fight.fighters.filter(({ id }) => changes.some(({ fighter }) => fighter === id));
    const fighter = chance.among(hurt) ?? chance.pick(store.fight.fighters);
    const value = typedValue(chance, fighter, "hp");
    // Nobody could tell an edit to the very value that is coming from the write of that value.
    if (changes.some(({ key, after }) => key === "hp" && after === value)) return;
    table.type(fighter, "hp", value);
    edited.push(fighter.id);
  };
  await table.send(sent);
  store.whileRolling = null;
  await table.follow(edited);
  return edited.length > 0;
};

/** These send the request themselves, and may change its outcome. */
export const TELLING_FAULTS: Fault[] = [veto, veto, editWhileRolling];
