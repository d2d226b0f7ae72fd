// The referee's Store, on Foundry's documents.
import type { LedgerJson } from "../../referee/ledger";
import type { Store } from "../../referee/store";
import type { GameId } from "../../rules/common/games";
import type { Reason } from "../../rules/common/rule-set";
import { reasonText } from "../../view/viewer";
import { notify, viewer, world } from "../core/system";
import { throwDice } from "../dice/throw";
import { writeActors } from "./actor-writes";
import { loadMonstersOf } from "./bestiary";
import { whileWritingActors } from "./by-referee";
import { markCard, showCard } from "./card-writes";
import { confirmed } from "./confirmed";
import { combatOf } from "./encounter-data";
import { loadWithGoods } from "./goods";
import { saveLedger } from "./ledger-writes";
import { fightIds, ledgerJsonOf } from "./ledgers";

export interface WritingTab {
  /** Throws once this tab may no longer write. */
  guard(): void;
  /** Whether other requests are waiting, so that no time should go on dice. */
  isHurried(): boolean;
}

/** Tells this GM why something that nobody waits for was not done. */
function report(fightId: string, game: GameId, reason: Reason): void {
  if (reason.data?.error) console.error(reason.data.error);
  const fight = loadWithGoods(fightId, game, reason.who ? [reason.who] : []);
  // A write to an encounter that has just been deleted fails too, and is no news.
  if (fight) notify("warn", reasonText(viewer(), fight, reason));
}

export function documentStore({ guard, isHurried }: WritingTab): Store {
  /** A card only displays, so one that is deleted in mid-write, or never confirmed, must not stop its action. */
  const display = (write: () => Promise<void>): Promise<void> => {
    guard();
    return confirmed(write, guard).catch((error: unknown) => console.warn(error));
  };
  return {
    prepare(fightId, triggers) {
      const actors = combatOf(fightId)?.combatants.contents.flatMap(({ actor }) => actor ?? []);
      return loadMonstersOf(actors ?? [], triggers);
    },
    load: loadWithGoods,
    fightIds,
    ledgerJson: ledgerJsonOf,
    save: (fightId, ledgerJson, fight) =>
      confirmed((beforeWrite, isRepeat) => saveLedger(fightId, ledgerJson, fight, { beforeWrite, isRepeat }), guard),
    async writeActors(fight, changes) {
      let wasRepeated = false;
      const writes = confirmed((beforeWrite, isRepeat) => {
        wasRepeated = isRepeat;
        return writeActors(fight, changes, { guard: beforeWrite, isRepeat });
      }, guard);
      await whileWritingActors(writes);
      return wasRepeated ? "unseen" : "seen";
    },
    showCard: (fightId, job, state, written) => display(() => showCard(fightId, job, state, isHurried(), written)),
    markCard: (card, state) => display(() => markCard(card, state)),
    hasCard: (card) => world().messages.has(card),
    report,
    roll: throwDice,
    newId: () => foundry.utils.randomID(),
  };
}

/** For a plain check while no GM is online: its owner writes the card and any SP, and the ledger is in memory. */
export function ownStore(): Store {
  let ledgerJson: LedgerJson = {};
  return {
    ...documentStore({ guard: () => undefined, isHurried: () => false }),
    fightIds: () => [],
    ledgerJson: () => ledgerJson,
    async save(_, patch) {
      ledgerJson = { ...ledgerJson, ...patch };
    },
  };
}
