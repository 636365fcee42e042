import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface RowProps {
  readonly icon?: LucideIcon;
  /** Shown in place of an icon. */
  readonly picture?: ReactNode;
  readonly title: ReactNode;
  readonly detail?: ReactNode;
  onClick?(): void;
  /** Controls at the row's end. */
  readonly children?: ReactNode;
}

/** One line of a `<ul className="rows">`. */
export function Row({ icon: Icon, picture, title, detail, onClick, children }: RowProps) {
  const body = (
    <>
      {Icon ? <Icon size={20} aria-hidden /> : picture}
      <span className="row-text">
        <span>{title}</span>
        {detail && <small>{detail}</small>}
      </span>
    </>
  );
  return (
    <li className="row">
      {onClick ? (
        <button type="button" className="row-body" onClick={onClick}>
          {body}
        </button>
      ) : (
        <div className="row-body">{body}</div>
      )}
      {children}
    </li>
  );
}
