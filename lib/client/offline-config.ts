import { defaultContent } from "../content/index.ts";
import type { PublicConfig } from "../contract/game.ts";
import { readConfig } from "../game/play/config.ts";

/** Version 0 stands for the config that shipped with the game. */
export function offlineConfig(copy: string | null): PublicConfig {
  try {
    const { version, ...content } = JSON.parse(copy ?? "");
    return { version, ...readConfig(content, defaultContent) };
  } catch {
    return { version: 0, ...readConfig(defaultContent) };
  }
}
