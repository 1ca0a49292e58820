"use client";

import { slide } from "@/lib/game/minigames/slide/rules.ts";
import { replayedScreen } from "../replayed-screen.tsx";

export const SlideScreen = replayedScreen({ id: "slide", simulation: slide, pace: "turns", Board: () => null });
