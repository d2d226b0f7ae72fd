// The base of our own windows, and the settings menus that open them.
import { type CoreKey, inBackground, SYSTEM, world } from "../../core/system";
import { reportUnknownAction } from "./actions";
import { isOurs, keepView, selectNumbers } from "./dom";
import { htmlOrFailure } from "./failure";
import { released, watchPresses } from "./presses";

const { ApplicationV2 } = foundry.applications.api;

/** An application of ours, on which a button without a handler is an error. */
export abstract class SenretsuApplication extends ApplicationV2 {
  protected override _onClickAction(
    event: PointerEvent,
    target: foundry.applications.api.ApplicationV2.ActionTarget,
  ): void {
    if (isOurs(target)) reportUnknownAction(target);
    else super._onClickAction(event, target);
  }
}

/** A window of ours that is drawn from one template. Core merges each subclass's `DEFAULT_OPTIONS` into these. */
export abstract class SenretsuWindow extends SenretsuApplication {
  static override DEFAULT_OPTIONS: object = { classes: ["senretsu-dialog"] };

  protected abstract draw(): Promise<string>;

  protected override async _renderHTML(): Promise<string> {
    const html = await htmlOrFailure(() => this.draw());
    await released(this.element);
    return html;
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    watchPresses(this.element);
    selectNumbers(this.element);
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    const restoreView = keepView(content);
    content.innerHTML = html;
    restoreView();
  }
}

/** Brings the window with this id to the front, or else opens a new one. */
export function openWindow<W extends SenretsuWindow>(id: string, make: () => W): Promise<W> {
  const open = foundry.applications.instances.get(id) as W | undefined;
  return (open ?? make()).render({ force: true });
}

/** The parts of the language file that have a `title`, an `open` and a `hint`. */
type MenuStrings = "Conditions" | "Log" | "SelfCheck";

interface Menu {
  strings: MenuStrings;
  icon: string;
  restricted: boolean;
  open(): Promise<unknown>;
}

/** A settings menu must be an application. This one only calls `open`, so a screen's code can wait until it is used. */
export function registerMenu(key: string, { strings, icon, restricted, open }: Menu): void {
  class SenretsuMenu extends ApplicationV2 {
    override render(): Promise<this> {
      inBackground(open());
      return Promise.resolve(this);
    }
  }
  world().settings.registerMenu(SYSTEM, key, {
    name: `SENRETSU.${strings}.title` satisfies CoreKey,
    label: `SENRETSU.${strings}.open` satisfies CoreKey,
    hint: `SENRETSU.${strings}.hint` satisfies CoreKey,
    icon: `fa-solid fa-${icon}`,
    type: SenretsuMenu,
    restricted,
  });
}
