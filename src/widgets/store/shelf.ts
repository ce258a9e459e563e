// Where work is kept between visits.
//
// Firefox gives each file opened from disk a localStorage of its own. So in the offline copy every
// page borrows that of one small page, in a hidden frame. That page gets `localShelf` and
// `lendShelf` as text, so they may use nothing from outside themselves.

/** Each call fails if storage is blocked, and `set` also if it is full. */
export interface Shelf {
  /** Everything of the book's, of any version. */
  all(): Promise<Record<string, string>>;
  get(key: string): Promise<string | null>;
  set(key: string, value: string | null): Promise<void>;
  /** Tells of changes made by other tabs. */
  watch(listener: () => void): void;
}

export const SHELF_PAGE = 'assets/shelf.html';
const PATIENCE_MS = 5000;

export function localShelf(): Shelf {
  return {
    all: async () =>
      Object.fromEntries(
        Object.entries(localStorage).filter(([key]) => key.startsWith('trickbook:')),
      ),
    get: async (key) => localStorage.getItem(key),
    set: async (key, value) =>
      value === null ? localStorage.removeItem(key) : localStorage.setItem(key, value),
    watch: (listener) => addEventListener('storage', listener),
  };
}

type Request = [method: 'all' | 'get' | 'set', key: string, value: string | null];

export function lendShelf(shelf: Shelf): void {
  shelf.watch(() => parent.postMessage('changed', '*'));
  addEventListener('message', ({ source, data, ports: [reply] }: MessageEvent<Request>) => {
    const [method, key, value] = data;
    if (source !== parent || (method !== 'all' && !key.startsWith('trickbook:'))) return;
    shelf[method](key, value).then(
      (result) => reply.postMessage({ result }),
      (error: Error) => reply.postMessage({ failure: error.name }),
    );
  });
}

export function borrowedShelf(): Shelf {
  const frame = Object.assign(document.createElement('iframe'), { src: SHELF_PAGE, hidden: true });
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
  document.body.append(frame);

  const ask = <Result>(...request: Partial<Request>) =>
    new Promise<Result>((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }: MessageEvent<{ result: Result; failure?: string }>) => {
        port1.close();
        if (data.failure) reject(new DOMException('', data.failure));
        else resolve(data.result);
      };
      void loaded.then(() => {
        frame.contentWindow?.postMessage(request, '*', [port2]);
        setTimeout(reject, PATIENCE_MS, new Error(`${SHELF_PAGE} does not answer.`));
      });
    });
  return {
    all: () => ask('all'),
    get: (key) => ask('get', key),
    set: (key, value) => ask('set', key, value),
    watch: (listener) =>
      addEventListener('message', ({ source }) => source === frame.contentWindow && listener()),
  };
}

let shelf: Shelf | undefined;

export const pageShelf = (): Shelf =>
  (shelf ??= location.protocol === 'file:' ? borrowedShelf() : localShelf());
