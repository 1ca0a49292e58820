import type { StoryCode } from "../game/story/codes.ts";
import type { Messages } from "./translate.ts";

export const storyRefusals = {} satisfies Messages<StoryCode>;
