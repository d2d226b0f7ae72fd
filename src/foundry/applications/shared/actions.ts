// What a click does. An application lists its buttons in `DEFAULT_OPTIONS.actions`, as any in Foundry does.
import { inBackground } from "../../core/system";

/** `this` is the application, and `data` is the button's `dataset`. */
export type Click<App> = (this: App, data: DOMStringMap, button: HTMLElement) => unknown;

type CoreAction<App> = (this: App, event: MouseEvent, target: HTMLElement) => void;

/** For a button on which each click of a quick series counts. A failure is told to the user. */
export function everyClick<App>(work: Click<App>): CoreAction<App> {
  return function (event, button) {
    event.preventDefault();
    inBackground(Promise.resolve(work.call(this, button.dataset, button)));
  };
}

/**
 * For `DEFAULT_OPTIONS.actions`, by the `data-action` of each button.
 * The second click of a double click is dropped: by then another fighter's button can be in the same spot.
 */
export function actions<App>(clicks: Record<string, Click<App>>): Record<string, CoreAction<App>> {
  const firstClickOnly = (work: Click<App>): CoreAction<App> =>
    function (event, button) {
      if (event.detail <= 1) everyClick(work).call(this, event, button);
    };
  return Object.fromEntries(Object.entries(clicks).map(([name, work]) => [name, firstClickOnly(work)]));
}

/** For `_onClickAction`, where core sends a click that has no action, and by default ignores it. */
export function reportUnknownAction({ dataset }: HTMLElement): void {
  console.error(`Senretsu has no action "${dataset.action ?? dataset.do}".`);
}
