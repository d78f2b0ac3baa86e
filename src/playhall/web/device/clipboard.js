/**
 * Copies a field's text, and tells whether that worked. If not, the text is left selected for copying by hand.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copyField(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain http there is no `navigator.clipboard`, but the old command still works.
    const focused = document.activeElement;
    field.focus();
    field.setSelectionRange(0, field.value.length);
    const copied = document.execCommand("copy");
    if (copied && focused instanceof HTMLElement) focused.focus();
    return copied;
  }
}
