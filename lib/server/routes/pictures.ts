import { decodeBase64 } from "hono/utils/encode";
import type { pictureRoutes } from "../../contract/routes/pictures.ts";
import { Problem } from "../http/problem.ts";
import type { Handlers } from "../http/route.ts";
import { readPicture, storePicture } from "../liveops/pictures.ts";

export const pictureHandlers: Handlers<typeof pictureRoutes> = {
  "POST /admin/pictures": async ({ body, inTransaction }) => ({
    hash: await inTransaction((tx) => storePicture(tx, decodeBase64(body.png))),
  }),
  "GET /pictures/{hash}": async ({ c, params, inTransaction }) => {
    const png = await inTransaction((tx) => readPicture(tx, params.hash));
    if (!png) throw new Problem("not_found");
    c.header("Cache-Control", "public, max-age=31536000, immutable");
    return c.body(new Uint8Array(png), 200, { "Content-Type": "image/png" });
  },
};
