import type { Needs } from "@/lib/game/systems/growth/config.ts";
import type { moodLines } from "@/lib/i18n/growth/care.ts";

export type Mood = keyof typeof moodLines;

/** The most pressing need shows. */
export function moodOf({ hunger, happiness, fatigue }: Needs): Mood {
  if (fatigue >= 70) return "sleepy";
  if (hunger >= 70) return "hungry";
  if (happiness <= 30) return "lonely";
  return happiness >= 70 ? "cheerful" : "calm";
}

/** Each icon is a path on an 8x8 grid. */
export const MOOD_LOOKS: Record<Mood, { icon: string; color: string; motion: string }> = {
  cheerful: {
    icon: "M1 1h2v1h2V1h2v1h1v2H7v1H6v1H5v1H3V6H2V5H1V4H0V2h1z",
    color: "#e11d48",
    motion: "**:data-art:animate-bob",
  },
  calm: {
    icon: "M2 1h1v2H2zM5 1h1v2H5zM1 5h1v1h4V5h1v1H6v1H2V6H1z",
    color: "#146c2e",
    motion: "**:data-art:animate-breathe",
  },
  hungry: {
    icon: "M0 4h8v2H7v1H6v1H2V7H1V6H0zM2 0h1v3H2zM5 0h1v3H5z",
    color: "#8a5200",
    motion: "**:data-art:animate-rumble",
  },
  sleepy: {
    icon: "M1 1h6v2H6v1H5v1H4v1h3v1H1V5h1V4h1V3h1V2H1z",
    color: "#0058b8",
    motion: "**:data-art:animate-droop",
  },
  lonely: {
    icon: "M2 1h1v2H2zM5 1h1v2H5zM1 7V6h1V5h4v1h1v1H6V6H2v1z",
    color: "#646262",
    motion: "**:data-art:animate-droop",
  },
};
