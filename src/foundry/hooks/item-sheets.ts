// An open trigger editor lists the world's monsters and conditions, which change without its item.
import { isOpen } from "../applications/shared/open";
import { oncePerBurst } from "../core/bursts";
import { SYSTEM } from "../core/system";
import { isCopy } from "../store/copies";

export const redrawItemSheets = oncePerBurst(() => {
  for (const app of foundry.applications.instances.values()) {
    if (isOpen(app) && app.options.classes.includes(`${SYSTEM}-item`)) void app.render();
  }
});

export function registerItemSheetRedraws(): void {
  for (const hook of ["createActor", "deleteActor"] as const) {
    Hooks.on(hook, (actor: Actor.Implementation, { render }: { render?: boolean }) => {
      if (!isCopy(actor) && render !== false) redrawItemSheets();
    });
  }
  Hooks.on("updateActor", (_actor, changed) => {
    if (changed.name) redrawItemSheets();
  });
}
