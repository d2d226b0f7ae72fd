// The party window: every character's HP and pools, and the GM's tools for those who are ticked.
import { refuseFirmly, type Reply } from "../../../referee/requests";
import { type GameId, GAMES } from "../../../rules/common/games";
import { moneyOf } from "../../../rules/common/receiving";
import { type MemberView, memberView } from "../../../view/party/member";
import { actorAt, type CoreKey, SYSTEM, t, viewer, world } from "../../core/system";
import { reported } from "../../net/requests";
import { loadBag } from "../../store/bags";
import { isAlly, partyOf, shownPartyOf } from "../../store/party";
import { actions, type Click } from "../shared/actions";
import { closest, supportKeyboard } from "../shared/dom";
import { isOpen } from "../shared/open";
import { drawAfterWrites } from "../shared/pacing";
import { template } from "../shared/templates";
import { openWindow, SenretsuWindow } from "../shared/window";
import { addAllies, setAlly } from "./allies";
import { membersOf } from "./calls";
import { callForRoll, changeHp, spendTogether, wrapUp } from "./tools";

interface PartySection {
  game: GameId;
  label: string;
  /** What the bag holds, in a few words. */
  bag: string;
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
      bag: async ({ game }) => (await import("../loot/bag")).openBag(game as GameId),
      shop: async ({ game }) => (await import("../loot/shop")).openShop(game as GameId),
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
    const shown = shownPartyOf(game);
    const actors = shown.filter(({ uuid }) => !this.unticked.has(uuid));
    const reply = actors.length > 0 ? await tool(game, actors) : reported(null, refuseFirmly("noTarget"));
    if (!reply?.ok) return;
    for (const { uuid } of shown) this.unticked.delete(uuid);
    if (isOpen(this)) await this.render();
  }

  private sectionOf(game: GameId): PartySection {
    const allies = partyOf(game).filter(isAlly);
    const members = membersOf(shownPartyOf(game)).map((member) => ({
      ...memberView(member, viewer()),
      ticked: !this.unticked.has(member.fighter.uuid),
      ally: allies.some(({ uuid }) => uuid === member.fighter.uuid),
      opens: actorAt(member.fighter.uuid)?.visible ?? false,
    }));
    const bag = loadBag(game);
    const held = { purse: t(`Bag.purse.${game}`), money: moneyOf(bag), kinds: Object.keys(bag.stock).length };
    return { game, label: t(`Game.${game}`), bag: t("Bag.summary", held), members };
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

const drawParty = (): void => void foundry.applications.instances.get(WINDOW_ID)?.render();
const redrawParty = (): void => drawAfterWrites(drawParty);

// This file is loaded when the window is first opened, so until then nobody pays for these hooks.
for (const hook of CHANGES_SHOWN) Hooks.on(hook, redrawParty);
for (const hook of ["createSetting", "updateSetting"] as const) {
  Hooks.on(hook, ({ key }: { key: string }) => {
    if (key === `${SYSTEM}.bags`) redrawParty();
  });
}

export const openParty = (): Promise<SenretsuWindow> => openWindow(WINDOW_ID, () => new SenretsuParty());
