/**
 * Selects a field's text and copies it, and says whether that worked.
 * The old command comes first: it works over plain HTTP and in chat apps, but only during the tap.
 */
export async function copyField(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, field.value.length);
  try {
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    return false;
  }
}
