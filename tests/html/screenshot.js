// Makes docs/timeline.png: `npm run --prefix tests/html screenshot`, after a build.
import { fileURLToPath } from "node:url";
import { launch, show } from "./browser.js";

/** @param {string} path */
const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const browser = await launch();
const page = await browser.newPage({
  viewport: { width: 1280, height: 680 },
  deviceScaleFactor: 1.5,
});
await show(page, here("fixtures/game"), "run", "main.ow");
await page.locator("#hierarchy .row", { hasText: "GameManager" }).last().click();
await page.locator("#inspector .event", { hasText: "moves" }).click();
await page.mouse.move(0, 0);
await page.screenshot({ path: here("../../docs/timeline.png") });
await browser.close();
