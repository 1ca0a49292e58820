import type { ReactNode } from "react";
import { Sound } from "@/components/audio/sound.tsx";
import { GameFrame } from "@/components/shell/game-frame.tsx";

export default function GameLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <GameFrame>{children}</GameFrame>
      <Sound />
    </>
  );
}
