import { GLYPH_BOX, GLYPH_LINE, type Kind } from "../../palette/model";

export function Glyph({ kind: { glyph, letter }, size = 28 }: { kind: Kind; size?: number }) {
  return (
    <svg
      className={`glyph ${letter === "?" ? "unknown" : ""}`}
      width={size}
      height={size}
      viewBox={`0 0 ${GLYPH_BOX} ${GLYPH_BOX}`}
      strokeWidth={GLYPH_LINE}
      aria-hidden="true"
    >
      {glyph ? <path className="body" d={glyph.stroke} /> : <circle className="body" cx="12" cy="12" r="9.5" />}
      {glyph?.fill && <path d={glyph.fill} />}
      {!glyph && (
        <text x="12" y="16.5" fontSize={letter.length > 1 ? 11 : 14}>
          {letter}
        </text>
      )}
    </svg>
  );
}
