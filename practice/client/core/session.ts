import evidence from "../../evidence.tsv?raw";
import names from "../../names.tsv?raw";
import { type Generation, isSeat, type Manifest, SEATS, type World } from "../../shared/protocol";
import { NameGuard } from "./guard";

const query = new URLSearchParams(location.search);
const pick = <T extends string>(key: string, ...choices: [T, ...T[]]): T =>
  choices.find((choice) => choice === query.get(key)) ?? choices[0];
const seatName = query.get("seat") ?? "";
const seat = isSeat(seatName) ? seatName : "gm";
const gameId = pick("game", "d100", "d6");
export const generation = Number(pick("foundry", "13", "14")) as Generation;

/** What the address asks for. */
export const session = {
  seat,
  userId: SEATS[seat],
  gameId,
  lang: pick("lang", "ja", "en"),
  theme: pick("theme", "light", "dark"),
  world: query.get("world") ?? `${gameId}-v${generation}`,
  standin: pick("standin", "1", "0", "self"),
  sample: pick("sample", "1", "0"),
  diceSoNice: pick("dsn", "0", "1", "slow", "stuck"),
};

/** What the server sent: the manifest, and this seat's copy of the stored world. */
export const host: { manifest: Manifest; world: World; active: Set<string> } = {
  manifest: { id: "", title: "", version: "" },
  world: {},
  active: new Set(),
};

export const guard = new NameGuard(names, evidence, generation);
