// What triggers have written on a card: whose doing each line is, and how much of it a reader may know.
import type { Receipt } from "../../referee/receipt";
import type { Line, NoteLine, StatusLine } from "../../rules/common/lines";
import type { StatusId } from "../../rules/common/statuses";
import { lastingText, withDuration } from "../modifiers";
import { isSeen, nameOf, type Reader, showsNumbers } from "./reader";

export const FALLEN: readonly StatusId[] = ["dead", "unconscious", "dying"];

export const isNote = <Key extends NoteLine["key"]>(line: Line, key: Key): line is NoteLine & { key: Key } =>
  line.type === "note" && line.key === key;

/** A fighter is called by the name that it has at this line. */
export function readerAt(reader: Reader, line: Line): Reader {
  const { receipt } = reader;
  if (!receipt.lines.some((each) => isNote(each, "transforms"))) return reader;
  const forms = receipt.lines.slice(0, receipt.lines.indexOf(line)).filter((each) => isNote(each, "transforms"));
  const cast = receipt.cast.map((member) => {
    const name = forms.findLast(({ who }) => who === member.id)?.data?.after;
    return name === undefined ? member : { ...member, name: String(name) };
  });
  return { ...reader, receipt: { ...receipt, cast } };
}

/** Null if its bearer is unseen, since the name of a talent would tell who is there. */
export function firedName(reader: Reader, { who, data, status }: NoteLine): string | null {
  if (!isSeen(reader, who)) return null;
  return status ? reader.viewer.t(`Status.${status}`) : String(data?.name ?? "");
}

export function firesText(reader: Reader, line: NoteLine): string {
  const { t } = reader.viewer;
  const name = firedName(reader, line);
  return name === null ? t("Card.unexplained") : t("Note.fires", { who: nameOf(reader, line.who), name });
}

/** What an unseen bearer says, summons or becomes. What its triggers do to others has to be told. */
export function isUnseenDoing(reader: Reader, { cause, who }: NoteLine): boolean {
  return cause !== undefined && !isSeen(reader, cause.bearer) && (who ?? cause.bearer) === cause.bearer;
}

/** Its value is a number of whoever gives it, and of whoever has it. */
export function modifiedText(reader: Reader, { who, cause, modifier }: NoteLine): string {
  if (!modifier) return "";
  const { receipt, viewer } = reader;
  const showsValue = [who, cause?.bearer].some((id) => id !== undefined && showsNumbers(reader, id));
  const text = lastingText(viewer.t, receipt.game, modifier, showsValue);
  return withDuration(viewer.t, receipt.game, text, modifier.rounds);
}

const fallsOf = ({ lines }: Receipt, who: string): StatusLine[] =>
  lines.filter(
    (line): line is StatusLine => line.type === "status" && line.who === who && FALLEN.includes(line.status),
  );

/** A fall that a trigger takes back on the same card, or the line that does so. Null for any other. */
export function comebackOf(receipt: Receipt, line: StatusLine): "felled" | "risen" | null {
  if (!FALLEN.includes(line.status)) return null;
  const falls = fallsOf(receipt, line.who);
  const at = falls.indexOf(line);
  if (line.on) return falls.slice(at + 1).some(({ on, cause }) => !on && cause) ? "felled" : null;
  return line.cause && falls.slice(0, at).some(({ on }) => on) ? "risen" : null;
}

/** A bomb that has died of the blow is not said to die again as it bursts. */
export function repeatsFall(receipt: Receipt, line: StatusLine): boolean {
  if (!line.cause || !line.on || line.rounds) return false;
  const falls = fallsOf(receipt, line.who);
  const last = falls[falls.indexOf(line) - 1];
  return last?.status === line.status && last.on;
}

/** A roll to shake a trigger's modifier or condition off. */
export const isResisting = ({ type, cause }: Line): boolean =>
  type === "roll" && (cause?.does === "modify" || cause?.does === "condition");
