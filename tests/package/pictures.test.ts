import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { pathBounds } from "../../tools/build/path-bounds";
import { readSource } from "../../tools/build/paths";

const built = (folder: string) => readdirSync(`dist/senretsu/${folder}`).sort();
const textOf = (path: string) => readFileSync(`dist/senretsu/${path}`, "utf8");

describe("the bounds of a path", () => {
  it.each([
    ["lines after a move", "m10 10 20 0 0 30z", [10, 10, 30, 40]],
    ["a move that starts from a closed shape", "M10 10h20v20zm-5-5H0V2", [0, 2, 30, 30]],
    ["numbers without separators", "M0 0l1.5.5-3-2e1", [-1.5, -19.5, 1.5, 0.5]],
    ["a curve, and not its handles", "M0 0c0 40 40 40 40 0", [0, 0, 40, 30]],
    ["a smooth curve", "M0 0c0 40 40 40 40 0s40-40 40 0", [0, -30, 80, 30]],
    ["quadratic curves", "M0 0q20 40 40 0t40 0", [0, -20, 80, 20]],
    ["a clockwise arc", "M0 0a10 10 0 0 1 20 0", [0, -10, 20, 0]],
    ["an arc the other way, with its flags run together", "M0 0a10 10 0 0020 0", [0, 0, 20, 10]],
    ["a large arc", "M10 0a10 10 0 1 1-10 10", [0, 0, 20, 20]],
    ["a tilted arc whose radii are too short", "M0 0a2 1 90 0 1 0 40", [0, 0, 10, 40]],
  ])("follow %s", (_name, path, edges) => {
    const { left, top, right, bottom } = pathBounds(path);
    expect([left, top, right, bottom]).toEqual(edges.map((edge) => expect.closeTo(edge, 1)));
  });

  it("are refused for a path that stops short", () => {
    expect(() => pathBounds("M0 0l5")).toThrow("lacks a number");
  });
});

it("builds a figure without a tile for every icon", () => {
  expect(built("figures")).toEqual(built("icons"));
  for (const name of built("figures")) expect(textOf(`figures/${name}`), name).not.toMatch(/<rect|NaN|Infinity/);
});

it("has a figure that was drawn for it for every sample fighter", () => {
  const fighters = ["d100", "d6"].flatMap((game) => Object.values<any>(readSource(`${game}-fighters`) as object));
  const drawn = Object.keys(readSource("figures") as object);
  expect(fighters.length).toBeGreaterThan(20);
  expect(fighters.map(({ icon }) => icon).filter((icon) => !drawn.includes(icon))).toEqual([]);
});

it("ships a backdrop for each name, which is small and cheap to paint", () => {
  const { ours } = JSON.parse(readFileSync("lang/en.json", "utf8")).SENRETSU.Backdrop;
  expect(built("backdrops")).toEqual(
    Object.keys(ours)
      .map((name) => `${name}.svg`)
      .sort(),
  );
  for (const name of built("backdrops")) {
    const svg = textOf(`backdrops/${name}`);
    expect(svg.length, name).toBeLessThan(25_000);
    expect(svg, name).not.toMatch(/<(filter|mask|image|animate)/);
  }
});
