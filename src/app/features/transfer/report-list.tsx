/** What an import or an export changed or left out. */
export function ReportList({ title, lines }: { title: string; lines: readonly string[] }) {
  return (
    lines.length > 0 && (
      <section className="transfer-report">
        <h3>{title}</h3>
        <ul>
          {[...new Set(lines)].map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </section>
    )
  );
}
