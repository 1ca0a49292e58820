import type { Localized } from "../../game/kernel/locale.ts";

/** `speaker` is a card's id. A line without one is the narrator's. */
export type Line = Localized & { speaker?: number };

export type SceneName = "opening" | "closing";
export type Scenes = Record<SceneName, Line[]>;
