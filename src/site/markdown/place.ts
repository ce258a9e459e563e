import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { HastNode, HastVisitorContext } from 'satteri';

/** `content/radar.mdx:12`, for messages about an author's mistake. */
export function placeOf(node: Readonly<HastNode>, { fileURL }: HastVisitorContext): string {
  const file = fileURL ? relative('.', fileURLToPath(fileURL)) : 'chapter';
  return `${file}:${node.position?.start.line}`;
}
