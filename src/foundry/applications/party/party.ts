// The party window: every character's HP and pools, and the GM's tools for those who are ticked.
import { refuseFirmly, type Reply } from "../../../referee/requests";
import { type GameId, GAMES } from "../../../rules/common/games";
import { type MemberView, memberView } from "../../../view/party/member";
import { actorAt, type CoreKey, SYSTEM, t, viewer, world } from "../../core/system";
import { reported } from "../../net/requests";
import { isAlly, partyOf } from "../../store/party";
import { actions, type Click } from "../shared/actions";
import { closest, supportKeyboard } from "../shared/dom";
import { isOpen } from "../shared/open";
import { template } from "../shared/templates";
import { openWindow, SenretsuWindow } from "../shared/window";
import { addAllies, setAlly } from "./allies";
import { membersOf } from "./calls";
import { callForRoll, changeHp, spendTogether, wrapUp } from "./tools";

interface PartySection {
  game: GameId;
  label: string;
  /** `opens` is whether the user may open the character's sheet. */
  members: (MemberView & { ticked: boolean; opens: boolean; ally: boolean })[];
}

interface PartyContext {
  parties: PartySection[];
  /** Whether the world has characters of both games. */
  mixed: boolean;
  isGM: boolean;
}

const PARTY = template<PartyContext>("party/party");

const WINDOW_ID = `${SYSTEM}-party`;

const shownOf = (game: GameId): Actor.Implementation[] =>
  partyOf(game).filter((actor) => actor.hasPlayerOwner || actor.visible || isAlly(actor));

type Tool = (game: GameId, actors: Actor.Implementation[]) => Promise<Reply | null>;

const onTicked = (tool: Tool): Click<SenretsuParty> =>
  function ({ game }) {
    return this.useTool(tool, game as GameId);
  };

class SenretsuParty extends SenretsuWindow {
  static override DEFAULT_OPTIONS = {
    id: WINDOW_ID,
    window: { title: "SENRETSU.Party.title" satisfies CoreKey },
    position: { width: 500, top: 60, left: 240 },
    actions: actions({
      call: onTicked(callForRoll),
      damage: onTicked((game, actors) => changeHp("damage", game, actors)),
      heal: onTicked((game, actors) => changeHp("heal", game, actors)),
      spend: onTicked(spendTogether),
      wrapUp: onTicked(wrapUp),
      addAlly: addAllies,
      async dismissAlly({ uuid = "" }) {
        const actor = actorAt(uuid);
        if (actor) await setAlly(actor, false);
      },
      sheet: ({ uuid = "" }) => actorAt(uuid)?.sheet?.render(true),
    }),
  };

  /** By uuid. Everyone starts ticked, newcomers too. */
  private readonly unticked = new Set<string>();

  /** The ticks are for one use. Left as they are, those of a trap would cost the others their reward. */
  async useTool(tool: Tool, game: GameId): Promise<void> {
    const shown = shownOf(game);
    const actors = shown.filter(({ uuid }) => !this.unticked.has(uuid));
    const reply = actors.length > 0 ? await tool(game, actors) : reported(null, refuseFirmly("noTarget"));
    if (!reply?.ok) return;
    for (const { uuid } of shown) this.unticked.delete(uuid);
    if (isOpen(this)) await this.render();
  }

  private sectionOf(game: GameId): PartySection {
    const allies = partyOf(game).filter(isAlly);
    const members = membersOf(shownOf(game)).map((member) => ({
      ...memberView(member, viewer()),
      ticked: !this.unticked.has(member.fighter.uuid),
      ally: allies.some(({ uuid }) => uuid === member.fighter.uuid),
      opens: actorAt(member.fighter.uuid)?.visible ?? false,
    }));
    return { game, label: t(`Game.${game}`), members };
  }

  protected override draw(): Promise<string> {
    const parties = GAMES.map((game) => this.sectionOf(game)).filter(({ members }) => members.length > 0);
    return PARTY.render({ parties, mixed: parties.length > 1, isGM: world().user.isGM });
  }

  private noteTick(event: Event): void {
    const box = closest(event, "[data-tick]") as HTMLInputElement | null;
    if (!box?.dataset.tick) return;
    if (box.checked) this.unticked.delete(box.dataset.tick);
    else this.unticked.add(box.dataset.tick);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    supportKeyboard(this.element);
    this.element.addEventListener("change", (event) => this.noteTick(event));
  }
}

const CHANGES_SHOWN = [
  "createActor",
  "updateActor",
  "deleteActor",
  "createActiveEffect",
  "deleteActiveEffect",
  "updateCombat",
  "deleteCombat",
  "deleteCombatant",
] as const;

// This file is loaded when the window is first opened, so until then nobody pays for these hooks.
for (const hook of CHANGES_SHOWN) Hooks.on(hook, () => void foundry.applications.instances.get(WINDOW_ID)?.render());

export const openParty = (): Promise<SenretsuWindow> => openWindow(WINDOW_ID, () => new SenretsuParty());
