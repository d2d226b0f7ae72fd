// Whether an application is on screen.

interface Application {
  readonly state: number;
  readonly element: HTMLElement | null | undefined;
}

/** Core's `rendered` is false during every redraw, and a redraw of ours can wait for a whole press or drag. */
export const isOpen = (app: Application | null | undefined): boolean => Boolean(app && app.state > 0 && app.element);
