import { X } from "lucide-react";
import { dismiss, useNotices } from "../state/notices";
import { Button, IconButton } from "../ui/button";
import "./notices.css";

/** A tall panel leaves room above itself for the notices, however many there are. */
function reportHeight(notices: HTMLDivElement) {
  const observer = new ResizeObserver(() =>
    document.documentElement.style.setProperty("--notices", `${notices.offsetHeight}px`),
  );
  observer.observe(notices);
  return () => observer.disconnect();
}

export function Notices() {
  const notices = useNotices((state) => state.notices);
  return (
    <div ref={reportHeight} className="notices" aria-live="polite">
      {notices.map(({ id, message, tone, action, stays }) => (
        <div key={id} className={`notice ${tone ?? ""}`} role={tone && "alert"}>
          <p>{message}</p>
          {action && (
            <Button
              look="quiet"
              onClick={() => {
                dismiss(id);
                action.run();
              }}
            >
              {action.label}
            </Button>
          )}
          {(stays || tone) && <IconButton icon={X} label="Dismiss" onClick={() => dismiss(id)} />}
        </div>
      ))}
    </div>
  );
}
