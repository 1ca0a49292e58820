"use client";

import { heist } from "@/lib/game/minigames/heist/rules.ts";
import { replayedScreen } from "../replayed-screen.tsx";

export const HeistScreen = replayedScreen({ id: "heist", simulation: heist, pace: "turns", Board: () => null });
