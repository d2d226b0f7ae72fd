// The window in which a player reads what has been revealed of a monster.
import "../../../styles/lore/lore.css";
import { findFighter } from "../../../rules/common/fight";
import { type LoreView, loreView } from "../../../view/lore/facts";
import { type CoreKey, SYSTEM, viewer } from "../../core/system";
import { template } from "../shared/templates";
import { onRedraw } from "../shared/redraws";
import { openWindow, SenretsuWindow } from "../shared/window";
import { viewedFight } from "../tracker/viewed";

const LORE = template<{ lore: LoreView | null }>("lore/lore");

const WINDOW_ID = `${SYSTEM}-lore`;

/** The id of the fighter that was clicked last. */
let shown = "";

class SenretsuLore extends SenretsuWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "SENRETSU.Title.reveal" satisfies CoreKey },
    position: { width: 380, top: 80 },
  };

  protected override draw(): Promise<string> {
    const fight = viewedFight()?.fight;
    const fighter = fight && findFighter(fight, shown);
    return LORE.render({ lore: fight && fighter ? loreView(fight, fighter, viewer()) : null });
  }
}

onRedraw(() => void foundry.applications.instances.get(WINDOW_ID)?.render());

export function openLore(fighter: string): Promise<SenretsuWindow> {
  shown = fighter;
  return openWindow(WINDOW_ID, () => new SenretsuLore());
}
