import { readFile, stat } from "node:fs/promises";
import { actorData } from "../../src/exchange/actors";
import { ROLES } from "../../src/exchange/format";
import { readActors } from "../../src/exchange/imported-actors";
import { checkFileSize, problemText, Unreadable } from "../../src/exchange/problems";
import { readSource } from "../../src/exchange/sources";
import type { ImportSource } from "../../src/exchange/sources/source";
import { type GameId, GAMES } from "../../src/rules/common/games";
import type { Command } from "./command";
import { causeOf, Refusal, t } from "./messages";

const USAGE = "FILE --game d100|d6 [--as character|monster]";

async function sourceAt(path: string, game: GameId): Promise<ImportSource> {
  try {
    checkFileSize((await stat(path)).size);
    return await readSource(await readFile(path), game);
  } catch (error) {
    const cause = error instanceof Unreadable ? problemText(t, error.problem) : causeOf(error);
    throw new Refusal(t("Cli.import.unreadable", { path, cause }));
  }
}

export const importFile: Command = {
  usage: USAGE,
  summary: t("Cli.import.summary"),
  options: { game: { type: "string" }, as: { type: "string" } },
  allowPositionals: true,
  async run({ values, positionals: [path, ...more] }) {
    const game = GAMES.find((id) => id === String(values.game).normalize("NFKC").toLowerCase());
    const chosen = ROLES.find((id) => id === values.as);
    if (!path || more.length > 0 || !game || (values.as !== undefined && !chosen))
      throw new Refusal(t("Cli.import.usage", { usage: USAGE }));
    const source = await sourceAt(path, game);
    const { importedActors, problems, leftOut, unmatched: columns } = readActors(source, game);
    const unmatched = source.labels.filter((label, i) => label && columns.has(i));
    if (unmatched.length > 0) console.error(t("Import.unmatched", { labels: unmatched.join(t("Common.separator")) }));
    for (const problem of problems) console.error(problemText(t, problem));
    if (importedActors.length === 0) throw new Refusal(t("Import.nothing"));
    const role = chosen ?? (source.kind === "pieces" ? "character" : "monster");
    const actors = importedActors.map((imported) => actorData(t, imported, game, role));
    console.log(JSON.stringify(actors, null, 2));
    if (leftOut > 0) throw new Refusal(t("Import.leftOut", { count: leftOut }));
  },
};
