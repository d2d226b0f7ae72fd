// The CSV file that a GM downloads and fills in.
import Papa from "papaparse";
import type { GameId } from "../rules/common/games";
import type { Translate } from "../text/translate";
import { cellText } from "./cells";
import { FORMATS } from "./games";
import { labelOf } from "./labels";
import type { CellValue, FieldValues } from "./system-data";
import { type NthItem, slotOf, type Target } from "./targets";

type Column = Target & { value: CellValue };

const columnsOf = (values: FieldValues, item?: NthItem): Column[] =>
  Object.entries(values).map(([path, value]) => ({ path, item, value }));

/** One example, and empty columns for a second attack. Without the byte order mark, Japanese Excel reads Shift_JIS. */
export function templateCsv(t: Translate, game: GameId): string {
  const { example, items } = FORMATS[game];
  const [{ type }] = items;
  const actor = { name: t("Import.example.name"), ...example.actor, notes: t("Import.example.notes") };
  const attack = { name: t("Import.example.attack"), ...example.attack };
  const filled = [...columnsOf(actor), ...columnsOf(attack, { type, n: 1 })];
  const empty = columnsOf(attack, { type, n: 2 });
  const header = [...filled, ...empty].map((column) => labelOf(t, game, column));
  const cells = [...filled.map((column) => cellText(t, slotOf(game, column), column.value)), ...empty.map(() => "")];
  return `\uFEFF${Papa.unparse([header, cells])}\r\n`;
}
