// Hands this seat's results and banners to the battlefield's show, each once and in their order.
import { type Cue, Player } from "../../../stage/show/player";
import { say } from "../../../stage/show/speech";
import { bannerOf, type Progress, progressOf } from "../../../view/battlefield/banners";
import { inBackground, viewer } from "../../core/system";
import type { LoadedFight } from "../../store/fights";
import { ledgerJsonOf } from "../../store/ledgers";
import { diceStopped } from "../cards/dice-stopped";
import { watchCards } from "./show-cards";

export interface ShowHost {
  /** The battlefield's element. */
  root(): HTMLElement | null;
  /** The uuid of the Combat that is on show. */
  fightId(): string | null;
  /** The user's switch. Results are said in words even while it is off. */
  isOn(): boolean;
  /** Resolves once the battlefield shows what is being written. */
  drawn(): Promise<unknown>;
}

/** A seat has one battlefield, and so one show. */
let player: Player | null = null;
let noted: { fightId: string; progress: Progress } | null = null;
/** The last cue that has been announced. One that waits for dice holds up those behind it. */
let lastCue: Promise<unknown> = Promise.resolve();

function layerOf(host: ShowHost): HTMLElement | null {
  if (!host.isOn() || document.hidden) return null;
  return host.root()?.querySelector<HTMLElement>(".sr-show") ?? null;
}

function announce(host: ShowHost, cue: Cue, ready?: Promise<unknown>): void {
  if (document.hidden) return;
  const fightId = host.fightId();
  const isDue = (): boolean => !document.hidden && host.fightId() === fightId && (cue.isDue?.() ?? true);
  const announced = Promise.allSettled([lastCue, ready]).then(() => {
    if (!player || !isDue()) return;
    const region = host.root()?.querySelector(".sr-said");
    if (region) say(region, "beat" in cue ? cue.beat.words : cue.banner.words);
    player.add({ ...cue, isDue });
  });
  lastCue = announced;
  inBackground(announced);
}

/** Gives the function that stops watching. */
export function watchResults(host: ShowHost): () => void {
  const own = new Player(() => layerOf(host));
  player = own;
  const stopCards = watchCards(
    () => host.fightId(),
    ({ message, isNew, ...cue }) => announce(host, cue, Promise.all([diceStopped(message, isNew), host.drawn()])),
  );
  // A hidden tab holds its animations, which would be old by the time it is looked at.
  const cut = (): void => own.stop();
  document.addEventListener("visibilitychange", cut);
  return () => {
    stopCards();
    document.removeEventListener("visibilitychange", cut);
    cut();
    if (player !== own) return;
    player = null;
    noted = null;
  };
}

/** Call it after every redraw. It announces what has changed since the last call. */
export function noteFight(host: ShowHost, loaded: LoadedFight | null): void {
  if (!host.isOn()) player?.stop();
  if (loaded?.fightId !== noted?.fightId) noted = null;
  if (!loaded) return;
  const { fightId, fight } = loaded;
  // HP is written before its card, so a victory would come before the blow. The commit's last write redraws again.
  if (noted && ledgerJsonOf(fightId).commit) return;
  const banner = noted && bannerOf(noted.progress, fight, viewer());
  noted = { fightId, progress: progressOf(fight) };
  if (banner) announce(host, { banner });
}
