export const BOOK = {
  title: 'Trickbook',
  subtitle: 'The tricks that made 16-bit games fast',
  description:
    'An interactive book on the tricks that made 16-bit games fast. Every figure runs real ' +
    '68000 code on an emulated Mega Drive, in your browser.',
};

/** The pages that follow the chapters, in the menu and on the front page. */
export const BACK_MATTER = [
  { url: 'lab.html', title: 'The lab' },
  { url: 'reference.html', title: '68000 reference' },
  { url: 'glossary.html', title: 'Glossary' },
  { url: 'credits.html', title: 'Credits' },
];

export const DOWNLOADS = {
  rom: 'trickbook.bin',
  symbols: 'trickbook.sym',
  offline: 'trickbook-offline.zip',
  licences: 'licences.txt',
};

/** Where the site will be published, if known. Only the sitemap and link previews need it. */
export const SITE_URL = process.env.SITE_URL
  ? process.env.SITE_URL.replace(/\/?$/, '/')
  : undefined;
