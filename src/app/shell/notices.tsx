import { X } from "lucide-react";
import { dismiss, useNotices } from "../state/notices";
import { Button, IconButton } from "../ui/button";

export function Notices() {
  const notices = useNotices((state) => state.notices);
  return (
    <div className="notices" aria-live="polite">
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
