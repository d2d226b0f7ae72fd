import type { Page } from "@playwright/test";

// A seed gives the same moves only if each move is chosen from screens that have stopped changing.

declare const game: any, practice: any, traffic: any;

/** Far more than the longest chain of writes needs. */
const MOST_ROUNDS = 2000;

/** Runs in the page. Counts what the seat sends and draws, and listens for the other seats' echoes. */
function countTraffic(): void {
  const counts = { sent: 0, writes: 0, unanswered: 0, drawn: 0, heard: new Map<string, number>(), onEcho: () => {} };
  Object.assign(window, { traffic: counts });
  const noteAnswer = ({ data }: MessageEvent) => void (JSON.parse(data).request && counts.unanswered--);
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text: string) {
    const { kind, payload } = JSON.parse(text);
    if (!payload?.echo) counts.sent++;
    if (kind === "write" || kind === "batch") {
      counts.writes++;
      counts.unanswered++;
      this.addEventListener("message", noteAnswer);
    }
    send.call(this, text);
  };
  new MutationObserver(() => counts.drawn++).observe(document.body, { childList: true, subtree: true });
  game.socket.on("system.senretsu", ({ echo }: any, sender: string) => {
    if (echo) counts.heard.set(sender, echo);
    counts.onEcho();
  });
}

/** Runs in the page. The server keeps order, so another seat's echo arrives after all that it sent before. */
async function exchangeEchoes([round, others]: number[]) {
  game.socket.emit("system.senretsu", { echo: round });
  await new Promise<void>((resolve) => {
    traffic.onEcho = () => [...traffic.heard.values()].filter((echo) => echo === round).length === others && resolve();
    traffic.onEcho();
  });
  // A seat that is alone hears no echo, and so waits for its own writes.
  do await new Promise((resolve) => setTimeout(resolve));
  while (others === 0 && traffic.unanswered > 0);
  return { activity: traffic.sent + traffic.drawn, effects: traffic.writes + practice.notifications.length };
}

/** Tells when nothing is on its way between the seats, without a fixed wait. */
export class Quiet {
  private round = 0;
  private downloadsBegun = 0;
  private readonly downloads = new Map<object, Page>();
  /** Writes and notifications so far, as of the last wait. */
  effects = 0;

  constructor(private readonly pages: Page[]) {
    for (const page of pages) {
      page.on("request", (request) => {
        this.downloadsBegun++;
        this.downloads.set(request, page);
      });
      page.on("requestfinished", (request) => this.downloads.delete(request));
      page.on("requestfailed", (request) => this.downloads.delete(request));
    }
  }

  /** Once for each load of a page. */
  async watch(page: Page): Promise<void> {
    for (const [request, owner] of this.downloads) if (owner === page) this.downloads.delete(request);
    await page.evaluate(countTraffic);
  }

  /** A write is answered within one round of echoes, and whatever follows from the answer shows in the next. */
  async reached(): Promise<void> {
    let [earlier, stillRounds] = ["", 0];
    for (let rounds = 0; stillRounds < 2; rounds++) {
      if (rounds === MOST_ROUNDS) throw new Error("The seats never stop writing or drawing");
      const echo = [++this.round, this.pages.length - 1];
      const counts = await Promise.all(this.pages.map((page) => page.evaluate(exchangeEchoes, echo)));
      const now = JSON.stringify([counts, this.downloadsBegun, this.downloads.size]);
      stillRounds = now === earlier && this.downloads.size === 0 ? stillRounds + 1 : 0;
      earlier = now;
      this.effects = counts.reduce((total, { effects }) => total + effects, 0);
    }
  }
}
