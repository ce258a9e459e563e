/**
 * Copies of memory for snapshots. Little of it changes from one second to the next, so a copy is a
 * list of pages, and shares each unchanged page with the copy before. Pages are never written to.
 */

export type Pages = readonly Int32Array[];

const PAGE_WORDS = 512;
const BLANK_PAGE = new Int32Array(PAGE_WORDS);

export class PagedMemory {
  private readonly words: Int32Array;
  private latest: Pages = [];

  constructor(buffer: ArrayBufferLike) {
    this.words = new Int32Array(buffer);
  }

  save(): Pages {
    const pages: Int32Array[] = [];
    for (let start = 0; start < this.words.length; start += PAGE_WORDS) {
      const old = this.latest[pages.length] ?? BLANK_PAGE;
      pages.push(this.holds(old, start) ? old : this.words.slice(start, start + PAGE_WORDS));
    }
    return (this.latest = pages);
  }

  load(pages: Pages): void {
    pages.forEach((page, index) => this.words.set(page, index * PAGE_WORDS));
    this.latest = pages;
  }

  private holds(page: Int32Array, start: number): boolean {
    const { words } = this;
    for (let i = 0; i < PAGE_WORDS; i++) if (page[i] !== words[start + i]) return false;
    return true;
  }
}
