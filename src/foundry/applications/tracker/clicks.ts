// What the tracker's own buttons do. controls.ts lists them by their `data-action`.
import { type Fighter, findFighter } from "../../../rules/common/fight";
import { ASPECTS } from "../../../rules/common/kinds";
import type { Aim } from "../../../view/offers/offer";
import { controls, isRevealed, reasonText } from "../../../view/viewer";
import { actorAt, notify, t, viewer } from "../../core/system";
import type { ClickedCard } from "../cards/clicks";
import { act } from "../shared/act";
import { askForm, confirm } from "../shared/lazy-dialogs";
import { closest } from "../shared/dom";
import { views } from "../shared/lazy-views";
import type { LoadedContext } from "../shared/offer-context";
import { redrawFightShortly } from "../shared/redraws";
import { aim, setSelections, userState } from "../shared/user-state";
import { currentAim, currentContext, pickFighter } from "./current-fighter";
import { viewedCombatant, viewedFight, viewedReserves, waitingJobs } from "./viewed";

/** The turn can pass between a press and its release, and the panel's button would then act for someone else. */
export function stopIfPanelIsStale(event: Event): void {
  // The buttons that core handles name their own combatant.
  const control = closest(event, "[data-action]:not(.sr-core *), [data-field]");
  const drawnFor = control?.closest<HTMLElement>("[data-panel]")?.dataset.panel;
  if (!drawnFor || drawnFor === currentContext()?.fighter.id) return;
  event.preventDefault();
  event.stopPropagation();
  notify("info", t("Tracker.panelChanged"));
}

function openPanel({ fight, viewer: who }: LoadedContext, fighter: Fighter): void {
  if (controls(who, fighter)) {
    pickFighter(fight, fighter);
    viewedCombatant(fighter.id)?.token?.object?.control({ releaseOthers: true });
  }
  aim(null);
}

/** An attack on a friend is legal, and usually a slip. */
async function isMeant({ actor, offer }: Aim, target: Fighter): Promise<boolean> {
  if (!offer.aims || views().isUsualTarget(offer, actor, target)) return true;
  return confirm(offer.label, t(`Confirm.oddTarget.${offer.aims}`, { name: target.name }), offer.label);
}

async function chooseTarget(context: LoadedContext, aiming: Aim, target: Fighter): Promise<void> {
  const { fight, viewer: who } = context;
  const { finishOffer, isFinal, reasonFor } = views();
  const reason = reasonFor(fight, aiming.offer, [target.id], aiming.values);
  if (reason && isFinal(reason, who)) return notify("warn", reasonText(who, fight, reason));
  if (!reason && !(await isMeant(aiming, target))) return;
  userState.aiming = null;
  redrawFightShortly();
  await finishOffer(context, aiming.offer, [target.id], aiming.values);
}

/** For a monster that the user does not run. It needs no fighter of the user's own. */
async function readLore(id: string | undefined): Promise<void> {
  const who = viewer();
  const fight = viewedFight()?.fight;
  const monster = fight && findFighter(fight, id);
  if (!monster || controls(who, monster) || !ASPECTS.some((aspect) => isRevealed(who, monster, aspect))) return;
  await (await import("../lore/lore")).openLore(monster.id);
}

/** A chip is a target while the user aims, and otherwise opens its fighter's panel and selects its token. */
export async function clickChip({ id }: DOMStringMap): Promise<void> {
  const context = currentContext();
  const fighter = context && findFighter(context.fight, id);
  if (!context || !fighter) return readLore(id);
  const aiming = currentAim(context);
  if (aiming) return chooseTarget(context, aiming, fighter);
  openPanel(context, fighter);
  await readLore(id);
}

export async function takeEncounterOffer({ offer: id }: DOMStringMap): Promise<void> {
  const loaded = viewedFight();
  if (!loaded) return;
  const offer = views()
    .encounterOffersOf(loaded.fight, viewer())
    .find((each) => each.id === id);
  if (!offer) return;
  if (offer.series) return (await import("../encounters/series")).takeSeries(loaded, offer.series);
  const values = offer.form ? await askForm(offer.form) : {};
  if (values) await act(loaded, offer.build([], values));
}

/** The button without an id ticks all of them, or else clears the ticks. */
function peersAfterClick(context: LoadedContext, id: string | undefined): string[] {
  const { also } = context.selections;
  if (id) return also.includes(id) ? also.filter((each) => each !== id) : [...also, id];
  return also.length > 0
    ? []
    : views()
        .peersOf(context)
        .map((each) => each.id);
}

export function togglePeer({ id }: DOMStringMap): void {
  const context = currentContext();
  if (context) setSelections(context.fighter.id, { also: peersAfterClick(context, id) });
}

export async function removeFighter(): Promise<void> {
  const fighter = currentContext()?.fighter;
  if (!fighter) return;
  const agrees = await confirm(t("Tool.remove"), t("Confirm.remove", { name: fighter.name }), t("Tool.remove"));
  if (agrees) await viewedCombatant(fighter.id)?.delete();
}

/** The button without an id brings in all the reserves. */
export async function bringIn({ id }: DOMStringMap): Promise<void> {
  const loaded = viewedFight();
  const reserves = viewedReserves().filter((each) => !id || each.id === id);
  if (loaded) await act(loaded, { type: "arrive", reserves });
}

export async function openSheet(): Promise<void> {
  const fighter = currentContext()?.fighter;
  if (fighter) await actorAt(fighter.uuid)?.sheet?.render(true);
}

export function waitingCardAt(button: HTMLElement): ClickedCard | null {
  const loaded = viewedFight();
  if (!loaded) return null;
  const card = button.closest<HTMLElement>("[data-card]")?.dataset.card;
  const job = waitingJobs(loaded).find(({ id }) => id === card);
  return job?.receipt ? { fightId: job.fightId, card: job.id, receipt: job.receipt } : null;
}
