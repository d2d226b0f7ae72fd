// The self-check's encounter, and how it is played.
import type { Reply, Request, SentRequest } from "../../../referee/requests";
import type { ActionInput } from "../../../rules";
import type { GameId } from "../../../rules/common/games";
import { reasonText } from "../../../view/viewer";
import { viewer } from "../../core/system";
import { send } from "../../net/socket";
import { encounterFight } from "../../store/fights";
import { required } from "./expect";
import type { Duellists } from "./fixtures";
import type { GameScript } from "./game-script";
import { SCRIPTS } from "./games";

export const hpOf = (actor: Actor.Implementation): number =>
  Number(foundry.utils.getProperty(actor, "system.hp.value"));

/** It sends what the buttons send, but with no dialog and with cards for this user alone. */
export class CheckEncounter {
  constructor(
    readonly game: GameId,
    readonly combat: Combat.Implementation,
    readonly duellists: Duellists,
  ) {}

  get script(): GameScript {
    return SCRIPTS[this.game];
  }

  fighterOf({ uuid }: Actor.Implementation): string {
    return required("Combatant", this.combat.combatants.find(({ actor }) => actor?.uuid === uuid)?.id);
  }

  address(id = foundry.utils.randomID()): { id: string; fightId: string } {
    return { id, fightId: this.combat.uuid };
  }

  requestFor(action: ActionInput, id?: string): Request {
    return { kind: "act", ...this.address(id), game: this.game, action, mode: "self" };
  }

  expectAccepted(reply: Reply): void {
    if (!reply.ok) throw new Error(reasonText(viewer(), encounterFight(this.combat), reply.reason));
  }

  async ask(request: SentRequest): Promise<void> {
    this.expectAccepted(await send(request));
  }

  act(action: ActionInput, id?: string): Promise<void> {
    return this.ask(this.requestFor(action, id));
  }
}
