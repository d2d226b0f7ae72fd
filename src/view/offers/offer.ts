// An offer is a button that comes to an action. This is its shape, and why one cannot be taken.
import { type ActionInput, inputAction, rulesOf } from "../../rules";
import { type Fight, type Fighter, RANKS } from "../../rules/common/fight";
import { type Reason, refusal } from "../../rules/common/rule-set";
import { joinList } from "../../text/translate";
import { defaultsOf, type Form, type Values } from "../forms";
import { reasonText, sees, type Viewer } from "../viewer";
import type { Selections } from "./selections";

/** The same offer of several fighters, taken for one after another. One who is listed twice takes it twice. */
export interface Series {
  offer: string;
  fighters: string[];
}

/** Something to click, and the action that it comes to. */
export interface Offer {
  id: string;
  label: string;
  /** `main` is in sight, `more` and `gm` are folded away, and `sheet` is not in the tracker. */
  group: "main" | "minor" | "more" | "gm" | "sheet";
  detail?: string;
  /** What its item's triggers do. */
  words?: string;
  tip?: string;
  img?: string;
  /** The item whose line on the sheet has this button. */
  item?: string;
  primary?: boolean;
  /** Asked first. */
  form?: Form;
  /** Its form may open with nothing chosen, which is no reason to show it as refused. */
  startsBlank?: boolean;
  /** Whom it is usually aimed at; absent if it needs no target. */
  aims?: "foe" | "ally";
  /** Says why it can be done to nobody, where what stands against one target would be beside the point. */
  whyNobody?: Reason;
  /** Takes several targets where there are no ranks to decide. */
  wide?: boolean;
  /** Taken instead of `build`, which then gives only the first action, to say whether the offer is refused. */
  series?: Series;
  /** What the user must confirm first. */
  warning?(targets: string[]): string | null;
  /** `values` are the answers to `form`. State the return type, or a misspelt field goes unnoticed. */
  build(targets: string[], values: Values): ActionInput;
}

/** An offer without what it does, for a function that adds that. */
export type OfferLook = Omit<Offer, "build">;

export interface OfferContext<T extends Fight = Fight> {
  fight: T;
  fighter: T["fighters"][number];
  viewer: Viewer;
  selections: Selections;
  /** Whether an action in this encounter is waiting for an answer. */
  waiting?: boolean;
}

/** Why the rules refuse the offer with these targets, or null. */
export function reasonFor(
  fight: Fight,
  offer: Offer,
  targets: string[],
  values = defaultsOf(offer.form),
): Reason | null {
  const rules = rulesOf(fight);
  return refusal(rules, fight, inputAction(fight, offer.build(targets, values)));
}

/** The question before an item or a spell is spent on those who need none of it. */
export function wasteWarning(viewer: Viewer, wasted: readonly Fighter[]): string | null {
  const names = wasted.filter((each) => sees(viewer, each)).map(({ name }) => name);
  return names.length > 0 ? viewer.t("Confirm.wasted", { names: joinList(viewer.t, names) }) : null;
}

export const isUsualTarget = (offer: Offer, actor: Fighter, target: Fighter): boolean =>
  (offer.aims === "ally") === (actor.combatant.side === target.combatant.side);

/** Those at whom the offer could be aimed, the likeliest first. */
function likelyTargets({ fight, fighter, viewer }: OfferContext, offer: Offer): Fighter[] {
  const unlikeliness = (each: Fighter): number =>
    (each.statuses.dead ? 20 : 0) + (each === fighter ? 10 : 0) + RANKS.indexOf(each.combatant.rank);
  return fight.fighters
    .filter((each) => sees(viewer, each) && isUsualTarget(offer, fighter, each))
    .sort((a, b) => unlikeliness(a) - unlikeliness(b));
}

function spendsTheTurn(fight: Fight, offer: Offer): boolean {
  const action = inputAction(fight, offer.build([], defaultsOf(offer.form)));
  return rulesOf(fight).handler(action).turn === true;
}

/** Null if it can be done to anyone; otherwise why it cannot be done to the likeliest target. */
export function whyUnavailable(context: OfferContext, offer: Offer): Reason | null {
  const { fight, waiting } = context;
  if (waiting && spendsTheTurn(fight, offer)) return { key: "waiting", firm: true };
  if (!offer.aims) return offer.startsBlank ? null : reasonFor(fight, offer, []);
  if (fight.encounter.phase === "none") return null;
  let first: Reason | null = null;
  for (const target of likelyTargets(context, offer)) {
    const reason = reasonFor(fight, offer, [target.id]);
    if (!reason) return null;
    first ??= reason;
  }
  return offer.whyNobody ?? first ?? { key: "nobodyToTarget" };
}

export interface OfferView extends Pick<
  Offer,
  "id" | "label" | "group" | "detail" | "words" | "tip" | "img" | "item" | "primary"
> {
  reason: string | null;
  rule?: string;
}

export function offerView(fight: Fight, viewer: Viewer, offer: Offer, reason: Reason | null): OfferView {
  const { id, label, group, detail, words, tip, img, item, primary } = offer;
  return {
    id,
    label,
    group,
    detail,
    words,
    tip,
    img,
    item,
    primary,
    rule: reason?.rule,
    reason: reason && reasonText(viewer, fight, reason),
  };
}

/** An offer whose form has been answered, and which waits for its target. */
export interface Aim {
  actor: Fighter;
  offer: Offer;
  values: Values;
}
