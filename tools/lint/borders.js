// The borders between the folders of src, and between the two games and everything else.
import { dirname, relative, resolve } from "node:path";

const RULES = ["rules"];
const PLAIN_DATA = [...RULES, "text", "referee", "view", "exchange"];
const CORE = [...PLAIN_DATA, "foundry/core"];
const STORE = [...CORE, "foundry/models", "foundry/dice", "foundry/store"];
const APPLICATIONS = [...STORE, "foundry/net", "foundry/roster", "foundry/applications", "stage", "replay", "styles"];

/** What each folder of src may import, besides itself. A new folder can import nothing until it is listed. */
const MAY_IMPORT = {
  rules: [],
  text: RULES,
  referee: RULES,
  view: [...RULES, "text", "referee"],
  exchange: [...RULES, "text"],
  stage: [...RULES, "text", "view"],
  replay: ["view", "stage"],
  "foundry/core": PLAIN_DATA,
  "foundry/models": CORE,
  "foundry/dice": CORE,
  "foundry/store": STORE,
  "foundry/net": STORE,
  "foundry/roster": STORE,
  "foundry/applications": APPLICATIONS,
  "foundry/api": APPLICATIONS,
  "foundry/hooks": APPLICATIONS,
  "foundry/documents": [...APPLICATIONS, "foundry/hooks"],
  "main.ts": [...APPLICATIONS, "foundry/api", "foundry/hooks", "foundry/documents"],
};

/** A path from the root of the repository, with forward slashes. */
const fromRoot = (path) => relative(resolve(import.meta.dirname, "../.."), path).replaceAll("\\", "/");

const folderOf = (path) => /^src\/((?:foundry\/)?[^/]+)/.exec(path)?.[1];

/** A game's home is a folder or a file that is named after it. */
const gameOf = (path) => /\/(d100|d6)(\/|\.ts$|$)/.exec(path)?.[1];

/** The one file of a folder that lists both games, in a `Record<GameId, …>`. */
const listsTheGames = (path) => path.endsWith("/games.ts") || path === "src/rules/index.ts";

/** Calls `check` with the path of each relative import, the dynamic ones too. */
function onImports(context, check) {
  const visit = ({ source, importKind }) => {
    if (!source?.value?.startsWith(".")) return;
    check(source, fromRoot(resolve(dirname(context.filename), source.value)), importKind === "type");
  };
  return {
    ImportDeclaration: visit,
    ImportExpression: visit,
    ExportNamedDeclaration: visit,
    ExportAllDeclaration: visit,
  };
}

export const layers = {
  create(context) {
    const own = folderOf(fromRoot(context.filename));
    const allowed = [own, ...(MAY_IMPORT[own] ?? [])];
    return onImports(context, (node, path, isTypeOnly) => {
      if (allowed.includes(folderOf(path))) return;
      // The exchange reads labels in both languages. Anyone else is handed a translator.
      if (path.startsWith("lang/") && (isTypeOnly || own === "exchange")) return;
      context.report({ node, message: `src/${own} may not import ${path}. See docs/architecture.md.` });
    });
  },
};

export const gameHomes = {
  create(context) {
    const file = fromRoot(context.filename);
    if (listsTheGames(file)) return {};
    const refuseForeign = (node, game) => {
      if (!game || game === gameOf(file)) return;
      context.report({ node, message: `Only the ${game} game's own files, and a games.ts, may name it.` });
    };
    const gameIn = (text) => /(?:^|\.)(d100|d6)(?:$|[A-Z.])/.exec(text)?.[1];
    return {
      ...onImports(context, (node, path) => refuseForeign(node, gameOf(path))),
      Literal: (node) => refuseForeign(node, gameIn(String(node.value))),
      TemplateElement: (node) => refuseForeign(node, gameIn(node.value.raw)),
      Identifier: (node) => refuseForeign(node, gameIn(node.name)),
    };
  },
};
