// Tells the format of a file or a paste, and has it read. The readers of zips and XML load on first use.
import { type GameId, GAMES } from "../../rules/common/games";
import type { KeyUnder } from "../../rules/common/keys";
import { knownAmong } from "../columns";
import { Unreadable } from "../problems";
import { readCcfolia } from "./ccfolia";
import { piecesSource } from "./pieces";
import { readSeparated } from "./separated";
import type { ImportSource } from "./source";
import { textOf } from "./text";

/** How the files start that we know and do not read, a character for each byte. */
const OTHER_FILES: [start: string, format: KeyUnder<"Import.format">][] = [
  ["\xD0\xCF\x11\xE0", "oldExcel"],
  ["%PDF", "pdf"],
  ["\x89PNG", "picture"],
  ["\xFF\xD8\xFF", "picture"],
  ["GIF8", "picture"],
  ["RIFF", "picture"],
];

/** One more label can be chance. */
const CLEARLY_MORE = 2;

async function readXml(xml: string, game: GameId): Promise<ImportSource> {
  if (/^(<\?xml[^>]*>\s*)?<(!doctype html|html|table|meta)/i.test(xml))
    throw new Unreadable({ key: "Import.format.html" });
  const pieces = (await import("./udonarium")).readUdonarium(xml);
  if (pieces.length === 0) throw new Unreadable({ key: "Import.format.xml" });
  return piecesSource(pieces, game);
}

async function readText(given: string, game: GameId): Promise<ImportSource> {
  // Pieces are passed round in Discord's code blocks.
  const text = given.replace(/^\uFEFF?[ \t]*```\w*/, "").replace(/```\s*$/, "");
  const trimmed = text.trim();
  if (!trimmed) throw new Unreadable({ key: "Import.empty" });
  if (text.includes("\0")) throw new Unreadable({ key: "Import.notText" });
  if (/^(\{|\[\s*[{\]])/.test(trimmed)) return piecesSource(readCcfolia(trimmed), game);
  // A table's title can be in angle brackets too.
  const isXml = /^<(\?xml|!doctype|character|room)/i.test(trimmed) || /^<[a-z][^]*<\/[\w:-]+>$/i.test(trimmed);
  return isXml ? readXml(trimmed, game) : readSeparated(text, game);
}

async function readBytes(bytes: Uint8Array, game: GameId): Promise<ImportSource> {
  const start = String.fromCharCode(...bytes.subarray(0, 4));
  if (start === "PK\x03\x04") return (await import("./archive")).readArchive(bytes, game);
  const [, other] = OTHER_FILES.find(([each]) => start.startsWith(each)) ?? [];
  if (other) throw new Unreadable({ key: `Import.format.${other}` });
  return readText(textOf(bytes), game);
}

/** Throws `Unreadable`. The game's labels tell a header from a title. */
export async function readSource(given: string | Uint8Array, game: GameId): Promise<ImportSource> {
  const source = await (typeof given === "string" ? readText(given, game) : readBytes(given, game));
  const known = knownAmong(game, source.labels);
  const likelier = GAMES.find((each) => knownAmong(each, source.labels) >= known + CLEARLY_MORE);
  if (likelier) source.warnings.unshift({ key: "Import.otherGame", data: { game, likelier } });
  return source;
}
