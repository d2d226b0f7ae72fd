// The border between the names in the code and those in stored data. Worlds keep the spelling that they were saved in.
import { readGrowth } from "../rules/common/history";

/** The code's name, then the stored one. Each must mean one thing only, wherever it stands in a ledger or an encounter. */
const KEYS = {
  // In a commit.
  shownJob: "shows",
  hasNewDice: "suspense",
  cardStates: "marks",
  entriesKept: "keep",
  undoneAlone: "lifted",
  // In a question for dice.
  diceGroups: "pools",
  // In a plan.
  activity: "deed",
};

/** The values of a change's `group`. */
const GROUPS = { combatant: "post", encounter: "stage" };

type Fields = Record<string, unknown>;

/** One direction across the border. */
interface Crossing {
  keys: ReadonlyMap<string, string>;
  groups: ReadonlyMap<string, string>;
  /** A line of history is stored as a JSON text of its own, and as a blank once it is undone. */
  historyLine(line: unknown): unknown;
}

const reversed = (names: Record<string, string>): Map<string, string> =>
  new Map(Object.entries(names).map(([inCode, stored]) => [stored, inCode]));

const OUT: Crossing = {
  keys: new Map(Object.entries(KEYS)),
  groups: new Map(Object.entries(GROUPS)),
  historyLine: (line) => (line ? JSON.stringify(line) : ""),
};
const IN: Crossing = { keys: reversed(KEYS), groups: reversed(GROUPS), historyLine: readGrowth };

function respeltChange(change: Fields, group: string, crossing: Crossing): Fields {
  if (group !== "history") return { ...change, group: crossing.groups.get(group) ?? group };
  return { ...change, before: crossing.historyLine(change.before), after: crossing.historyLine(change.after) };
}

function respelt(data: unknown, crossing: Crossing): unknown {
  if (typeof data !== "object" || data === null) return data;
  if (Array.isArray(data)) return data.map((each) => respelt(each, crossing));
  const copy: Fields = {};
  for (const key of Object.keys(data)) copy[crossing.keys.get(key) ?? key] = respelt((data as Fields)[key], crossing);
  return typeof copy.group === "string" ? respeltChange(copy, copy.group, crossing) : copy;
}

/** A copy to be written. Nothing may read its fields. */
export const toStored = (data: unknown): unknown => respelt(data, OUT);

/** A copy of stored data, as the code spells it. */
export const fromStored = <T>(data: T): T => respelt(data, IN) as T;
