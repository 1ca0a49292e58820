// Written by `npm run lists` from components/modes/*/suggestion.ts.
import { coachSuggestion } from "../modes/coach/suggestion.ts";
import { storySuggestion } from "../modes/story/suggestion.ts";
import { puzzleSuggestion } from "../modes/puzzle/suggestion.ts";
import { raidSuggestion } from "../modes/raid/suggestion.ts";
import { towerSuggestion } from "../modes/tower/suggestion.ts";

export const SUGGESTIONS = [
  coachSuggestion,
  storySuggestion,
  puzzleSuggestion,
  raidSuggestion,
  towerSuggestion,
] as const;
