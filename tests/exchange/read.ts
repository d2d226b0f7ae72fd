import { readFileSync } from "node:fs";
import { actorData } from "../../src/exchange/actors";
import { pieceJson } from "../../src/exchange/export";
import type { Role } from "../../src/exchange/format";
import { readActors } from "../../src/exchange/imported-actors";
import { ourLines } from "../../src/exchange/our-lines";
import { planPaste } from "../../src/exchange/paste";
import { problemText, Unreadable } from "../../src/exchange/problems";
import { readSource } from "../../src/exchange/sources";
import { storedPalette } from "../../src/exchange/stored-palette";
import { withValues } from "../../src/exchange/system-data";
import { DEFAULT_SETTINGS, RULE_SETS } from "../../src/rules";
import type { GameId } from "../../src/rules/common/games";
import { loadModels } from "../../tools/build/models";
import { loadFighterData } from "../../tools/starter-fight";
import { en } from "../translators";

export const MODELS: any = await loadModels();
const fighterDataOf = await loadFighterData();

export const file = (name: string) => readFileSync(`tests/exchange/files/${name}`, "utf8");

export const pieceText = (data: object) => JSON.stringify({ kind: "character", data });

export async function read(given: string | Uint8Array, game: GameId, role: Role = "monster") {
  const source = await readSource(given, game);
  const { importedActors, problems, unmatched } = readActors(source, game);
  const actors: any[] = importedActors.map((imported) => actorData(en, imported, game, role));
  return {
    importedActors,
    actors,
    unmatched: [...unmatched].map((column) => source.labels[column]),
    messages: problems.map((problem) => problemText(en, problem)),
  };
}

export async function refusal(work: () => unknown): Promise<string> {
  try {
    await work();
  } catch (error) {
    if (error instanceof Unreadable) return problemText(en, error.problem);
    throw error;
  }
  return "not refused";
}

/** An actor's data as Foundry holds it: through its models and JSON, and prepared. */
export function sheetOf(game: GameId, actor: any): any {
  const system = new MODELS.Actor[actor.type](structuredClone(actor.system));
  const stored = system.toObject();
  system.prepareBaseData();
  const items = actor.items.map((item: any, i: number) => ({
    ...item,
    id: `item${i}`,
    img: "",
    system: new MODELS.Item[item.type](structuredClone(item.system)),
  }));
  const palette = JSON.parse(JSON.stringify(storedPalette(actor.flags?.senretsu?.palette)));
  const role = actor.type.endsWith("Monster") ? "monster" : "character";
  return { game, name: actor.name, system, stored, items, palette, role };
}

export function linesOf(t: typeof en, { game, name, system, items }: any): string[] {
  const rules = RULE_SETS[game as GameId];
  const combatant = rules.newCombatant("party", "front");
  const fighter: any = { id: "a", name, statuses: {}, combatant, ...fighterDataOf(game, system, items) };
  const fight = { game, fighters: [fighter], encounter: rules.newEncounter(), settings: DEFAULT_SETTINGS, log: [] };
  return ourLines(t, fight, fighter);
}

export function pieceOf(t: typeof en, game: GameId, actor: any): string {
  const sheet = sheetOf(game, actor);
  return pieceJson(t, sheet, linesOf(t, sheet));
}

/** The actor's data after a paste. */
export async function pasted(game: GameId, actor: any, text: string) {
  const sheet = sheetOf(game, actor);
  const [imported] = (await read(text, game)).importedActors;
  const { name, values, palette = sheet.palette, items } = planPaste<any>(en, imported!, sheet);
  const updated = actor.items.map((item: any, i: number) => {
    const given = items.find(({ old }) => old === sheet.items[i])?.pasted.given ?? {};
    return { ...item, system: withValues(item.system, given) };
  });
  const added = items.flatMap(({ pasted: { given, ...item }, old }) => (old ? [] : item));
  const system: any = withValues(sheet.stored, values);
  return { ...actor, name, system, items: [...updated, ...added], flags: { senretsu: { palette } } };
}
