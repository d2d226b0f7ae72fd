// The list from which a GM picks fighters: its rows, and what the numbers typed into them come to.
import { MAX_FIGHTERS } from "../rules/common/fight";
import type { GameId } from "../rules/common/games";
import type { Translate } from "../text/translate";
import { field, readField } from "./forms";

/** An actor that can be picked. */
export interface Candidate {
  uuid: string;
  name: string;
  img: string;
  game: GameId;
  /** The heading that it is listed under. */
  group: string;
  /** It fights as itself, so there is only one of it. */
  single: boolean;
  /** It starts ticked. */
  ticked?: boolean;
}

export interface Picked {
  candidate: Candidate;
  count: number;
}

/** What was typed into a candidate's row, or whether it is ticked. */
export type Typed = readonly [Candidate, string | boolean];

export interface Picking {
  picked: Picked[];
  total: number;
  /** Why this cannot be added as it is. */
  objection: string | null;
}

function countOf(t: Translate, [{ name }, raw]: Typed): number | string {
  if (typeof raw === "boolean") return Number(raw);
  const reading = readField(t, field(t, "count", 0, { label: name, min: 0, optional: true }), raw);
  return "error" in reading ? reading.error : Number(reading.value);
}

/** `present` is how many fighters there are already. */
export function readPicking(t: Translate, rows: readonly Typed[], present: number): Picking {
  const picked: Picked[] = [];
  let objection: string | null = null;
  for (const row of rows) {
    const count = countOf(t, row);
    if (typeof count === "string") objection ??= count;
    else if (count > 0) picked.push({ candidate: row[0], count });
  }
  const total = picked.reduce((sum, { count }) => sum + count, 0);
  const room = Math.max(0, MAX_FIGHTERS - present);
  if (total > room) objection ??= t("Picker.tooMany", { max: MAX_FIGHTERS, room, total });
  if (new Set(picked.map(({ candidate }) => candidate.game)).size > 1) objection ??= t("Picker.twoGames");
  return { picked, total, objection };
}

export interface CandidateGroup {
  label: string;
  /** `tag` names the game, in a list that has both. */
  rows: (Candidate & { tag: string | null })[];
}

export function candidateGroups(candidates: readonly Candidate[]): CandidateGroup[] {
  const isMixed = new Set(candidates.map(({ game }) => game)).size > 1;
  return [...new Set(candidates.map(({ group }) => group))].map((label) => ({
    label,
    rows: candidates
      .filter(({ group }) => group === label)
      .map((each) => ({ ...each, tag: isMixed ? each.game : null })),
  }));
}
