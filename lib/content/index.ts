import banners from "./banners.json" with { type: "json" };
import battle from "./battle.json" with { type: "json" };
import cards from "./cards.json" with { type: "json" };
import economy from "./economy.json" with { type: "json" };
import packs from "./packs.json" with { type: "json" };

/** The config of a new installation, and of a guest who has never reached the server. Read it with `readConfig`. */
export const defaultContent: unknown = { format: 1, cards, packs, banners, battle, economy };
