import type { Page } from "@playwright/test";

const SIZE = { width: 800, height: 600 };

/** A screenshot as a hand-held camera sees it, in grey: tilted, slanted, out of focus and low in contrast. */
function asSeen(page: Page, picture: Buffer, shot: number) {
  return page.evaluate(
    async ({ png, shot, width, height }) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
      const context = new OffscreenCanvas(width, height).getContext("2d") as OffscreenCanvasRenderingContext2D;
      context.fillStyle = "#555";
      context.fillRect(0, 0, width, height);
      context.translate(width / 2, height / 2);
      context.rotate((shot % 2 ? 1 : -1) * (0.1 + (shot % 3) * 0.06));
      context.transform(1, 0.05, 0.03, 0.93, 0, 0);
      context.filter = "blur(1.2px) contrast(0.7)";
      context.drawImage(image, -235, -235, 470, 470);
      const { data } = context.getImageData(0, 0, width, height);
      // The lowest byte of each pixel is its red.
      return new Uint8Array(new Uint32Array(data.buffer));
    },
    { png: picture.toString("base64"), shot, ...SIZE },
  );
}

/** A Y4M video of half a second a picture, which Chromium's fake camera plays in a loop. */
export async function film(page: Page, pictures: Buffer[]) {
  const noColour = Buffer.alloc((SIZE.width * SIZE.height) / 2, 128);
  const parts: Buffer[] = [Buffer.from(`YUV4MPEG2 W${SIZE.width} H${SIZE.height} F2:1 Ip A1:1 C420jpeg\n`)];
  for (const [shot, picture] of pictures.entries())
    parts.push(Buffer.from("FRAME\n"), Buffer.from(await asSeen(page, picture, shot)), noColour);
  return Buffer.concat(parts);
}
