import { begun, type Walk } from "../walking.ts";

export default {
  battles: {
    practice: () => begun({ type: "practice.start", level: 1 }),
  },
} satisfies Walk;
