import { chromium } from "@playwright/test";

/** One card and one line of chat, repeated. The copies stay in the page, so only the export is timed. */
const MEASURE = `(async () => {
  // With the card that began the fight, the page has every step to watch too.
  const opening = game.messages.filter(({ type }) => type === "card");
  await game.senretsu.damage(game.combat.combatants.contents[0], 1);
  const card = game.messages.contents.at(-1);
  const chat = await ChatMessage.create({ content: "<p>One line<br>and <b>another</b></p>" });
  // Both sizes export 10,000 messages in all, so that each pays for its own garbage.
  const meanTime = async (length) => {
    const value = Array.from({ length }, (_, i) => opening[i] ?? (i % 2 ? card : chat));
    Object.defineProperty(game.messages, "contents", { value, configurable: true });
    const runs = 10000 / length;
    const start = performance.now();
    for (let run = 0; run < runs; run++) {
      const html = await game.senretsu.exportLog({ format: "html" });
      if (html.split("<article ").length !== length + 1) throw new Error("The log lacks messages");
      if (!html.includes("data-watch")) throw new Error("The log has no fight to watch");
    }
    return (performance.now() - start) / runs;
  };
  const ratios = [];
  for (let round = 0; round < 8; round++) ratios.push((await meanTime(10000)) / (await meanTime(1000)));
  return ratios.slice(1).sort((a, b) => a - b)[3];
})()`;

/** How many times as long 10,000 messages take to export as 1,000, on the practice table running at `address`. */
export async function logRatio(address: string, executablePath?: string): Promise<number> {
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    await page.goto(`${address}?seat=gm&game=d100&sample=1&standin=0&world=${crypto.randomUUID()}`);
    await page.waitForFunction("window.game?.ready");
    return await page.evaluate<number>(MEASURE);
  } finally {
    await browser.close();
  }
}
