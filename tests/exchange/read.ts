import { readFileSync } from "node:fs";
import { actorData } from "../../src/exchange/actors";
import type { Role } from "../../src/exchange/format";
import { readActors } from "../../src/exchange/imported-actors";
import { matchLabels } from "../../src/exchange/labels";
import { problemText } from "../../src/exchange/problems";
import { readSource } from "../../src/exchange/source";
import type { GameId } from "../../src/rules/common/games";
import { loadModels } from "../../tools/build/models";
import { en } from "../translators";

export const MODELS: any = await loadModels();

export const file = (name: string) => readFileSync(`tests/exchange/files/${name}`, "utf8");

export function read(text: string, game: GameId, role: Role = "monster") {
  const source = readSource(text, game);
  const { importedActors, problems, unmatched } = readActors(source, game, matchLabels(game, source.labels));
  const actors: any[] = importedActors.map((imported) => actorData(en, imported, game, role));
  return {
    importedActors,
    actors,
    unmatched: [...unmatched].map((column) => source.labels[column]),
    messages: problems.map((problem) => problemText(en, problem)),
  };
}
