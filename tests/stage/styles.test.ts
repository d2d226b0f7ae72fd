import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const COMPOSITED = ["opacity", "rotate", "scale", "transform", "translate"];
const FOLDER = "src/styles/battlefield";

const sheets = readdirSync(FOLDER, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".css"));
const css = [...sheets.map((name) => `${FOLDER}/${name}`), "src/styles/log/watch.css"]
  .map((path) => readFileSync(path, "utf8"))
  .join("\n");

const captured = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map((match) => match[1]!);

/** A transition that names no property first, and so has them all, gives its time instead. */
function moved(styles: string): string[] {
  const transitions = captured(styles, /\btransition(?:-property|-duration)?:([^;]+);/g)
    .flatMap((list) => list.replace(/\([^)]*\)/g, "").split(","))
    .map((each) => each.trim().split(/\s/)[0]!);
  const keyframes = captured(styles, /@keyframes[^{]+\{((?:[^{}]*\{[^}]*\})*)/g).flatMap((frames) =>
    captured(frames, /([\w-]+):/g),
  );
  return [...transitions, ...keyframes].filter((name) => name !== "none" && name !== "animation-timing-function");
}

test("the battlefield's styles move only what the compositor can", () => {
  expect(moved(css)).toEqual(expect.arrayContaining(["translate", "opacity"]));
  expect(moved(css).filter((name) => !COMPOSITED.includes(name))).toEqual([]);
  expect(css).not.toContain("animation-composition");
});

test("the check sees each way to move something else", () => {
  const styles = `
    a { transition: scale 1s cubic-bezier(0, 0, 1, 1), filter 1s; }
    b { transition: 1s; }
    @keyframes glow { from { opacity: 0; } to { --light: red; } }
    i { color: red; }`;
  expect(moved(styles)).toEqual(["scale", "filter", "1s", "opacity", "--light"]);
});
