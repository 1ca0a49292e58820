import { decodeBase64 } from "hono/utils/encode";
import * as z from "zod/mini";
import { pictureHash } from "../../game/systems/cards/config.ts";
import { Problem } from "../http/problem.ts";
import { route } from "../http/route.ts";
import { readPicture, storePicture } from "../liveops/pictures.ts";

export const pictureRoutes = [
  route({
    method: "post",
    path: "/admin/pictures",
    summary: "Store a card's picture: a PNG of at most 256 pixels a side",
    access: "edit",
    body: z.object({ png: z.base64() }),
    maxKilobytes: 400,
    answer: z.object({ hash: pictureHash }),
    handle: async ({ body, inTransaction }) => ({
      hash: await inTransaction((tx) => storePicture(tx, decodeBase64(body.png))),
    }),
  }),
  route({
    method: "get",
    path: "/pictures/{hash}",
    summary: "A card's uploaded picture",
    access: "public",
    params: z.object({ hash: pictureHash }),
    answer: z.unknown(),
    answerType: "image/png",
    async handle({ c, params, inTransaction }) {
      const png = await inTransaction((tx) => readPicture(tx, params.hash));
      if (!png) throw new Problem("not_found");
      c.header("Cache-Control", "public, max-age=31536000, immutable");
      return c.body(new Uint8Array(png), 200, { "Content-Type": "image/png" });
    },
  }),
];
