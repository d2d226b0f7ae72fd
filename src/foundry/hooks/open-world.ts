// What a tab does once, as the world opens.
import { welcome } from "../applications/welcome/welcome";
import { migrate } from "../core/migration";
import { asWriter, claimWriting } from "../net/writer";
import { watchForDamage } from "./damaged-data";
import { clearAway, finishOpenCards } from "./open-cards";

export async function openWorld(): Promise<void> {
  await migrate();
  watchForDamage();
  await claimWriting();
  asWriter(clearAway);
  asWriter(finishOpenCards);
  asWriter(welcome);
}
