import type { Reply, Request, SentRequest } from "../../referee/requests";
import type { GameId } from "../../rules/common/fight";
import { reasonText } from "../../view/viewer";
import { viewer } from "../system";
import { encounterFight } from "../table/fights";
import { send } from "../table/socket";
import type { Cast } from "./documents";
import { required } from "./expect";

export const hpOf = (actor: Actor.Implementation): number =>
  Number(foundry.utils.getProperty(actor, "system.hp.value"));

/** The self-check's encounter. It sends what the buttons send, but with no dialog and with cards for this user alone. */
export class CheckEncounter {
  constructor(
    readonly game: GameId,
    readonly combat: Combat.Implementation,
    readonly cast: Cast,
  ) {}

  fighterOf({ uuid }: Actor.Implementation): string {
    return required("Combatant", this.combat.combatants.find(({ actor }) => actor?.uuid === uuid)?.id);
  }

  address(id = foundry.utils.randomID()): { id: string; place: string } {
    return { id, place: this.combat.uuid };
  }

  requestFor(action: object, id?: string): Request {
    return { kind: "act", ...this.address(id), game: this.game, action, mode: "self" };
  }

  expectAccepted(reply: Reply): void {
    if (!reply.ok) throw new Error(reasonText(viewer(), encounterFight(this.combat), reply.reason));
  }

  async ask(request: SentRequest): Promise<void> {
    this.expectAccepted(await send(request));
  }

  act(action: object, id?: string): Promise<void> {
    return this.ask(this.requestFor(action, id));
  }
}
