import { refuseFirmly, type Reply } from "../../referee/requests";
import { type GameId, GAMES } from "../../rules/common/fight";
import { memberView } from "../../view/party";
import { partyOf } from "../party";
import { actorAt, renderTemplate, SYSTEM, t, viewer, world } from "../system";
import { reported } from "../table/requests";
import { type Clicks, closest, onClicks, supportKeyboard } from "./dom";
import { isOpen } from "./open";
import { call, changeHp, membersOf, wrapUp } from "./party-tools";
import { openWindow, SenretsuWindow } from "./window";

const WINDOW_ID = `${SYSTEM}-party`;

const shownOf = (game: GameId): Actor.Implementation[] =>
  partyOf(game).filter(({ hasPlayerOwner, visible }) => hasPlayerOwner || visible);

type Tool = (game: GameId, actors: Actor.Implementation[]) => Promise<Reply | null>;

class SenretsuParty extends SenretsuWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "SENRETSU.Party.title" },
    position: { width: 500, top: 60, left: 240 },
  };

  /** By uuid. Everyone starts ticked, newcomers too. */
  private readonly unticked = new Set<string>();

  /** The ticks are for one use. Left as they are, those of a trap would cost the others their reward. */
  private withTicked(tool: Tool): Clicks[string] {
    return async (data) => {
      const game = data.game as GameId;
      const shown = shownOf(game);
      const actors = shown.filter(({ uuid }) => !this.unticked.has(uuid));
      const reply = actors.length > 0 ? await tool(game, actors) : reported(null, refuseFirmly("noTarget"));
      if (!reply?.ok) return;
      for (const { uuid } of shown) this.unticked.delete(uuid);
      if (isOpen(this)) await this.render();
    };
  }

  protected override draw(): Promise<string> {
    const parties = GAMES.map((game) => ({
      game,
      label: t(`Game.${game}`),
      members: membersOf(shownOf(game)).map((member) => ({
        ...memberView(member, viewer()),
        ticked: !this.unticked.has(member.fighter.uuid),
        opens: actorAt(member.fighter.uuid)?.visible,
      })),
    })).filter(({ members }) => members.length > 0);
    return renderTemplate("party", { parties, mixed: parties.length > 1, isGM: world().user.isGM });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    supportKeyboard(this.element);
    this.element.addEventListener("change", (event) => {
      const box = closest(event, "[data-tick]") as HTMLInputElement | null;
      if (box) this.unticked[box.checked ? "delete" : "add"](box.dataset.tick ?? "");
    });
    onClicks(this.element, {
      call: this.withTicked(call),
      damage: this.withTicked((game, actors) => changeHp("damage", game, actors)),
      heal: this.withTicked((game, actors) => changeHp("heal", game, actors)),
      wrapUp: this.withTicked(wrapUp),
      sheet: ({ uuid = "" }) => actorAt(uuid)?.sheet?.render(true),
    });
  }
}

const redraw = (): void => void foundry.applications.instances.get(WINDOW_ID)?.render();
for (const hook of [
  "createActor",
  "updateActor",
  "deleteActor",
  "createActiveEffect",
  "deleteActiveEffect",
  "updateCombat",
  "deleteCombat",
  "deleteCombatant",
] as const)
  Hooks.on(hook, redraw);

export const openParty = (): Promise<SenretsuWindow> => openWindow(WINDOW_ID, () => new SenretsuParty());
