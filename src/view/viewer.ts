// Who is looking, what they may see of a fighter, and the wording of totals and refusals.
import { type Fight, type Fighter, findFighter, isOfTheParty } from "../rules/common/fight";
import { BAG } from "../rules/common/goods";
import { type Aspect, kindOf, revealedKey } from "../rules/common/kinds";
import { type Part, sum } from "../rules/common/parts";
import type { Reason } from "../rules/common/rule-set";
import { plain, signed } from "../text/numbers";
import { joinList, type Translate } from "../text/translate";

/** Who is looking. Everything that a template gets has been through these checks. */
export interface Viewer {
  isGM: boolean;
  owns(actorUuid: string): boolean;
  /** Whether the GM has opened monsters' numbers to players. */
  openNumbers: boolean;
  /** What the GM has revealed of kinds of monsters, each as a `revealedKey`. */
  revealed?: ReadonlySet<string>;
  /** Whether the GM has opened the odds to players. */
  openOdds?: boolean;
  /** Whether players are told in a word how badly a monster is hurt. */
  woundWords?: boolean;
  t: Translate;
}

/** What the GM has opened to every player. */
export type Openness = Pick<Viewer, "openNumbers" | "revealed">;

export interface Someone extends Pick<Fighter, "kind" | "shape"> {
  uuid: string;
  name: string;
  pc: boolean;
  ally?: boolean;
  hidden: boolean;
}

export const controls = (viewer: Viewer, who: Someone): boolean => viewer.isGM || viewer.owns(who.uuid);

export const sees = (viewer: Viewer, who: Someone): boolean => !who.hidden || controls(viewer, who);

/** C9: whether the GM has revealed this of its kind. */
export function isRevealed({ revealed }: Openness, who: Someone, aspect: Aspect): boolean {
  const kind = kindOf(who);
  return kind !== undefined && revealed !== undefined && revealed.has(revealedKey(kind, aspect));
}

export const hasOpenNumbers = (openness: Openness, who: Someone): boolean =>
  isOfTheParty(who) || openness.openNumbers || isRevealed(openness, who, "numbers");

export const seesNumbers = (viewer: Viewer, who: Someone): boolean =>
  controls(viewer, who) || (!who.hidden && hasOpenNumbers(viewer, who));

export const nameFor = (viewer: Viewer, who: Someone | undefined): string =>
  who && sees(viewer, who) ? who.name : viewer.t("Common.someone");

export const nameOfId = (viewer: Viewer, fight: Fight, id: string | null | undefined): string =>
  id === BAG ? viewer.t("Bag.name") : nameFor(viewer, findFighter(fight, id));

export const partText = (t: Translate, part: Part, first = false): string =>
  `${part.name || t(`Part.${part.label}`)} ${first ? plain(part.value) : signed(part.value)}`;

/** A total's explanation. */
export function partsText(t: Translate, parts: readonly Part[]): string {
  if (parts.length === 0) return t("Part.none");
  return joinList(
    t,
    parts.map((part, i) => partText(t, part, i === 0)),
  );
}

export interface TotalView {
  label: string;
  value: string;
  tip: string;
}

export const totalView = (t: Translate, label: string, parts: readonly Part[]): TotalView => ({
  label,
  value: plain(sum(parts)),
  tip: partsText(t, parts),
});

export function reasonText(viewer: Viewer, fight: Fight | null, reason: Reason): string {
  const who = fight ? nameOfId(viewer, fight, reason.who) : viewer.t("Common.someone");
  const status = reason.status ? viewer.t(`Status.${reason.status}`) : "";
  return viewer.t(`Reason.${reason.key}`, { ...reason.data, who, status });
}
