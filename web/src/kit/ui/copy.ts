import { toast } from "./notices";

/**
 * Selects a field's text and copies it, and then says `done` or `failed`.
 * The old command comes first: it works over plain HTTP and in chat apps, but only during the tap.
 */
export async function copyField(
  field: HTMLInputElement | HTMLTextAreaElement | null,
  done: string,
  failed: string,
) {
  if (!field) return;
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
  try {
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(field.value);
    toast(done);
  } catch {
    toast(failed);
  }
}
