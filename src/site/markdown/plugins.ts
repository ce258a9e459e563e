/** What the book adds to Markdown. */
import { satteriHeadingIdsPlugin } from '@astrojs/markdown-satteri';
import { defineHastPlugin } from 'satteri';
import { placeOf } from './place.ts';
import { termLinks } from './terms.ts';

/** A heading is a link to itself. */
const headingLinks = defineHastPlugin({
  name: 'heading-links',
  element: {
    filter: ['h2', 'h3'],
    visit(heading, context) {
      context.setField(heading, 'children', [
        {
          type: 'element',
          tagName: 'a',
          properties: { href: `#${String(heading.properties.id)}` },
          children: [...heading.children],
        },
      ]);
    },
  },
});

/** A table too wide for a phone scrolls by itself, from the keyboard too. */
const scrollingTables = defineHastPlugin({
  name: 'scrolling-tables',
  element: {
    filter: ['table'],
    visit(table, context) {
      context.wrapNode(table, {
        type: 'element',
        tagName: 'div',
        properties: { className: ['scroll'], tabIndex: 0 },
        children: [],
      });
    },
  },
});

/** A listing is told where it stands, so that a wrong name can be reported with its line. */
const listingPlaces = defineHastPlugin({
  name: 'listing-places',
  options: { position: true },
  mdxJsxFlowElement: {
    filter: ['Listing'],
    visit: (listing, context) => context.setAttribute(listing, 'place', placeOf(listing, context)),
  },
});

export const bookPlugins = [
  satteriHeadingIdsPlugin(),
  headingLinks,
  scrollingTables,
  termLinks,
  listingPlaces,
];
