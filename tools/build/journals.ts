import { readFileSync } from "node:fs";
import { Marked, type Token, type Tokens } from "marked";
import { entriesOf, idOf, type PackDocument, stats, uuidOf } from "./pack-documents";

export interface Page {
  name: string;
  html: string;
  rules: string[];
}

/** A rule is a `###` heading that starts with its id. */
const ruleOf = (token: Token): string | undefined =>
  token.type === "heading" ? /^[ABC]\d+\b/.exec((token as Tokens.Heading).text)?.[0] : undefined;

/** The installed system has no docs/, so images are left out and relative links become their text. */
const markdown = new Marked({
  renderer: {
    image: () => "",
    html: ({ text }) => text.replaceAll(/<img\b[^>]*>/g, ""),
    link(link) {
      return /^https?:/.test(link.href) ? false : this.parser.parseInline(link.tokens);
    },
    heading(heading) {
      const rule = ruleOf(heading);
      const id = rule ? ` id="rule-${rule.toLowerCase()}"` : "";
      // The page's own name is its first level.
      const tag = `h${Math.max(2, heading.depth - 1)}`;
      return `<${tag}${id}>${this.parser.parseInline(heading.tokens)}</${tag}>\n`;
    },
  },
});

/** One page for each `##` section. The text under the `#` title, if there is any, is the first. */
export function pagesOf(text: string): { title: string; pages: Page[] } {
  const sections: { name: string; tokens: Token[] }[] = [];
  for (const token of markdown.lexer(text)) {
    const heading = token.type === "heading" ? (token as Tokens.Heading) : null;
    if (heading && heading.depth <= 2) sections.push({ name: heading.text.replaceAll(/[`*]/g, ""), tokens: [] });
    else sections.at(-1)?.tokens.push(token);
  }
  const pages = sections.map(({ name, tokens }) => ({
    name,
    html: markdown
      .parser(tokens)
      .replaceAll(/<p>\s*<\/p>/g, "")
      .trim(),
    rules: tokens.flatMap((token) => ruleOf(token) ?? []),
  }));
  return { title: sections[0]?.name ?? "", pages: pages.filter(({ html }) => html) };
}

const HTML_FORMAT = 1;

const readDoc = (file: string, language: string): string => readFileSync(`docs/${file}.${language}.md`, "utf8");

/** A page's id comes from its place. Where pages have moved since a release, this has the place that each one had. */
const RELEASED_PLACES: Record<string, number[] | undefined> = { "guide-player": [1, 2, 3, 4, 0, 5] };

function journal(file: string, text: string, marks: object = {}): PackDocument {
  const { title, pages } = pagesOf(text);
  if (pages.length === 0) throw new Error(`${file} has no text under a heading.`);
  const [_id, _stats] = [idOf("journal", file), stats()];
  const embedded = pages.map(({ name, html, rules }, index) => {
    const id = idOf("journal", file, rules[0] ?? String(RELEASED_PLACES[file]?.[index] ?? index));
    return {
      _id: id,
      _key: `!journal.pages!${_id}.${id}`,
      name,
      type: "text",
      sort: (index + 1) * 1000,
      _stats,
      title: { show: true, level: 1 },
      text: { content: html, format: HTML_FORMAT },
      flags: { senretsu: { rules } },
    };
  });
  return { _id, _key: `!journal!${_id}`, name: title, pages: embedded, flags: { senretsu: marks }, _stats };
}

export const rulesDocuments = (game: string, language: string): PackDocument[] => [
  journal(`rules-${game}`, readDoc(`rules-${game}`, language)),
  journal("talents", readDoc("talents", language), { house: true }),
];

/** The other pages that a GM needs at the table. Their English files have no language in their names. */
const TOPICS = ["boss", "between-fights", "odds", "rehearsal", "settings", "import", "characters", "loot", "log"];

/** The link to the other language's page has no place in a compendium of one language. */
const readTopic = (file: string, language: string): string =>
  language === "en" ? readFileSync(`docs/${file}.md`, "utf8").replace(/^\[日本語\].*$/m, "") : readDoc(file, language);

export const guideDocuments = (language: string): PackDocument[] => [
  ...["gm", "player"].map((reader) => journal(`guide-${reader}`, readDoc(`guide-${reader}`, language), { reader })),
  ...TOPICS.map((file) => journal(file, readTopic(file, language))),
];

/** Its source writes a link as `@UUID[items/silverSword]`: one of the game's sources, and a key of it. */
export function scenarioJournal(game: string, language: string): PackDocument {
  const path = `packs/scenarios/${game}.${language}.md`;
  const text = readFileSync(path, "utf8").replaceAll(/@UUID\[(\w+)\/(\w+)\]/g, (_, kind: string, key: string) => {
    if (!(key in entriesOf(game, kind, language))) throw new Error(`${path}: there is no "${kind}/${key}".`);
    return `@UUID[${uuidOf(game, kind, key, language)}]`;
  });
  return journal(`scenario-${game}`, text, { scenario: game });
}
