import { Copy, Download, Share2 } from "lucide-react";
import { notify, notifyError } from "../../state/notices";
import { Button } from "../../ui/button";
import { copyFile, downloadFile, isCopyable, shareableAs } from "./hand-over";
import "./transfer.css";

interface DeliverProps {
  /** Without one, the buttons wait. It must be ready before the tap, or the browser will not share it. */
  readonly file?: File;
  onDelivered?(): void;
}

/** Every way out for a file. Each fails on some phone, so all that this browser has are offered. */
export function Deliver({ file, onDelivered }: DeliverProps) {
  const shared = file && shareableAs(file);
  const deliver = (hand: (file: File) => unknown, done?: string) => async () => {
    if (!file) return;
    try {
      await hand(file);
      if (done) notify(done);
      onDelivered?.();
    } catch (error) {
      const { name, message } = error as Error;
      // Closing the share sheet is no failure.
      if (name !== "AbortError") notifyError(`That did not work here (${message}). Try another of the buttons.`);
    }
  };
  return (
    <div className="deliver">
      {shared && (
        <Button icon={Share2} onClick={deliver(() => navigator.share({ files: [shared] }))}>
          Share
        </Button>
      )}
      <Button icon={Download} look="primary" disabled={!file} onClick={deliver(downloadFile)}>
        Download
      </Button>
      {file && isCopyable(file) && (
        <Button icon={Copy} onClick={deliver(copyFile, "Copied")}>
          Copy
        </Button>
      )}
    </div>
  );
}
