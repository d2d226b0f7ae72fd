// Documents to and from the JSON files of Foundry's "Export Data" and "Import Data".
import { asData, asList, type Data, isPlain } from "../../shared/objects";
import { childrenOf } from "../../shared/store";
import { requestWrite } from "../core/connection";
import { i18n, t } from "../core/i18n";
import { host, session } from "../core/session";
import { saveDataToFile } from "../core/utils";
import type { Document } from "./document";

/** What belongs to a document's place in this world, and not to its content. */
const KEPT_ON_IMPORT = ["_id", "_stats", "folder", "sort", "ownership"];

/** Foundry refuses data from a newer build than its own, so a file claims the oldest that the system runs on. */
function stamp(type: string, source: Data): void {
  const { compatibility, id, version } = host.manifest;
  const stats = asData(source._stats);
  const coreVersion = compatibility?.minimum ?? stats.coreVersion;
  source._stats = { ...stats, coreVersion, systemId: id, systemVersion: version };
  for (const [childType, field] of childrenOf(type)) for (const child of asList(source[field])) stamp(childType, child);
}

export function exportDocument(document: Document): void {
  const { documentName, name, id, uuid } = document;
  const data = document.toCompendium();
  stamp(documentName, data);
  const stats = asData(data._stats);
  const { coreVersion, systemId, systemVersion } = stats;
  stats.exportSource = { worldId: session.world, uuid, coreVersion, systemId, systemVersion };
  const slug = name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
  saveDataToFile(JSON.stringify(data, null, 2), "text/json", `fvtt-${documentName}-${slug}-${id}.json`);
}

function parse(json: string): Data {
  let data: unknown;
  try {
    data = JSON.parse(json);
  } catch {
    throw new Error(t("notExport"));
  }
  if (!isPlain(data) || typeof data.name !== "string") throw new Error(t("notExport"));
  return data;
}

/** Foundry gives every effect a start time. The table models no durations. */
function dropDurations(source: Data): void {
  for (const effect of asList(source.effects)) delete effect.duration;
  asList(source.items).forEach(dropDurations);
}

/** Replaces all of the document's content in one write, or throws and changes nothing. */
export async function importDocument(document: Document, json: string): Promise<void> {
  const { documentName, _source } = document;
  const data = parse(json);
  if (data.type !== _source.type) {
    const key = `TYPES.${documentName}.${String(data.type)}`;
    throw new Error(i18n.has(key) ? i18n.format("PRACTICE.otherType", { type: i18n.localize(key) }) : t("notExport"));
  }
  dropDurations(data);
  const imported = new (document.constructor as typeof Document)(data);
  imported.validate();
  const content = Object.entries(imported.toObject()).filter(([key]) => !KEPT_ON_IMPORT.includes(key));
  const replaced = content.filter(([, value]) => typeof value === "object").map(([key, value]) => [`==${key}`, value]);
  // The plain keys change nothing more, but tell the hooks what has changed.
  const changes = Object.fromEntries([...replaced, ...content]) as Data;
  const write = { action: "update" as const, type: documentName, parent: null, options: { recursive: false } };
  await requestWrite({ ...write, data: [{ ...changes, _id: document.id }] });
}
