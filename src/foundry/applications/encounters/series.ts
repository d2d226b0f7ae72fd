// Takes the same offer for several fighters, one request after another, so that each action has a card of its own.
import { holdsUp } from "../../../referee/job";
import { inputAction, rulesOf } from "../../../rules";
import { findFighter } from "../../../rules/common/fight";
import { type Offer, type Series, whyUnavailable } from "../../../view/offers/offer";
import { reasonText } from "../../../view/viewer";
import { notify, t } from "../../core/system";
import { type LoadedFight, loadFight } from "../../store/fights";
import { ledgerOf } from "../../store/ledger-reads";
import { act } from "../shared/act";
import { confirm } from "../shared/dialogs";
import { type LoadedContext, offerContextOf, offerOf } from "../shared/offer-context";
import { clearSelections } from "../shared/user-state";

interface Step {
  context: LoadedContext;
  offer: Offer;
}

/** The fighter's offer as the encounter stands now. Null once it has acted or left. */
function stepOf({ fightId, fight: { game } }: LoadedFight, id: string, offerId: string): Step | null {
  const fight = loadFight(fightId, game, []);
  const fighter = fight && findFighter(fight, id);
  if (!fight || !fighter) return null;
  const context = offerContextOf({ fightId, fight }, fighter);
  const offer = offerOf(context, offerId);
  return offer ? { context, offer } : null;
}

const isHeldUp = (fightId: string): boolean => ledgerOf(fightId).jobs.some(holdsUp);

/** Settles once no card waits for an answer, and all that the last one did has been written. */
function untilAnswered(fightId: string): Promise<void> {
  return new Promise((resolve) => {
    const hooks = (["updateCombat", "deleteCombat"] as const).map((name) => ({ name, id: Hooks.on(name, look) }));
    function look(): void {
      if (isHeldUp(fightId) || ledgerOf(fightId).commit) return;
      for (const { name, id } of hooks) Hooks.off(name, id);
      resolve();
    }
    look();
  });
}

/** What the rules refuse is left for the fighter's own buttons, where the GM can allow it or choose again. */
function isPassedOver({ context, offer }: Step): boolean {
  const { fight, fighter, viewer } = context;
  const reason = whyUnavailable({ ...context, waiting: false }, offer);
  if (reason) notify("warn", t("Notice.passedOver", { name: fighter.name, reason: reasonText(viewer, fight, reason) }));
  return reason !== null;
}

/** False if the GM thought better of it, or the referee refused, as it does when another GM was quicker. */
async function take({ context, offer }: Step): Promise<boolean> {
  const warning = offer.warning?.([]);
  if (warning && !(await confirm(context.fighter.name, warning, offer.label))) return false;
  const { ok } = await act(context, offer.build([], {}));
  if (ok) clearSelections(context.fighter.id);
  return ok;
}

/** The same for as long as the step's action is unspent. */
const stampOf = ({ context: { fight }, offer }: Step): string =>
  rulesOf(fight).stamp(fight, inputAction(fight, offer.build([], {})));

async function takeEach(loaded: LoadedFight, { offer, fighters }: Series): Promise<void> {
  let passedOver: string | null = null;
  for (const id of fighters) {
    const step: Step | null = id === passedOver ? null : stepOf(loaded, id, offer);
    if (!step || isPassedOver(step)) {
      passedOver = id;
      continue;
    }
    if (!(await take(step))) return;
    if (isHeldUp(loaded.fightId)) await untilAnswered(loaded.fightId);
    const next = stepOf(loaded, id, offer);
    // Its card was cancelled or undone, so the GM does not want the rest yet.
    if (next && stampOf(next) === stampOf(step)) return;
  }
}

/** The encounters in which this tab is partway through a series. */
const running = new Set<string>();

export async function takeSeries(loaded: LoadedFight, series: Series): Promise<void> {
  const { fightId } = loaded;
  if (isHeldUp(fightId)) return notify("warn", t("Reason.waiting"));
  if (running.has(fightId)) return;
  running.add(fightId);
  try {
    await takeEach(loaded, series);
  } finally {
    running.delete(fightId);
  }
}
