import { afterEach, describe, expect, it, vi } from "vitest";
import * as changes from "../../src/referee/changes";
import { Ledger } from "../../src/referee/ledger";
import * as waiting from "../../src/referee/waiting";
import { MemoryStore } from "../../tools/soak/memory-store";
import { emptyTally, soak, soakSession } from "../../tools/soak/index";
import { starterFight } from "../../tools/starter-fight";

const fights = [await starterFight("d100"), await starterFight("d6")];

/** Only ends a hang. */
const HANG_MS = 300_000;

it(
  "finds nothing wrong in a short soak, which has every kind of play and fault",
  async () => {
    const { failures, faults, byPlayers, inTheWorld, handEdits } = await soak(fights, 1500);
    expect(failures.map(({ story: _story, ...failure }) => failure)).toEqual([]);
    expect(Math.min(byPlayers, inTheWorld, handEdits)).toBeGreaterThan(40);
    expect(Object.keys(faults)).toEqual(
      expect.arrayContaining([
        "crash",
        "reload",
        "slipAndUndo",
        "doubleClick",
        "sentTwice",
        "lateResend",
        "wrongPlayer",
        "cardsVetoed",
        "veto",
        "editWhileRolling",
      ]),
    );
  },
  HANG_MS,
);

/** A broken referee can fail in several ways, so sessions are played until it fails in the one that is `sought`. */
async function findings(fight: (typeof fights)[number], sought: RegExp) {
  const tally = emptyTally();
  const found = () => tally.failures.map(({ kind, detail }) => `${kind}: ${detail}`);
  for (let seed = 1; seed <= 60 && !found().some((text) => sought.test(text)); seed++)
    await soakSession(fight, seed, tally);
  return found();
}

const { changesBetween } = changes;
const leavingOut = (pool: string) => () =>
  vi
    .spyOn(changes, "changesBetween")
    .mockImplementation((...drafts) => changesBetween(...drafts).filter(({ key }) => key !== pool));

describe.each(fights)("in the $game game, the soak catches a referee that", (fight) => {
  afterEach(() => void vi.restoreAllMocks());
  const resource = fight.game === "d100" ? "mp" : "ap";

  it.each<[string, () => unknown, RegExp]>([
    ["writes no HP", leavingOut("hp"), /^miscounted: .*'s hp is/],
    ["writes no cost", leavingOut(resource), new RegExp(`^miscounted: .*'s ${resource} is`)],
    ["cannot write to actors", () => vi.spyOn(MemoryStore.prototype, "writeActors").mockResolvedValue(), /no veto/],
    [
      "takes no refused write back",
      () => vi.spyOn(changes, "reversed").mockImplementation((each) => each),
      /^halfDone/,
    ],
    [
      "forgets its unfinished commit",
      () => vi.spyOn(Ledger.prototype, "commit", "get").mockReturnValue(null),
      /^(lost|miscounted|jammed)/,
    ],
    [
      "forgets the requests that it has seen",
      () => vi.spyOn(Ledger.prototype, "hasSeen").mockReturnValue(false),
      /^(doubled|lost)/,
    ],
    [
      "lets an effect jump a waiting one",
      () => vi.spyOn(waiting, "jumpsAhead").mockResolvedValue(null),
      /a later card/,
    ],
  ])(
    "%s",
    async (_, breakReferee, finding) => {
      breakReferee();
      expect(await findings(fight, finding)).toContainEqual(expect.stringMatching(finding));
    },
    HANG_MS,
  );
});
