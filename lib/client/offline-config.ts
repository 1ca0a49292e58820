import { defaultContent } from "../content/index.ts";
import { readConfig } from "../game/config.ts";
import type { PublicConfig } from "../server/contract/game.ts";

/** Version 0 stands for the config that shipped with the game. */
export function offlineConfig(copy: string | null): PublicConfig {
  try {
    const { version, ...content } = JSON.parse(copy ?? "");
    return { version, ...readConfig(content, defaultContent) };
  } catch {
    return { version: 0, ...readConfig(defaultContent) };
  }
}
