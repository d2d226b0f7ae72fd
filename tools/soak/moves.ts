import * as v from "valibot";
import { diceKey, isWaiting, type Job, promptKey, promptsOf } from "../../src/referee/job";
import { lossKey, type Refusal, type Sender, WORLD } from "../../src/referee/requests";
import { ledgerIn } from "../../src/referee/store";
import { rulesOf } from "../../src/rules";
import { type Fight, type Fighter, getFighter, isRunning } from "../../src/rules/common/fight";
import { defaultsOf, type Values } from "../../src/view/forms";
import { presenterOf } from "../../src/view/games";
import { offersOf } from "../../src/view/offers/all";
import { isUsualTarget, type Offer, reasonFor } from "../../src/view/offers/offer";
import { NO_SELECTIONS } from "../../src/view/offers/selections";
import { askedIn, callOf } from "../../src/view/party/call";
import type { Chance } from "./chance";
import { ENCOUNTER, type MemoryStore } from "./memory-store";

/** A request without its id, and who sends it. */
export interface Move {
  sender: Sender;
  request: { kind: string; fightId: string; [field: string]: unknown };
}

export const GM: Sender = { id: "gm", isGM: true, owns: () => true };
export const playerOf = (uuid: string): Sender => ({ id: uuid, isGM: false, owns: (each) => each === uuid });

const t = (key: string): string => key;
const AMOUNTS = [1, 3, 6, 12, 25];

export function acting(fightId: string, fight: Fight, input: object, sender = GM): Move {
  const rules = rulesOf(fight);
  const stamp = rules.stamp(fight, v.parse(rules.schema, input));
  return { sender, request: { kind: "act", fightId, game: fight.game, action: input, stamp } };
}

/** The same request again, once the GM has said yes to the question that it met. */
export function agreeing({ sender, request }: Move, { firm, losses }: Refusal): Move | null {
  if (firm || (request.kind !== "undo" && request.kind !== "correct")) return null;
  const insistence = request.kind === "undo" ? "byDifference" : "force";
  if (!losses && request[insistence]) return null;
  return { sender, request: { ...request, ...(losses ? { accepted: losses.map(lossKey) } : { [insistence]: true }) } };
}

/** Chooses what the GM and the players do, mostly from the same offers that the screens show. */
export class People {
  constructor(
    private readonly store: MemoryStore,
    private readonly chance: Chance,
  ) {}

  /** The next requests. Several are sent at once by different people, so any order of arrival is right. */
  next(): Move[] {
    const { store, chance } = this;
    const { fight } = store;
    for (const fightId of [ENCOUNTER, WORLD]) {
      const waiting = chance.among(ledgerIn(store, fightId).jobs.filter(isWaiting));
      if (waiting && chance.of(0.75)) return this.settling(fightId, waiting);
    }
    const fightId = chance.of(isRunning(fight) ? 0.06 : 0.8) ? WORLD : ENCOUNTER;
    if (chance.of(0.03)) return [this.modifier()];
    if (chance.of(0.03)) return [this.typedChange(isRunning(fight) ? ENCOUNTER : WORLD)];
    const amendment = chance.of(0.12) && this.amendment(fightId);
    if (amendment) return [amendment];
    return [fightId === WORLD ? this.inTheWorld() : this.inTheEncounter()];
  }

  private senderFor(fighter: Pick<Fighter, "pc" | "uuid"> | undefined): Sender {
    return fighter?.pc && this.chance.of(0.9) ? playerOf(fighter.uuid) : GM;
  }

  /** One that waits for the fighter's next roll is added, or dropped again. */
  private modifier(): Move {
    const { chance } = this;
    const { fight } = this.store;
    const fighter = chance.pick(fight.fighters);
    const held = chance.among(fighter.carried?.modifiers ?? []);
    const added = {
      scope: chance.pick(["hit", "evasion", "damage", "defence"]),
      name: "",
      value: chance.pick([-1, 2]),
    };
    const input = { type: held ? "drop" : "carry", fighter: fighter.id, ...(held ?? added) };
    return acting(ENCOUNTER, fight, input, this.senderFor(fighter));
  }

  /** A line such as `:HP-5 :MP+2`, whoever is up. */
  private typedChange(fightId: string): Move {
    const { store, chance } = this;
    const { id, uuid } = chance.pick(store.fight.fighters);
    const fight = store.load(fightId, store.fight.game, [uuid]);
    const fighter = getFighter(fight, fightId === WORLD ? uuid : id);
    const changes = ["hp", ...rulesOf(fight).spendable]
      .filter(() => chance.of(0.5))
      .map((pool) => ({
        pool,
        amount: chance.pick([-1, -1, 1]) * chance.pick(AMOUNTS),
        sets: chance.of(0.2),
        stopsAtZero: chance.of(0.5),
      }));
    return acting(fightId, fight, { type: "change", fighter: fighter.id, changes }, this.senderFor(fighter));
  }

  private settling(fightId: string, job: Job): Move[] {
    const { chance } = this;
    const card = job.id;
    if (chance.of(0.04)) return [{ sender: GM, request: { kind: "cancel", fightId, card } }];
    if (chance.of(0.05)) return [this.correction(fightId, job)];
    if (chance.of(0.1)) {
      // The GM comes to the aid of someone whom the card is about, or adds to the harm.
      const targets = [chance.pick(promptsOf(job)).who];
      const input = { type: chance.pick(["heal", "damage"]), targets, amount: chance.pick(AMOUNTS) };
      return [acting(fightId, this.store.load(fightId, job.game, targets), input)];
    }
    return promptsOf(job).map((prompt) => ({
      sender: this.senderFor(job.receipt?.cast.find(({ id }) => id === prompt.who)),
      request: { kind: "answer", fightId, card, answers: { [promptKey(prompt)]: chance.pick(prompt.options).id } },
    }));
  }

  /** An undo reaches back a few actions, and a correction is of the newest card. */
  private amendment(fightId: string): Move | null {
    const { chance } = this;
    const corrects = chance.of(0.5);
    for (const entry of ledgerIn(this.store, fightId).entries()) {
      if (entry.automatic) continue;
      if (corrects && entry.receipt) return this.correction(fightId, entry);
      if (!corrects && chance.of(0.6))
        return { sender: GM, request: { kind: "undo", fightId, card: entry.id, whole: chance.of(0.2), accepted: [] } };
    }
    return null;
  }

  private correction(fightId: string, { id: card, dice, action, choices }: Job): Move {
    const { chance } = this;
    const target = chance.pick(this.store.fight.fighters);
    const answered = chance.among(Object.keys(choices));
    const changes = [
      ...dice.map(({ question, faces }) => ({ dice: { [diceKey(question)]: faces.map(() => chance.pick([1, 2])) } })),
      ...(action.targets?.length === 1 ? [{ inputs: { targets: [fightId === WORLD ? target.uuid : target.id] } }] : []),
      ...(answered ? [{ choices: { [answered]: chance.pick(["take", "dodge", "defend", "roll"]) } }] : []),
      { inputs: { ruled: chance.pick(AMOUNTS) } },
    ];
    return { sender: GM, request: { kind: "correct", fightId, card, accepted: [], ...chance.pick(changes) } };
  }

  private inTheEncounter(): Move {
    const { chance } = this;
    const { fight } = this.store;
    const asGm = (type: string): Move => acting(ENCOUNTER, fight, { type });
    if (fight.encounter.phase === "setup") return asGm("start");
    if (isRunning(fight) && (rulesOf(fight).beaten(fight) || chance.of(0.002))) return asGm("end");
    if (chance.of(0.08)) return this.offered(ENCOUNTER, fight, chance.pick(fight.fighters), "gm") ?? asGm("endRound");
    const fighter = chance.among(isRunning(fight) ? presenterOf(fight).awaited(fight) : fight.fighters);
    if (!fighter) return asGm("endRound");
    const turn = this.offered(ENCOUNTER, fight, fighter, chance.of(0.8) ? "main" : "minor");
    if (turn || fight.encounter.phase === "declare") return turn ?? asGm("commit");
    return acting(ENCOUNTER, fight, { type: "pass", fighter: fighter.id }, this.senderFor(fighter));
  }

  /** While a fight runs, only a call for rolls is made outside it. */
  private inTheWorld(): Move {
    const { store, chance } = this;
    const party = store.fight.fighters.filter(({ pc }) => pc).map(({ uuid }) => uuid);
    const fight = store.load(WORLD, store.fight.game, party);
    const someone = chance.pick(fight.fighters);
    const chosen = fight.fighters.filter((each) => each === someone || chance.of(0.4));
    const targets = chosen.map(({ id }) => id);
    if (isRunning(store.fight) || chance.of(0.15)) {
      const values = { stat: fight.game === "d6" ? "mind" : "agility", secret: chance.of(0.3) };
      const asked = askedIn(fight.game, { ...values, amount: chance.of(0.3) ? "2d6" : "" });
      const members = chosen.map((fighter) => ({ fight, fighter }));
      return acting(WORLD, fight, { ...(callOf(members, asked, t) as object), targets });
    }
    const own = chance.of(0.5) && this.offered(WORLD, fight, someone, chance.pick(["main", "minor", "sheet", "gm"]));
    const amount = chance.pick(AMOUNTS);
    const forAll = chance.pick([
      { type: "damage", amount },
      { type: "heal", amount },
      { type: "wrapUp", xp: amount, money: 10 * amount, rest: chance.of(0.5) },
    ]);
    return own || acting(WORLD, fight, { ...forAll, targets });
  }

  /** One of a fighter's offers that the rules allow, or null if a few tries find none. */
  private offered(fightId: string, fight: Fight, fighter: Fighter, group: Offer["group"]): Move | null {
    const { chance } = this;
    const sender = group === "gm" ? GM : this.senderFor(fighter);
    const options: Values = chance.of(0.15) ? { to: chance.pick(presenterOf(fight).ranks(fight)) } : {};
    const viewer = { ...sender, openNumbers: true, t };
    const offers = offersOf({ fight, fighter, viewer, selections: { ...NO_SELECTIONS, options } });
    for (let attempt = 0; attempt < 12; attempt++) {
      const offer = chance.among(offers.filter((each) => each.group === (attempt < 8 ? group : "minor")));
      if (!offer) continue;
      const usual = offer.aims ? fight.fighters.filter((each) => isUsualTarget(offer, fighter, each)) : [];
      const targets = offer.aims ? [chance.among(usual)?.id ?? "nobody"] : [];
      const values = this.filledIn(offer);
      if (!reasonFor(fight, offer, targets, values))
        return acting(fightId, fight, offer.build(targets, values), sender);
    }
    return null;
  }

  private filledIn({ form }: Offer): Values {
    const { chance } = this;
    const values = defaultsOf(form);
    for (const { name, choices } of form?.fields ?? []) {
      if (choices?.length) values[name] = chance.pick(choices).value;
      else if (name === "amount" || name === "rounds") values[name] = chance.pick(AMOUNTS);
    }
    return values;
  }
}
