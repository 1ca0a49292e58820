import flipGame from "./minigame-flip.json" with { type: "json" };
import heistGame from "./minigame-heist.json" with { type: "json" };
import jumperGame from "./minigame-jumper.json" with { type: "json" };
import rushGame from "./minigame-rush.json" with { type: "json" };
import shared from "./minigame-shared.json" with { type: "json" };
import slideGame from "./minigame-slide.json" with { type: "json" };
import slotGame from "./minigame-slot.json" with { type: "json" };
import sorceryGame from "./minigame-sorcery.json" with { type: "json" };
import tapGame from "./minigame-tap.json" with { type: "json" };

export const minigames = {
  ...shared,
  rushGame,
  heistGame,
  tapGame,
  slotGame,
  sorceryGame,
  flipGame,
  slideGame,
  jumperGame,
};
