import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { layOut } from "../../src/stage/layout";
import { freeRoom } from "../../src/stage/room";

const RANKS = ["front", "middle", "back"];
const LAPTOP = { width: 1000, height: 430 };
const STAGES = [LAPTOP, { width: 800, height: 470 }, { width: 390, height: 480 }, { width: 1560, height: 760 }];

interface Standing {
  side: "foes" | "party";
  rank: string;
  size: string;
}

function sidesOf(standing: Standing[]): any {
  const all = standing.map((each, i) => ({ ...each, id: `f${i}`, look: { size: each.size } }));
  const lanes = (side: string, ranks: string[]) =>
    ranks.map((rank) => ({ side, rank, figures: all.filter((each) => each.side === side && each.rank === rank) }));
  return { foes: lanes("foes", RANKS.toReversed()), party: lanes("party", RANKS) };
}

const anyone = (...sizes: string[]) =>
  fc.record({
    side: fc.constantFrom("foes" as const, "party" as const),
    rank: fc.constantFrom(...RANKS),
    size: fc.constantFrom(...sizes),
  });
const SEEDED = { seed: 15, numRuns: 60 };
const people = (count: number, side: Standing["side"], rank = "front"): Standing[] =>
  Array(count).fill({ side, rank, size: "medium" });

describe("the stage's layout", () => {
  it("stands each of up to 200 figures in its own lane, and on the stage", () => {
    const fighters = fc.array(anyone("small", "medium", "large", "huge"), { maxLength: 200, size: "max" });
    const holds = (standing: Standing[], size: (typeof STAGES)[number]) => {
      const { lanes, spots, zoom } = layOut(sidesOf(standing), size);
      expect(spots.size).toBe(standing.length);
      const astray = [...lanes].flatMap(([{ figures }, box]) =>
        figures.filter(({ id }) => {
          const { x, y, width, pictureHeight } = spots.get(id)!;
          const isInLane = x - width / 2 >= box.left - 0.01 && x + width / 2 <= box.left + box.width + 0.01;
          const isOnStage = y - pictureHeight >= 0 && y * zoom <= size.height && (x + width / 2) * zoom <= size.width;
          return !isInLane || !isOnStage;
        }),
      );
      expect(astray).toEqual([]);
    };
    fc.assert(fc.property(fighters, fc.constantFrom(...STAGES), holds), SEEDED);
  });

  it("gives any twelve on a laptop a plate each, and lets no plate cover another", () => {
    const holds = (standing: Standing[]) => {
      const spots = [...layOut(sidesOf(standing), LAPTOP).spots.values()];
      expect(spots.map(({ density }) => density)).not.toContain("crowd");
      const covers = (a: (typeof spots)[number], b: typeof a) =>
        a !== b && Math.abs(a.x - b.x) < (a.width + b.width) / 2 - 0.01 && Math.abs(a.y - b.y) < 38;
      expect(spots.filter((a) => spots.some((b) => covers(a, b)))).toEqual([]);
    };
    fc.assert(
      fc.property(fc.array(anyone("small", "medium", "large"), { minLength: 12, maxLength: 12 }), holds),
      SEEDED,
    );
  });

  it("leaves a party its plates against a horde", () => {
    const { spots } = layOut(sidesOf([...people(4, "party"), ...people(196, "foes")]), LAPTOP);
    expect([spots.get("f0")!.density, spots.get("f4")!.density]).toEqual(["full", "crowd"]);
  });

  it("puts the foes left of the party, and above it on a phone", () => {
    const sides = sidesOf([...people(1, "party"), ...people(1, "foes")]);
    const [wide, narrow] = [LAPTOP, STAGES[2]!].map((size) => layOut(sides, size).spots);
    expect(wide!.get("f1")!.x).toBeLessThan(wide!.get("f0")!.x);
    expect(narrow!.get("f1")!.y).toBeLessThan(narrow!.get("f0")!.y - narrow!.get("f0")!.pictureHeight);
  });
});

describe("the room between core's controls", () => {
  const box = (left: number, top: number, width: number, height: number) => ({
    left,
    top,
    right: left + width,
    bottom: top + height,
  });
  const page = box(0, 0, 1366, 768);
  const [tools, hotbar, sidebar] = [box(16, 16, 72, 420), box(380, 700, 600, 52), box(1018, 0, 348, 768)];

  it("goes beside a tall control, and above a low one", () => {
    const players = box(16, 690, 200, 62);
    expect(freeRoom(page, [tools, hotbar, sidebar, players])).toEqual({ left: 88, top: 0, right: 1018, bottom: 690 });
  });

  it("goes beside a list of players once that is long", () => {
    const players = box(16, 520, 200, 232);
    expect(freeRoom(page, [tools, hotbar, sidebar, players])).toEqual({ left: 216, top: 0, right: 1018, bottom: 700 });
  });
});
