// An actor as a Ccfolia piece: what came in with its piece, and then all that the sheet has besides.
import { readNumber } from "../text/numbers";
import type { Translate } from "../text/translate";
import { labelsIn, replaceLabels } from "./chat/references";
import { COUNTERS, countersOf } from "./counters";
import { type Echo, echoesOf } from "./echoes";
import { FORMATS } from "./games";
import { matchLabel } from "./labels";
import { definitionsIn, extrasOf } from "./palette";
import type { Sheet } from "./sheet";
import { namesOn } from "./sheet-names";
import { poolStatuses, sheetParams } from "./sheet-values";
import { ADDED, SIGNATURE, signatureOf, type Targeted } from "./signature";
import { matchEntries } from "./sources/pieces";
import { idOf } from "./targets";
import { valueAt } from "./words";

const unsaidBy = (echoes: readonly Echo[], own: readonly Targeted[]): Targeted[] =>
  own.filter(({ target }) => !echoes.some((echo) => echo.target === target));

/** A status holds numbers, unless it came with something else. Ccfolia reads a maximum of 0 as none. */
const statusValue = (text = ""): number | string => readNumber(text) ?? (text || 0);

/** In Ccfolia's word, what changes in play. Their texts are as an import will read them. */
function statusesOf(t: Translate, sheet: Sheet, echoes: readonly Echo[]): Targeted[] {
  const echoed = echoes.filter(({ max }) => max !== undefined);
  const counters = countersOf(sheet.system)
    .filter(({ id }) => !echoed.some(({ counterId }) => counterId === id))
    .map(({ name, value, max }) => ({ label: name.trim(), text: `${value}`, max: `${max ?? 0}`, target: COUNTERS }));
  const all = [...echoed, ...unsaidBy(echoed, poolStatuses(t, sheet)), ...counters];
  return all.map((each) => ({ ...each, text: `${statusValue(each.text)}`, max: `${statusValue(each.max)}` }));
}

/** A line that was typed here can use any of the sheet's labels. Ccfolia knows only those that the piece has. */
function missingParams(sheet: Sheet, given: readonly Targeted[]): Targeted[] {
  const { text, values } = sheet.palette;
  const known = new Set([...given, ...definitionsIn(text)].map(({ label }) => label));
  const used = new Set([text, ...given.map((each) => each.text)].flatMap(labelsIn));
  const { lookup } = namesOn(sheet);
  return [...used].flatMap((label) => {
    const value = known.has(label) ? undefined : lookup(label);
    // An older palette does not say which item a value went to, so nothing could add it again.
    const target = values.some((each) => each.label === label && each.item === undefined) ? "" : ADDED;
    return value === undefined ? [] : { label, text: value, target };
  });
}

function paramsOf(t: Translate, sheet: Sheet, echoes: readonly Echo[], statuses: readonly Targeted[]): Targeted[] {
  const params = [...echoes.filter(({ max }) => max === undefined), ...unsaidBy(echoes, sheetParams(t, sheet))];
  return [...params, ...missingParams(sheet, [...statuses, ...params])];
}

/** The formulas of our lines call a stat what the piece calls it. */
function relabelled(line: string, { game }: Sheet, echoes: readonly Echo[]): string {
  const ownLabel = (label: string): string => {
    const target = idOf(matchLabel(game, label));
    return `{${echoes.find((echo) => echo.target === target)?.label ?? label}}`;
  };
  return line.replace(/^\S+/, (formula) => replaceLabels(formula, ownLabel));
}

/** An initiative that only repeated the stat goes on following it. */
function initiativeOf({ game, system, palette }: Sheet): unknown {
  const { orderStat } = FORMATS[game];
  const { initiative } = extrasOf(palette);
  const cameWith = palette.values.find(({ target }) => target === orderStat)?.text ?? "";
  return initiative === undefined || initiative === readNumber(cameWith) ? valueAt(system, orderStat) : initiative;
}

/** Ccfolia's clipboard JSON. `ourLines` are the rolls that the rules give. */
export function pieceJson(t: Translate, sheet: Sheet, ourLines: readonly string[]): string {
  const { name, palette } = sheet;
  const echoes = echoesOf(t, sheet);
  const statuses = statusesOf(t, sheet, echoes);
  const params = paramsOf(t, sheet, echoes, statuses);

  const typed = palette.text === "" ? [] : palette.text.split("\n");
  const ours = ourLines
    .map((line) => relabelled(line, sheet, echoes))
    .filter((line) => !typed.some((each) => each.trim() === line));
  const entries = [...statuses, ...params];
  const signature = { label: SIGNATURE, text: signatureOf(entries, matchEntries(sheet.game, entries), ours) };

  const data = {
    name,
    ...extrasOf(palette),
    initiative: initiativeOf(sheet),
    status: statuses.map(({ label, text, max }) => ({ label, value: statusValue(text), max: statusValue(max) })),
    params: [...params, signature].map(({ label, text }) => ({ label, value: text })),
    commands: [...typed, ...ours].join("\n"),
  };
  return JSON.stringify({ kind: "character", data });
}
