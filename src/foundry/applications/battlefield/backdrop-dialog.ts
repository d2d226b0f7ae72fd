// The window in which a GM chooses the backdrop of a fight. Each choice is stored, and so seen, at once.
import { notify, SYSTEM, t, world } from "../../core/system";
import { savedEncounter } from "../../models/encounters";
import { backdropOf, shownBackdrop } from "../../store/backdrops";
import { actions } from "../shared/actions";
import { template } from "../shared/templates";
import { openWindow } from "../shared/window";
import { backdropChoices, type BackdropChoices, choosePicture } from "../sheets/picture-forms";
import { saveValue } from "../sheets/writes";
import { DocumentWindow } from "./document-window";

interface BackdropContext {
  backdrops: BackdropChoices;
  /** The name of the saved encounter that could keep this backdrop. */
  savedName?: string;
}

const DIALOG = template<BackdropContext>("battlefield/backdrop-dialog");

/** The file picker can stay open for longer than the fight lasts. */
async function setBackdrop(combat: Combat.Implementation, path: string): Promise<void> {
  if (world().combats.has(combat.id ?? "")) await combat.setFlag(SYSTEM, "backdrop", path);
}

/** The world's saved encounter that the fight was started from, if that has another backdrop. */
function sourceWithOtherBackdrop(combat: Combat.Implementation): Item.Implementation | undefined {
  const source = world().items.find(({ uuid }) => uuid === combat.flags[SYSTEM]?.source);
  const saved = savedEncounter(source?.system);
  return saved && shownBackdrop(saved.backdrop) !== backdropOf(combat) ? source : undefined;
}

class SenretsuBackdrop extends DocumentWindow<Combat.Implementation> {
  static override DEFAULT_OPTIONS = {
    position: { width: 480 },
    actions: actions<SenretsuBackdrop>({
      choosePicture(data) {
        return choosePicture(data, (path) => setBackdrop(this.subject, path));
      },
      async keepBackdrop() {
        const source = sourceWithOtherBackdrop(this.subject);
        if (source && (await saveValue(source, "backdrop", backdropOf(this.subject))))
          notify("info", t("Backdrop.kept", { name: source.name }));
        await this.render();
      },
    }),
  };

  protected override draw(): Promise<string> {
    const combat = this.subject;
    const savedName = sourceWithOtherBackdrop(combat)?.name;
    return DIALOG.render({ backdrops: backdropChoices(backdropOf(combat)), savedName });
  }
}

/** Resolves once the window is open. */
export async function chooseBackdrop(combat: Combat.Implementation): Promise<void> {
  if (!world().user.isGM) return notify("warn", t("Reason.gmOnly"));
  const id = `${SYSTEM}-backdrop-${combat.id}`;
  await openWindow(id, () => new SenretsuBackdrop(combat, id, t("Backdrop.title")));
}
