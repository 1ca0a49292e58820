"use client";

import { sorcery } from "@/lib/game/minigames/sorcery/rules.ts";
import { replayedScreen } from "../replayed-screen.tsx";

export const SorceryScreen = replayedScreen({ id: "sorcery", simulation: sorcery, pace: "turns", Board: () => null });
