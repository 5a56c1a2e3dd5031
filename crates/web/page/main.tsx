// Starts the page.

import { render } from "preact";

import { App } from "./app";
import { ChoicesContext } from "./choices";
import type { Choices } from "./engine/protocol";
import { Runner, toRequest } from "./engine/runner";
import { openStorage } from "./storage";
import { browserLanguage, LANGUAGES } from "./words";

async function start(root: Element): Promise<void> {
  const runner = new Runner();
  const [reply] = await Promise.all([runner.run<Choices>(toRequest("choices", {}, {})), openStorage()]);
  runner.close();
  if ("refusal" in reply) throw new Error(reply.refusal.kind);
  render(
    <ChoicesContext.Provider value={reply.result}>
      <App />
    </ChoicesContext.Provider>,
    root,
  );
}

const root = document.querySelector("#app") ?? document.body;
start(root).catch((error: unknown) => {
  console.error(error);
  render(<p class="notice">{LANGUAGES[browserLanguage()].cannotStart}</p>, root);
});
