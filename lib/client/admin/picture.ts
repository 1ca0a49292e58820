import { PICTURE_SIZE } from "../../contract/pictures.ts";
import { callApi } from "../account/api.ts";
import { Refused } from "../refused.ts";

export const MAX_PICTURE_MEGABYTES = 10;

/** Fits the picture into a transparent square. Drawing it anew also drops a photo's metadata. */
function toCardPng(image: ImageBitmap): string {
  const canvas = Object.assign(document.createElement("canvas"), { width: PICTURE_SIZE, height: PICTURE_SIZE });
  const scale = PICTURE_SIZE / Math.max(image.width, image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  // What needs enlarging is pixel art, which smoothing would blur.
  Object.assign(context, { imageSmoothingEnabled: scale < 1, imageSmoothingQuality: "high" });
  context.drawImage(image, (PICTURE_SIZE - width) / 2, (PICTURE_SIZE - height) / 2, width, height);
  return canvas.toDataURL("image/png").replace(/^.*?,/, "");
}

/** Returns the hash by which a card refers to it. */
export async function uploadPicture(file: File): Promise<string> {
  if (file.size > MAX_PICTURE_MEGABYTES * 1_000_000)
    throw new Refused("too_large", { kilobytes: MAX_PICTURE_MEGABYTES * 1000 });
  const image = await createImageBitmap(file).catch(() => {
    throw new Refused("bad_picture");
  });
  return (await callApi("POST /admin/pictures", { body: { png: toCardPng(image) } })).hash;
}
