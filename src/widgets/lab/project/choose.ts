// Files from a picker or a drop, with their paths.
import { Refusal } from '../../store/format.ts';
import { type Chosen, isIgnored, MOST_FILES, TOO_MANY_FILES } from './project.ts';

export const picked = (files: Iterable<File>): Chosen[] =>
  [...files].map((file) => ({ path: file.webkitRelativePath || file.name, file }));

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  // A reader hands over a hundred at a time.
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>((...done) => reader.readEntries(...done));
    if (more.length === 0 || entries.length > MOST_FILES) return entries;
    entries.push(...more.filter(({ name }) => !isIgnored(name)));
  }
}

/** Call this during the drop event: the browser takes the items back afterwards. */
export async function dropped({ items, files }: DataTransfer): Promise<Chosen[]> {
  const roots = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!roots.some(({ isDirectory }) => isDirectory)) return picked(files);
  let found = 0;
  const walk = async (entry: FileSystemEntry): Promise<Chosen[]> => {
    if (++found > MOST_FILES) throw new Refusal(TOO_MANY_FILES);
    if (entry.isDirectory) {
      const inside = await entriesIn(entry as FileSystemDirectoryEntry);
      return (await Promise.all(inside.map(walk))).flat();
    }
    const file = await new Promise<File>((...done) => (entry as FileSystemFileEntry).file(...done));
    return [{ path: entry.fullPath.slice(1), file }];
  };
  return (await Promise.all(roots.map(walk))).flat();
}
