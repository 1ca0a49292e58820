import { configWith } from "../support/game.ts";
import { guestTab, memoryStorage } from "../support/guest.ts";
import { describeBehaviour } from "./behaviour.ts";

let live = configWith();

describeBehaviour(() => ({
  async setConfig(config) {
    live = config;
  },
  async newPlayer() {
    const storage = memoryStorage();
    const openTab = () => {
      const tab = guestTab(storage, () => live);
      return { load: tab.load, send: (command: never) => tab.send(command).catch((refused) => refused) };
    };
    return [openTab(), openTab()];
  },
}));
