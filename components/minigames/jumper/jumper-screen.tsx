"use client";

import { jumper } from "@/lib/game/minigames/jumper/rules.ts";
import { replayedScreen } from "../replayed-screen.tsx";

export const JumperScreen = replayedScreen({ id: "jumper", simulation: jumper, pace: "live", Board: () => null });
