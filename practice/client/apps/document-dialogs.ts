import { asData } from "../../shared/objects";
import { subtypesOf } from "../core/config";
import { h, select } from "../core/dom";
import { i18n, t } from "../core/i18n";
import { documentUI } from "../documents/operations";
import { DialogV2 } from "./dialog";
import { askImport } from "./document-forms";
import { makeSheet } from "./sheets";

const ask = (title: string, question: string): Promise<unknown> =>
  DialogV2.confirm({ window: { title }, content: h("div", {}, h("p", {}, question)) });

export function installDocumentDialogs(): void {
  documentUI.makeSheet = makeSheet;
  documentUI.confirmEndCombat = () => ask("PRACTICE.endCombat", t("endCombatQuestion"));
  documentUI.importDialog = askImport;
  documentUI.deleteDialog = async (document) =>
    (await ask("PRACTICE.delete", i18n.format("PRACTICE.deleteQuestion", { name: document.name }))) &&
    document.delete();
  documentUI.createDialog = async (cls, data, operation, { types }, renderOptions) => {
    const offered = subtypesOf(cls.documentName).filter((type) => types?.includes(type) ?? true);
    const label = (type: unknown): string => i18n.localize(`TYPES.${cls.documentName}.${String(type)}`);
    const content = h(
      "div",
      {},
      h(
        "label",
        { class: "form-group" },
        t("name"),
        h("input", { type: "text", name: "name", value: data.name, autofocus: true }),
      ),
      h(
        "label",
        { class: "form-group" },
        t("type"),
        select(
          { name: "type" },
          offered.map((type) => [type, label(type)]),
          data.type,
        ),
      ),
    );
    const { name, type } = asData(
      await DialogV2.input({ window: { title: "PRACTICE.create" }, content, ok: { label: "PRACTICE.create" } }),
    );
    if (!type) return null;
    const created = await cls.create({ ...data, type, name: String(name).trim() || label(type) }, operation);
    if (operation.renderSheet !== false && !Array.isArray(created))
      void created?.sheet?.render({ ...renderOptions, force: true });
    return created;
  };
}
