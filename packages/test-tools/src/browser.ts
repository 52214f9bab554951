import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { findProgram } from "./programs.ts";

/** A page of the system's Chromium, headless and offline, that closes with the test. */
export async function openBrowserPage(options: BrowserContextOptions = {}): Promise<Page> {
  const browser = await chromium.launch({ executablePath: findProgram("chromium") });
  onTestFinished(() => browser.close());
  return browser.newPage({ offline: true, ...options });
}
