import { begun, board, MORE, type Walk, won } from "../walking.ts";

const ranked = () => begun({ type: "battle.start" });

export default {
  battles: {
    ranked,
  },
  pages: {
    async "/review"({ page, open, check }) {
      await open(await won(await ranked()));
      await check("review", board(page), MORE);
    },
  },
} satisfies Walk;
