import { type Bytes, joined, utf8 } from "./bytes";

const SIGNATURE = Uint8Array.of(137, 80, 78, 71, 13, 10, 26, 10);
const BITS_A_CHANNEL = 8;
const [RGB, RGBA] = [2, 6];
const FILTER_UP = 2;
const INCHES_A_METRE = 39.3701;

interface PngHeading {
  readonly width: number;
  readonly height: number;
  readonly pixelsAnInch: number;
  readonly seeThrough?: boolean;
}

/**
 * Encodes a picture that arrives a band of RGBA rows at a time. A canvas's own encoder needs the whole picture on one
 * canvas, which a phone refuses above 16.7 million pixels.
 */
export async function encodePng(heading: PngHeading, bands: Iterable<Uint8ClampedArray>): Promise<Bytes> {
  const { width, height, pixelsAnInch, seeThrough } = heading;
  const { writable, readable } = new CompressionStream("deflate");
  const deflated = new Response(readable).arrayBuffer();
  const writer = writable.getWriter();
  const above = new Uint8Array(width * 4);
  let writing: Promise<void> | undefined;
  for (const band of bands) {
    const rows = filtered(band, above, seeThrough ? 4 : 3);
    // One band is compressed while the next is painted, and no more than those two are held.
    await writing;
    writing = writer.write(rows);
  }
  await Promise.all([writing, writer.close()]);
  const pixelsAMetre = Math.round(pixelsAnInch * INCHES_A_METRE);
  return joined([
    SIGNATURE,
    ...chunk(
      "IHDR",
      joined([word(width), word(height), Uint8Array.of(BITS_A_CHANNEL, seeThrough ? RGBA : RGB, 0, 0, 0)]),
    ),
    ...chunk("pHYs", joined([word(pixelsAMetre), word(pixelsAMetre), Uint8Array.of(1)])),
    ...chunk("IDAT", new Uint8Array(await deflated)),
    ...chunk("IEND", new Uint8Array()),
  ]);
}

/** Each row as its difference from the one above, which on a map is mostly nothing. `above` carries over. */
function filtered(band: Uint8ClampedArray, above: Bytes, channels: number): Bytes {
  const width = above.length / 4;
  const pixels = new Uint32Array(band.buffer, band.byteOffset, band.length / 4);
  const last = new Uint32Array(above.buffer);
  const rows = new Uint8Array((pixels.length / width) * (1 + width * channels));
  for (let at = 0, to = 0; at < pixels.length; ) {
    rows[to++] = FILTER_UP;
    for (let x = 0; x < width; x++, at++, to += channels) {
      if (pixels[at] === last[x]) continue;
      for (let channel = 0; channel < channels; channel++)
        rows[to + channel] = band[at * 4 + channel] - above[x * 4 + channel];
      last[x] = pixels[at];
    }
  }
  return rows;
}

const word = (value: number) => Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function chunk(type: string, data: Uint8Array): Uint8Array[] {
  const name = utf8(type);
  let crc = -1;
  for (const part of [name, data]) {
    for (let at = 0; at < part.length; at++) crc = CRC_TABLE[(crc ^ part[at]) & 255] ^ (crc >>> 8);
  }
  return [word(data.length), name, data, word(~crc)];
}
