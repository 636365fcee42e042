/** "deep_works.dungeon.json, 14 kB". */
export const nameAndSize = ({ name, size }: File): string =>
  `${name}, ${size < 1e6 ? `${Math.ceil(size / 1e3)} kB` : `${(size / 1e6).toFixed(1)} MB`}`;
