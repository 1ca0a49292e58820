import type { StoryProblem } from "../game/story/codes.ts";
import type { Messages } from "./translate.ts";

export const storyFieldNames = {} satisfies Messages;

export const storyProblems = {} satisfies Messages<StoryProblem>;
