import { chromium, type Page } from "@playwright/test";
import { startTable } from "../practice/server/index";
import { ensureBrowser } from "./browser";
import { buildAll } from "./build/index";
import { PRACTICE_DIR, SYSTEM_DIR } from "./build/paths";

const image = (name: string): { path: string } => ({ path: `docs/images/${name}.png` });

/** They make a critical chain. */
const FACES = [60, 50, 40, 70, 24, 52].map((face) => [100, face]);
/** Just after the blow has landed. */
const MOMENT_MS = 1100;

/** Holds the next result still, at its best moment. */
const FREEZE = `new MutationObserver(() => {
  for (const animation of document.getAnimations()) {
    animation.pause();
    animation.currentTime = ${MOMENT_MS};
  }
}).observe(document.querySelector(".sr-show"), { childList: true })`;

/** The first fighter's attack on the strongest foe. */
async function shootBattlefield(page: Page, lang: string): Promise<void> {
  const battlefield = page.locator("#senretsu-battlefield");
  const orc = battlefield.locator(".sr-figure", { hasText: "30/30" });
  await battlefield.locator(".sr-command").first().click();
  await orc.hover();
  await page.waitForTimeout(3000);
  await battlefield.screenshot({ path: `docs/images/aiming.${lang}.jpg`, quality: 88 });
  await page.evaluate(`practice.dice.push(...${JSON.stringify(FACES)}); ${FREEZE}`);
  await orc.click();
  await page.locator(".sr-show-number").waitFor({ state: "attached" });
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1500);
  if (lang === "ja") await page.screenshot(image("table"));
  const card = page.locator("#chat .chat-message").last();
  await card.screenshot(image(`card.${lang}`));
}

/** The next fighter's attack, for a user who has neither the battlefield nor the chat in view. */
async function shootNotice(page: Page, lang: string): Promise<void> {
  await page.evaluate('game.settings.set("senretsu", "battlefield", "off")');
  await page.locator("#sidebar-tabs [data-tab=combat]").click();
  await page.evaluate(`practice.dice.push(...${JSON.stringify([70, 20, 36, 41].map((face) => [100, face]))})`);
  await page.locator("#combat .sr-offer.main").first().click();
  await page.locator("#combat .sr-chip.legal", { hasText: "14/14" }).click();
  await page.locator(".sr-result .sr-dealt").waitFor();
  await page.mouse.move(0, 0);
  const notice = page.locator(".sr-result").first();
  await notice.screenshot(image(`notice.${lang}`));
  await notice.waitFor({ state: "detached" });
}

async function shoot(page: Page, address: string, lang: string): Promise<void> {
  await page.goto(`${address}&lang=${lang}&world=pictures-${lang}`);
  await page.waitForFunction("window.game?.ready");
  await shootBattlefield(page, lang);
  await shootNotice(page, lang);
  await page.evaluate("game.actors.contents[0].sheet.render({ force: true }).then(Boolean)");
  await page.locator(".senretsu-actor").screenshot(image(`sheet.${lang}`));
}

await buildAll();
const table = await startTable({ systemDir: SYSTEM_DIR, clientDir: PRACTICE_DIR, port: 0 });
const browser = await chromium.launch({ executablePath: ensureBrowser() });
try {
  for (const lang of ["ja", "en"]) {
    await shoot(
      await browser.newPage({ viewport: { width: 1440, height: 860 } }),
      `${table.url}?seat=gm&game=d100&theme=dark`,
      lang,
    );
  }
} finally {
  await browser.close();
  await table.close();
}
