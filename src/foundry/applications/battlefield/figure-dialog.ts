// The window in which an owner edits a figure from the battlefield. Each change is stored, and so seen, at once.
import { inBackground, notify, SYSTEM, t } from "../../core/system";
import { actions } from "../shared/actions";
import { closest, valueOfInput } from "../shared/dom";
import { template } from "../shared/templates";
import { openWindow } from "../shared/window";
import { figureForm, type FigureForm, savePicture } from "../sheets/picture-forms";
import { saveField } from "../sheets/writes";
import { DocumentWindow } from "./document-window";

const DIALOG = template<{ figure: FigureForm }>("battlefield/figure-dialog");

class SenretsuFigure extends DocumentWindow<Actor.Implementation> {
  static override DEFAULT_OPTIONS = {
    position: { width: 440 },
    actions: actions<SenretsuFigure>({
      choosePicture(data) {
        return savePicture(this.subject, data);
      },
    }),
  };

  protected override draw(): Promise<string> {
    return DIALOG.render({ figure: figureForm(this.subject) });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", (event) => {
      const input = closest(event, "[data-field]");
      if (input) inBackground(saveField(this.subject, input, valueOfInput(input)));
    });
  }
}

/** Resolves once the window is open. */
export async function editFigure(actor: Actor.Implementation): Promise<void> {
  if (!actor.isOwner) return notify("warn", t("Figure.notOwner"));
  const id = `${SYSTEM}-figure-${actor.uuid.replaceAll(".", "-")}`;
  await openWindow(id, () => new SenretsuFigure(actor, id, t("Figure.titleFor", { name: actor.name })));
}
