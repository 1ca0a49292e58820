/** A card's picture is a PNG of at most this many pixels a side. The console scales an upload to it. */
export const PICTURE_SIZE = 256;
