// Starts the page.

import { render } from "preact";

import { App } from "./app";
import { engineModule } from "./engine/runner";
import { openStorage } from "./storage";
import { browserLanguage, LANGUAGES } from "./words";

const root = document.querySelector("#app") ?? document.body;

async function start(): Promise<void> {
  await Promise.all([openStorage().then(() => render(<App />, root)), engineModule()]);
}

start().catch((error: unknown) => {
  console.error(error);
  root.replaceWith(LANGUAGES[browserLanguage()].cannotStart);
});
