import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Models } from "./models";
import { readManifest, readSource } from "./paths";

export type PackDocument = Record<string, unknown> & { _id: string; _key: string };

interface Entry {
  type: string;
  name: string;
  icon: string;
  notes?: string;
  sample?: boolean;
  starter?: boolean;
  items?: string[];
  system?: {
    triggers?: { monster?: string }[];
    monsters?: { monster: string }[];
    drops?: { item?: string; name?: string }[];
  };
}

/** The values of core's TOKEN_DISPOSITIONS and TOKEN_DISPLAY_MODES: friendly and always, hostile and owner. */
const CHARACTER_TOKEN = { actorLink: true, disposition: 1, displayBars: 50 };
const MONSTER_TOKEN = { actorLink: false, disposition: -1, displayBars: 40 };

/** Stable between builds, so that links into the packs keep working. */
export const idOf = (...keys: string[]): string =>
  createHash("sha256").update(keys.join("/")).digest("hex").slice(0, 16);

/** `kind` is that of the source: `fighters`, `items` or `scenario`. Both games' scenarios share a pack. */
export function uuidOf(game: string, kind: string, key: string, language: string): string {
  const pack = kind === "scenario" ? "scenario-items" : `${game}-${kind}`;
  return `Compendium.senretsu.${pack}-${language}.${kind === "fighters" ? "Actor" : "Item"}.${idOf(game, kind, key)}`;
}

/** Replaces every `{ja, en}` with its text in one language. */
export function inLanguage(value: unknown, language: string): unknown {
  if (Array.isArray(value)) return value.map((each) => inLanguage(each, language));
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value);
  if (!("ja" in value || "en" in value))
    return Object.fromEntries(entries.map(([key, each]) => [key, inLanguage(each, language)]));
  if (!(language in value)) throw new Error(`No "${language}" text in ${JSON.stringify(value)}`);
  return Reflect.get(value, language);
}

/** A newer `coreVersion` than the running one would fail to load, and none at all is taken for very old data. */
export function stats(): object {
  const { id, version, compatibility } = readManifest();
  return { coreVersion: compatibility.minimum, systemId: id, systemVersion: version };
}

function sampleNote(language: string): string {
  const { SENRETSU } = JSON.parse(readFileSync(`lang/${language}.json`, "utf8")) as {
    SENRETSU: { Common: { sample: string } };
  };
  return SENRETSU.Common.sample;
}

const readEntries = (game: string, kind: string, language: string): Record<string, Entry> =>
  inLanguage(readSource(`${game}-${kind}`), language) as Record<string, Entry>;

/** A source's entries in one language, with each key of a monster or of a dropped item turned into its uuid and name. */
export function entriesOf(game: string, kind: string, language: string): Record<string, Entry> {
  const linked = { fighters: readEntries(game, "fighters", language), items: readEntries(game, "items", language) };
  function linkTo(key: string, among: keyof typeof linked = "fighters"): { uuid: string; name: string } {
    const name = linked[among][key]?.name;
    if (!name) throw new Error(`packs/${game}-${kind}.yaml: there is no "${key}" among the ${among}.`);
    return { uuid: uuidOf(game, among, key, language), name };
  }
  const entries = readEntries(game, kind, language);
  for (const { system } of Object.values(entries)) {
    for (const trigger of system?.triggers ?? []) {
      const link = trigger.monster && linkTo(trigger.monster);
      if (link) Object.assign(trigger, { monster: link.uuid, monsterName: link.name });
    }
    const rows = system?.monsters?.map(({ monster, ...row }) => ({ ...row, ...linkTo(monster), id: idOf(monster) }));
    if (rows) Object.assign(system ?? {}, { monsters: rows });
    const drops = system?.drops?.map(({ item, ...row }, index) => ({
      ...row,
      ...(item && linkTo(item, "items")),
      id: idOf("drop", String(index)),
    }));
    if (drops) Object.assign(system ?? {}, { drops });
  }
  return entries;
}

export function packDocuments(models: Models, game: string, kind: string, language: string): PackDocument[] {
  const read = (name: string): Record<string, Entry> => entriesOf(game, name, language);
  const [items, _stats, sample] = [read("items"), stats(), sampleNote(language)];

  function document(
    name: keyof Models,
    entry: Entry | undefined,
    key: string,
    index: number,
  ): { name: string; img: string } & Record<string, unknown> {
    const Model = entry && models[name][entry.type];
    if (!entry || !Model) throw new Error(`packs/${game}-${kind}.yaml: "${key}" is no ${name} of a known type.`);
    const notes =
      (entry.notes ? `<p>${entry.notes}</p>` : "") + (entry.sample ? `<p class="sr-sample">${sample}</p>` : "");
    const system = new Model({ ...structuredClone(entry.system), notes }).toObject();
    const img = `systems/senretsu/icons/${entry.icon}.svg`;
    return { name: entry.name, type: entry.type, img, system, sort: (index + 1) * 1000, effects: [], _stats };
  }

  if (kind !== "fighters") {
    return Object.entries(read(kind)).map(([key, entry], index) => {
      const _id = idOf(game, kind, key);
      return { ...document("Item", entry, key, index), _id, _key: `!items!${_id}` };
    });
  }
  return Object.entries(read(kind)).map(([key, entry], index) => {
    const _id = idOf(game, kind, key);
    const actor = document("Actor", entry, key, index);
    const pc = entry.type.endsWith("Character");
    const owned = (entry.items ?? []).map((item, i) => {
      const id = idOf(game, "items", item);
      return { ...document("Item", items[item], item, i), _id: id, _key: `!actors.items!${_id}.${id}` };
    });
    const prototypeToken = {
      ...(pc ? CHARACTER_TOKEN : MONSTER_TOKEN),
      name: actor.name,
      texture: { src: actor.img },
      bar1: { attribute: "hp" },
    };
    const flags = entry.starter ? { senretsu: { starter: true } } : {};
    return { ...actor, _id, _key: `!actors!${_id}`, items: owned, prototypeToken, flags };
  });
}
