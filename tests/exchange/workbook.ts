import { strToU8, zipSync } from "fflate";
import { letters } from "../../src/text/numbers";

/** `xml` is a cell's attributes and content, for what is neither text nor a number. */
export type Cell = string | number | null | { xml: string };

export const zipOf = (files: Record<string, string | Uint8Array>) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [name, typeof data === "string" ? strToU8(data) : data]),
    ),
    { mtime: "2020-01-01" },
  );

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** As Japanese Excel saves one: shared strings, each with its reading beside it. Style 1 is a date. */
export function workbookOf(sheets: Record<string, Cell[][] | string>): Uint8Array {
  const strings: string[] = [];
  const cellXml = (cell: Cell, at: string) => {
    if (cell === null) return `<c r="${at}" s="0"/>`;
    if (typeof cell === "object") return `<c r="${at}" ${cell.xml}</c>`;
    if (typeof cell === "number") return `<c r="${at}"><v>${cell}</v></c>`;
    return `<c r="${at}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
  };
  const rowXml = (row: Cell[], index: number) =>
    `<row r="${index + 1}">${row.map((cell, column) => cellXml(cell, letters(column) + (index + 1))).join("")}</row>`;
  const files = Object.values(sheets).map((rows, i) => [
    `xl/worksheets/sheet${i + 1}.xml`,
    `<worksheet ${MAIN}><sheetData>${typeof rows === "string" ? rows : rows.map(rowXml).join("")}</sheetData></worksheet>`,
  ]);
  const names = Object.keys(sheets);
  const link = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`;
  const links = [
    ...names.map((_, i) => link(`s${i}`, "worksheet", `worksheets/sheet${i + 1}.xml`)),
    link("strings", "sharedStrings", "sharedStrings.xml"),
    link("styles", "styles", "styles.xml"),
  ];
  const listed = names.map((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="s${i}"/>`);
  const shared = strings.map((text) => `<si><t>${text}</t><rPh sb="0" eb="1"><t>ヨミ</t></rPh></si>`);
  return zipOf({
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONSHIPS}"><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    "xl/sharedStrings.xml": `<sst ${MAIN}>${shared.join("")}</sst>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(files),
  });
}
