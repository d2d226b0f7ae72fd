import { writeFile } from "node:fs/promises";
import { reachNextRound } from "./random/jams";
import { RandomPlayer } from "./random/player";
import { expectChecksToFail } from "./random/sabotage";
import { test } from "./table";

/** `7` or `1-20` asks for a long run with each of those seeds. */
const { SENRETSU_SEEDS } = process.env;
const [first, last = first] = (SENRETSU_SEEDS ?? "1").split("-").map(Number);
const SEEDS = Array.from({ length: last - first + 1 }, (_, i) => first + i);

const ANY = undefined;
const LONG_RUN = Array.from({ length: 100 }, () => ANY);
/** Too few to leave the rare moves to chance. */
const SHORT_RUN = ["a private turn", ANY, "a secret call", "an edit by hand", "a reload", ANY, "an undo"];

for (const seed of SEEDS) {
  for (const rules of ["d100", "d6"] as const) {
    test(`${rules}: random play with seed ${seed}`, async ({ table }, info) => {
      test.slow(Boolean(SENRETSU_SEEDS));
      const player = await RandomPlayer.seated(table, rules, seed);
      try {
        for (const move of SENRETSU_SEEDS ? LONG_RUN : SHORT_RUN) await player.move(move);
        await reachNextRound(player.session);
      } finally {
        await writeFile(info.outputPath("moves.txt"), player.session.story.join("\n"));
      }
      if (!SENRETSU_SEEDS) await expectChecksToFail(player);
    });
  }
}
