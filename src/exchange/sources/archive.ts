// Reads a zip, which is a workbook or holds Udonarium's XML.
import { unzipSync, type UnzipFileInfo, type Unzipped } from "fflate";
import type { GameId } from "../../rules/common/games";
import type { KeyUnder } from "../../rules/common/keys";
import { checkSize, Unreadable } from "../problems";
import { piecesSource } from "./pieces";
import type { ImportSource } from "./source";
import { textOf } from "./text";
import { readUdonarium } from "./udonarium";

/** Other zips that people may well choose, each by a file that it holds. */
const OTHER_ZIPS: [file: string, format: KeyUnder<"Import.format">][] = [
  ["xl/workbook.bin", "oldExcel"],
  ["META-INF/manifest.xml", "openDocument"],
  ["word/document.xml", "word"],
  ["Index/Document.iwa", "numbers"],
  ["__data.json", "ccfoliaRoom"],
];

const WORKBOOK_PART = /^xl\/(?:_rels\/workbook\.xml\.rels|(?:worksheets\/)?[^/]+\.xml)$/;
/** A room's chat can be far larger than its characters. macOS adds a folder of its own to a zip. */
const NO_CHARACTERS = /(^|\/)(fly_)?(chat|summary|imagetag|config)\.xml$|^__MACOSX\//;

function unzip(bytes: Uint8Array, filter: (file: UnzipFileInfo) => boolean): Unzipped {
  try {
    return unzipSync(bytes, { filter });
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable({ key: "Import.badZip" });
  }
}

function namesIn(bytes: Uint8Array): string[] {
  const names: string[] = [];
  unzip(bytes, ({ name }) => {
    names.push(name);
    return false;
  });
  return names;
}

/** The limit is checked before each file is unpacked, and none can grow past the size that it states. */
function unpacked(bytes: Uint8Array, isWanted: (name: string) => boolean): Unzipped {
  let total = 0;
  return unzip(bytes, ({ name, size, originalSize }) => {
    if (!isWanted(name)) return false;
    total += Math.max(size, originalSize);
    checkSize(total, "Import.tooBigUnpacked");
    return true;
  });
}

export async function readArchive(bytes: Uint8Array, game: GameId): Promise<ImportSource> {
  const names = namesIn(bytes);
  if (names.includes("xl/workbook.xml")) {
    const parts = unpacked(bytes, (name) => WORKBOOK_PART.test(name) && name !== "xl/calcChain.xml");
    return (await import("./workbook")).readXlsx(parts, game);
  }
  const [, other] = OTHER_ZIPS.find(([file]) => names.includes(file)) ?? [];
  if (other) throw new Unreadable({ key: `Import.format.${other}` });
  const files = unpacked(bytes, (name) => /\.xml$/i.test(name) && !NO_CHARACTERS.test(name));
  const pieces = Object.values(files).flatMap((file) => readUdonarium(textOf(file)));
  if (pieces.length === 0) throw new Unreadable({ key: "Import.format.zip" });
  return piecesSource(pieces, game);
}
