import { isWaiting } from "../../referee/job";
import { WORLD } from "../../referee/requests";
import type { Fighter, Rank } from "../../rules/common/fight";
import { field, ticked, type Values } from "../../view/forms";
import { modifierFields } from "../../view/gm-offers";
import { EMPTY_DRAFT, isUsualTarget, type Offer, reasonFor, type Seat, whyUnavailable } from "../../view/offers";
import { offersOf } from "../../view/presenters";
import { reasonText, sees } from "../../view/viewer";
import { openRules } from "../journals";
import { partyOf } from "../party";
import { actorAt, notify, t, viewer, world } from "../system";
import { loadFight, looseFight, type Placed } from "../table/fights";
import { act } from "../table/requests";
import { ledgerAt } from "../table/store";
import { aim, draftOf, setDraft } from "./desk";
import { askForm, confirm } from "./dialogs";
import { type Clicks, closest, valueOfInput } from "./dom";
import { isOpen } from "./open";
import { showTab } from "./sidebar";

export type PlacedSeat = Seat & Placed;

export const seatOf = (placed: Placed, fighter: Fighter): PlacedSeat => ({
  ...placed,
  fighter,
  viewer: viewer(),
  draft: draftOf(fighter.id),
  waiting: placed.place !== WORLD && ledgerAt(placed.place).jobs.some(isWaiting),
});

export const offerOf = (seat: Seat, id: string | undefined): Offer | undefined =>
  offersOf(seat).find((offer) => offer.id === id);

/** Fighters whose request is on its way, so that an impatient click sends no second one. */
const busy = new Set<string>();

async function unlessBusy(fighter: string, send: () => Promise<unknown>): Promise<void> {
  if (busy.has(fighter)) return;
  busy.add(fighter);
  try {
    await send();
  } finally {
    busy.delete(fighter);
  }
}

/** Where a character is placed before a fight becomes its usual rank. */
async function rememberRank({ fight, fighter }: Seat, { rank }: { rank?: Rank }): Promise<void> {
  if (fighter.pc && fight.stage.phase === "setup") await actorAt(fighter.uuid)?.update({ system: { rank } });
}

export async function finishOffer(seat: PlacedSeat, offer: Offer, targets: string[], values: Values): Promise<void> {
  const { id } = seat.fighter;
  const warning = offer.warning?.(targets);
  if (busy.has(id) || (warning && !(await confirm(offer.label, warning, offer.label)))) return;
  await unlessBusy(id, async () => {
    const input = offer.build(targets, values);
    const reply = await act(seat, input);
    if (reply.ok && offer.id === "place") await rememberRank(seat, input);
    if (reply.ok && offer.group !== "gm") setDraft(id, EMPTY_DRAFT);
  });
}

const targetedActors = (): Actor.Implementation[] => [...world().user.targets].flatMap(({ actor }) => actor ?? []);

/** Tokens targeted on the map, unless they are plainly left over from another action. */
function mapTargets({ fight, fighter }: Seat, offer: Offer): string[] {
  const uuids = targetedActors().map(({ uuid }) => uuid);
  const targets = fight.fighters.filter((each) => uuids.includes(each.uuid) && isUsualTarget(offer, fighter, each));
  const isLoose = fight.stage.phase === "none";
  return targets.slice(0, offer.wide && !isLoose ? 1 : undefined).map(({ id }) => id);
}

/** Outside an encounter, the party and anyone whom the user can see or has targeted are in reach. */
function withBystanders(seat: PlacedSeat): PlacedSeat {
  if (seat.place !== WORLD) return seat;
  const { game } = seat.fight;
  const known = world().actors.filter(({ visible }) => visible);
  const others = looseFight(game, [...targetedActors(), ...partyOf(game), ...known]);
  const fighters = [seat.fighter, ...others.fighters.filter(({ id }) => id !== seat.fighter.id)];
  return { ...seat, fight: { ...seat.fight, fighters } };
}

async function askTargets({ fight, fighter, viewer: who }: Seat, offer: Offer): Promise<string[] | null> {
  const usual = (each: Fighter): number => Number(isUsualTarget(offer, fighter, each));
  const candidates = fight.fighters.filter((each) => sees(who, each)).sort((a, b) => usual(b) - usual(a));
  const choices = candidates.map(({ id, name }) => ({ value: id, label: name }));
  const ticks = choices.map(({ value, label }) => field(t, `target-${value}`, false, { label }));
  const fields = offer.wide ? ticks : [field(t, "target", choices[0]?.value ?? "", { choices })];
  const values = await askForm({ title: offer.label, intro: t("Form.pickTargets"), fields });
  return values && (offer.wide ? ticked(values, "target-") : [String(values.target)]);
}

/** A click on an offer: its form, then its target, then the request. */
export async function takeOffer(given: PlacedSeat, id: string | undefined): Promise<void> {
  const seat = withBystanders(given);
  const offer = offerOf(seat, id);
  if (!offer) return;
  const reason = whyUnavailable(seat, offer);
  // A form can change the action, so its defaults do not decide.
  if (reason && !offer.form && (reason.firm || !seat.viewer.isGM))
    return notify("warn", reasonText(seat.viewer, seat.fight, reason));
  const values = offer.form ? await askForm(offer.form) : {};
  if (!values) return;
  if (!offer.aims) return finishOffer(seat, offer, [], values);

  const onMap = mapTargets(seat, offer);
  if (onMap.length > 0) {
    const refusal = reasonFor(seat.fight, offer, onMap, values);
    if (!refusal) return finishOffer(seat, offer, onMap, values);
    notify("info", reasonText(seat.viewer, seat.fight, refusal));
  }
  if (ui.combat?.viewed?.uuid === seat.place) {
    if (!isOpen(ui.combat.popout)) showTab(ui.combat);
    return aim({ place: seat.place, fighter: seat.fighter.id, offer: offer.id, values });
  }
  const targets = await askTargets(seat, offer);
  const fight = targets && loadFight(seat.place, seat.fight.game, [seat.fighter.id, ...targets]);
  if (targets && fight) await finishOffer({ ...seat, fight }, offer, targets, values);
}

async function addModifier(seat: PlacedSeat): Promise<void> {
  const values = await askForm({
    title: t("Panel.modifier"),
    intro: t("Panel.modifierIntro"),
    fields: modifierFields(t, seat.fight),
  });
  if (values) await act(seat, { ...values, type: "carry", fighter: seat.fighter.id });
}

async function dropModifier(seat: PlacedSeat, { modifier = "{}" }: DOMStringMap): Promise<void> {
  const { id } = seat.fighter;
  await unlessBusy(id, () => act(seat, { ...(JSON.parse(modifier) as object), type: "drop", fighter: id }));
}

/** The buttons of a fighter's panel, in the tracker or on its sheet. */
export function panelClicks(currentSeat: () => PlacedSeat | null): Clicks {
  const seated =
    (work: (seat: PlacedSeat, data: DOMStringMap) => unknown): Clicks[string] =>
    (data) => {
      const seat = currentSeat();
      return seat && work(seat, data);
    };
  return {
    offer: seated((seat, { offer }) => takeOffer(seat, offer)),
    rule: seated(({ fight }, { rule }) => openRules(fight.game, rule)),
    addModifier: seated(addModifier),
    dropModifier: seated(dropModifier),
  };
}

/** Says whether the change was to one of a panel's options. */
export function changeOption(event: Event, seat: Seat | null): boolean {
  const input = closest(event, ".sr-options [data-field]");
  if (input && seat)
    setDraft(seat.fighter.id, { options: { ...seat.draft.options, [input.dataset.field ?? ""]: valueOfInput(input) } });
  return input !== null;
}
