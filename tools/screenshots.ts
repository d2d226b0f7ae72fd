import { chromium, type Page } from "@playwright/test";
import { startTable } from "../practice/server/index";
import { ensureBrowser } from "./browser";
import { buildAll } from "./build/index";
import { PRACTICE_DIR, SYSTEM_DIR } from "./build/paths";

const image = (name: string): { path: string } => ({ path: `docs/images/${name}.png` });

/** The first fighter's attack on the strongest foe, with dice that make a critical chain. */
async function aim(page: Page, faces: number[][]): Promise<void> {
  await page.evaluate(`practice.dice.push(...${JSON.stringify(faces)})`);
  await page.locator("#combat .sr-offer.main").first().click();
  await page.locator("#combat .sr-chip.legal").first().waitFor();
}

async function openChatAndSheet(page: Page): Promise<void> {
  await page.locator("#sidebar-tabs [data-tab=chat]").click({ button: "right" });
  await page.evaluate(`(async () => {
    (await ui.chat.popout.render()).setPosition({ left: 780, top: 60 });
    (await game.actors.contents[0].sheet.render({ force: true })).setPosition({ left: 208, top: 60 });
  })()`);
  await page.locator(".sr-hp").waitFor();
}

async function shoot(page: Page, address: string, lang: string): Promise<void> {
  await page.goto(`${address}&lang=${lang}&world=pictures-${lang}`);
  await page.waitForFunction("window.game?.ready");
  // It would show between the windows.
  await page.addStyleTag({ content: "#board .hint { display: none }" });
  await aim(
    page,
    [60, 50, 40, 70, 24, 52].map((face) => [100, face]),
  );
  const orc = page.locator('#combat .sr-chip:has(img[src$="monster.svg"])');
  await orc.hover();
  await page.waitForTimeout(400);
  await page.locator("#combat").screenshot(image(`aiming.${lang}`));
  await orc.click();
  await page.locator(".sr-result .sr-dealt").waitFor();
  await page.mouse.move(0, 0);
  await page
    .locator(".sr-result")
    .first()
    .screenshot(image(`notice.${lang}`));
  await page.locator(".sr-result").first().waitFor({ state: "detached" });
  await openChatAndSheet(page);
  await page.mouse.move(0, 0);
  await page
    .locator("#chat-popout .chat-message")
    .last()
    .screenshot(image(`card.${lang}`));
  await page.locator(".senretsu-actor").screenshot(image(`sheet.${lang}`));
  if (lang === "ja") await page.screenshot(image("table"));
}

await buildAll();
const table = await startTable({ systemDir: SYSTEM_DIR, clientDir: PRACTICE_DIR, port: 0 });
const browser = await chromium.launch({ executablePath: ensureBrowser() });
try {
  for (const lang of ["ja", "en"]) {
    await shoot(
      await browser.newPage({ viewport: { width: 1440, height: 900 } }),
      `${table.url}?seat=gm&game=d100`,
      lang,
    );
  }
} finally {
  await browser.close();
  await table.close();
}
