/** Long enough for any browser to have started saving. */
const KEEP_URL_MILLISECONDS = 60_000;

/** Hands the reader a file that was made in the page. */
export function download(name: string, content: BlobPart, type = 'application/octet-stream'): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MILLISECONDS);
}
