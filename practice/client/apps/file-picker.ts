import { asData } from "../../shared/objects";
import { h } from "../core/dom";
import { violation } from "../core/guard";
import { t } from "../core/i18n";
import { currentUser } from "../documents/registry";
import { DialogV2 } from "./dialog";

/** Blank if it is dismissed. */
export async function askImagePath(value: unknown): Promise<string> {
  const content = h("div", {}, h("input", { type: "text", name: "path", value, "aria-label": t("imagePath") }));
  const { path } = asData(await DialogV2.input({ window: { title: "PRACTICE.imagePath" }, content }));
  return path ? String(path) : "";
}

interface FilePickerOptions {
  type?: string;
  current?: string;
  callback?(path: string): unknown;
}

/** A thin double: it asks for a path. */
export class FilePicker {
  static get implementation(): typeof FilePicker {
    return FilePicker;
  }

  readonly #options: FilePickerOptions;

  constructor(options: FilePickerOptions = {}) {
    if (options.type !== "image") violation("a FilePicker of any type but image is not implemented");
    this.#options = options;
  }

  /** Resolves once the picker is open, and not when something is picked. */
  async browse(): Promise<this> {
    if (!currentUser().can("FILES_BROWSE")) violation("a user without FILES_BROWSE opened a FilePicker");
    void askImagePath(this.#options.current).then((path) => path && this.#options.callback?.(path));
    return this;
  }
}
