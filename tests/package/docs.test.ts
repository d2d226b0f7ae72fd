import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { filesUnder } from "./source-types";

const captured = (page: string, pattern: RegExp) =>
  [...readFileSync(page, "utf8").matchAll(pattern)].map((match) => match[1]!);

it.each(["README.md", "CONTRIBUTING.md", ...filesUnder("docs", ".md")])("%s links only to files that exist", (page) => {
  const links = captured(page, /\]\((?!https?:|#)([^)#]+)/g);
  expect(links.filter((link) => !existsSync(join(dirname(page), link)))).toEqual([]);
});

it("docs/architecture.md names only files that exist", () => {
  const paths = captured("docs/architecture.md", /`([\w-]+\/[\w/-]*(?:\.\w+)?)`/g);
  expect(paths.length).toBeGreaterThan(30);
  expect(paths.filter((path) => !["", "src/", "src/foundry/"].some((root) => existsSync(root + path)))).toEqual([]);
});
