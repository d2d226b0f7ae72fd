import type { Locator } from "@playwright/test";
import type { Seat, Session } from "./session";

/** As people type: mostly a small number, and sometimes full-width, signed or no number at all. */
const TYPED = ["1", "2", "3", "5", "6", "９", "12", "30", "-2", "abc"];
/** A form comes back after bad input, and a confirmation can follow it. */
const MOST_DIALOGS = 6;

const dialogOf = ({ page }: Seat) => page.locator("dialog[open]").last();

export async function typeInto(session: Session, seat: Seat, input: Locator, text: string): Promise<void> {
  session.note(seat, `types ${text}`);
  await input.click();
  await seat.page.keyboard.press("ControlOrMeta+a");
  await seat.page.keyboard.type(text);
}

async function change(session: Session, seat: Seat, field: Locator): Promise<void> {
  const { type, options } = await field.evaluate((element: any) => ({
    type: element.type as string,
    options: [...(element.options ?? [])].map(({ label }) => label as string),
  }));
  if (type === "checkbox") await session.click(seat, field);
  else if (type === "text") await typeInto(session, seat, field, session.pick(TYPED));
  else if (options.length > 0) {
    const label = session.pick(options);
    session.note(seat, `chooses ${label}`);
    await field.selectOption({ label });
  }
}

/** The first field is the one that matters in most forms. */
async function fillIn(session: Session, seat: Seat): Promise<void> {
  const fields = await dialogOf(seat).locator("[data-field]").all();
  if (fields.length === 0) return;
  if (session.chance(0.7)) await change(session, seat, fields[0]);
  if (session.chance(0.4)) await change(session, seat, session.pick(fields));
}

/** Fills in, confirms or dismisses whatever the seat is asked, until it is asked nothing. */
export async function answerDialogs(session: Session, seat: Seat): Promise<void> {
  const dialog = dialogOf(seat);
  for (let shown = 0; (await dialog.count()) > 0; shown++) {
    if (shown === 2 * MOST_DIALOGS) throw new Error("A dialog cannot be closed");
    if (shown >= MOST_DIALOGS || session.chance(0.08)) {
      session.dismissals++;
      await session.click(seat, dialog.locator("[data-action=close]"));
    } else {
      await fillIn(session, seat);
      await session.click(seat, dialog.locator(".form-footer button").first());
    }
  }
}

/** A click with the dialogs that it opens. False if nothing matches. */
export async function clickThrough(session: Session, seat: Seat, candidates: Locator): Promise<boolean> {
  if (!(await session.click(seat, candidates))) return false;
  await answerDialogs(session, seat);
  return true;
}
