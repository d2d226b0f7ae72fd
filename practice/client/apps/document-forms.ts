// The small forms behind a document's context menu.
import { asData, type Data } from "../../shared/objects";
import { CONST } from "../core/config";
import { h, select } from "../core/dom";
import { i18n, t } from "../core/i18n";
import type { Document } from "../documents/document";
import { actors, users } from "../documents/registry";
import type { User } from "../documents/simple";
import { DialogV2 } from "./dialog";

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const LEVEL_NAMES = ["NONE", "LIMITED", "OBSERVER", "OWNER"] as const;

const row = (label: string, control: HTMLElement): HTMLElement =>
  h("label", { class: "form-group" }, h("span", { class: "label" }, label), control);

const titled = (key: Parameters<typeof t>[0], { name }: Document): Data => ({ title: `${t(key)}: ${name}` });

export async function editOwnership(document: Document): Promise<void> {
  const ownership = asData(document._source.ownership);
  const levels = LEVEL_NAMES.map((name): [string, string] => [String(LEVELS[name]), t(`level_${name}`)]);
  const content = h(
    "div",
    {},
    row(t("allPlayers"), select({ name: "default" }, levels, ownership.default)),
    ...users.players.map(({ id, name }) =>
      row(name, select({ name: id }, [["", t("level_INHERIT")], ...levels], ownership[id] ?? "")),
    ),
  );
  const chosen = await DialogV2.input({ window: titled("ownership", document), content });
  if (!chosen) return;
  const others = Object.entries(ownership).filter(([id]) => !(id in asData(chosen)));
  const set = Object.entries(asData(chosen)).flatMap(([id, level]) => (level === "" ? [] : [[id, Number(level)]]));
  await document.update({ ownership: Object.fromEntries([...others, ...set]) }, { recursive: false });
}

export async function askImport(document: Document): Promise<void> {
  const content = h(
    "div",
    {},
    h("p", {}, i18n.format("PRACTICE.importQuestion", { name: document.name })),
    row(t("file"), h("input", { type: "file", name: "data", accept: ".json" })),
  );
  const callback = (_event: Event, button: HTMLButtonElement): unknown =>
    button.form?.querySelector("input")?.files?.[0];
  const ok = { label: "PRACTICE.import", callback };
  const file = await DialogV2.prompt({ window: titled("importData", document), content, ok });
  if (file instanceof File) await document.importFromJSON(await file.text());
  else if (file) throw new Error(t("noFile"));
}

/** The character whom a user speaks as. */
export async function chooseCharacter(user: User): Promise<void> {
  const owned = actors.filter((actor) => actor.testUserPermission(user, "OBSERVER"));
  const choices = owned.map(({ id, name }): [string, string] => [id, name]);
  const control = select({ name: "character" }, [["", t("level_NONE")], ...choices], user.character?.id);
  const content = h("div", {}, row(t("character"), control));
  const chosen = await DialogV2.input({ window: titled("character", user), content });
  if (chosen) await user.update({ character: asData(chosen).character || null });
}
