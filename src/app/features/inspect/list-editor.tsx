import { Plus, X } from "lucide-react";
import { useState } from "react";
import { TALL_CEILING } from "../../../floors/grid";
import type { Entry, Item, Monster } from "../../../palette/model";
import { searchEntries } from "../../../palette/search";
import { Button } from "../../ui/button";
import { Row } from "../../ui/row";

interface ListProps {
  readonly label: string;
  readonly entries: readonly (Entry & Partial<Monster & Item>)[];
  readonly values: readonly string[];
  readonly most?: number;
  /** A name that is not among the entries may be typed. */
  readonly takesAnyName?: boolean;
  /** It means nothing while it is empty, so then it opens on the entries. */
  readonly isNeeded?: boolean;
  onChange(values: readonly string[]): void;
}

const MOST_OFFERED = 80;

const detailOf = ({ tier, height, flying, group }: Partial<Monster & Item>) =>
  [
    group,
    tier !== undefined && `tier ${tier}`,
    height && `${height} m`,
    flying && `flies: needs a ${TALL_CEILING} m ceiling`,
  ]
    .filter(Boolean)
    .join(", ");

export function ListEditor({ label, entries, values, most = Infinity, takesAnyName, isNeeded, onChange }: ListProps) {
  const [query, setQuery] = useState(isNeeded && !values.length ? "" : undefined);
  const isAdding = query !== undefined && values.length < most;
  const found = isAdding ? searchEntries(entries, query) : [];
  const typed = query?.trim() ?? "";
  const isNewName = takesAnyName && typed && !values.includes(typed) && !entries.some(({ id }) => id === typed);
  const nameOf = (id: string) =>
    entries.find((entry) => entry.id === id)?.name ?? (takesAnyName ? id : `${id} (unknown)`);
  const add = (id: string) => {
    setQuery(undefined);
    onChange([...values, id]);
  };
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      <div className="cluster">
        {values.map((id, at) => (
          <Button
            key={at}
            className="chip"
            aria-label={`Remove ${nameOf(id)}`}
            onClick={() => onChange(values.toSpliced(at, 1))}
          >
            {nameOf(id)}
            <X size={16} aria-hidden />
          </Button>
        ))}
        {values.length < most && (
          <Button icon={Plus} aria-expanded={isAdding} onClick={() => setQuery(isAdding ? undefined : "")}>
            Add
          </Button>
        )}
      </div>
      {isAdding && (
        <>
          <input
            type="search"
            aria-label={`Search: ${label}`}
            placeholder={takesAnyName ? "Search, or type a new name" : "Search"}
            value={query}
            onChange={({ target }) => setQuery(target.value)}
          />
          <ul className="rows offered">
            {found.slice(0, MOST_OFFERED).map((entry) => (
              <Row key={entry.id} title={entry.name} detail={detailOf(entry)} onClick={() => add(entry.id)} />
            ))}
            {isNewName && <Row icon={Plus} title={`Add "${typed}"`} onClick={() => add(typed)} />}
          </ul>
          {found.length > MOST_OFFERED && <small>Search to find the other {found.length - MOST_OFFERED}.</small>}
          {!found.length && !takesAnyName && <small>The palette has none like that.</small>}
        </>
      )}
    </fieldset>
  );
}
