// Fields of a document, as templates/shared/field.hbs draws them.
import { specAt } from "../../../rules/common/field-paths";
import { elementsField } from "../../../view/element-input";
import { type Field, type FieldView, fieldView } from "../../../view/forms";
import { t } from "../../core/system";
import { declarationOf } from "../../models/declared";
import { gameOf } from "../../models/subtypes";
import { elementsInUse } from "../triggers/in-use";
import type { SheetDocument } from "./core-sheet";
import { inputFor, rowViews } from "./fields";
import { ownInput } from "./item-inputs";
import { under } from "./layout";

function inputAt(document: SheetDocument, path: string): Field {
  const own = document instanceof Item ? ownInput(document, path) : null;
  if (own) return own;
  const input = inputFor(document, path);
  const spec = specAt(declarationOf(document).fields, path);
  const isElements = spec?.kind === "text" && spec.holds === "elements";
  return isElements ? elementsField(t, input, elementsInUse([gameOf(document)])) : input;
}

/** `paths` are under `system`. */
export const inputViews = (document: SheetDocument, paths: readonly string[]): FieldView[] =>
  paths.map((path) => fieldView(inputAt(document, path)));

export interface ListRowView {
  /** The `data-row` that finds it again. */
  drawn: string;
  inputs: FieldView[];
}

export function listRowViews(document: SheetDocument, list: string, columns: readonly string[]): ListRowView[] {
  return rowViews(document, list).map(({ index, drawn }) => ({
    drawn,
    inputs: inputViews(document, under(`${list}.${index}`, columns)),
  }));
}
