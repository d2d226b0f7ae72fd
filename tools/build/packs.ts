import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { GAMES } from "../../src/rules/common/games";
import { guideDocuments, rulesDocuments, scenarioJournal } from "./journals";
import type { Models } from "./models";
import { type PackDocument, packDocuments } from "./pack-documents";
import { readManifest, SYSTEM_DIR } from "./paths";

/** A pack's name ends in its language. One of a single game is `<game>-<kind>-<language>`. */
function documentsOf(models: Models, name: string): PackDocument[] {
  const [subject, language] = [name.slice(0, -3), name.slice(-2)];
  if (subject === "guide") return guideDocuments(language);
  if (subject === "scenarios") return GAMES.map((game) => scenarioJournal(game, language));
  if (subject === "scenario-items") return GAMES.flatMap((game) => packDocuments(models, game, "scenario", language));
  const [game = "", kind = ""] = subject.split("-");
  return kind === "rules" ? rulesDocuments(game, language) : packDocuments(models, game, kind, language);
}

export async function buildPacks(models: Models): Promise<void> {
  for (const { name, path } of readManifest().packs) {
    const sources = await mkdtemp(join(tmpdir(), "senretsu-pack-"));
    try {
      for (const document of documentsOf(models, name)) {
        await writeFile(join(sources, `${document._id}.json`), JSON.stringify(document));
      }
      await compilePack(sources, join(SYSTEM_DIR, path));
    } finally {
      await rm(sources, { recursive: true });
    }
  }
}
