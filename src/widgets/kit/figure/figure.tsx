import { batch, effect } from '@preact/signals';
import type { ComponentChildren, FunctionComponent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { server } from 'virtual:trickbook/server';
import { IconButton } from '../controls/Button.tsx';
import { edition } from '../rom/edition.ts';
import { Boundary } from './Boundary.tsx';
import { FigureContext, FigureState } from './context.ts';
import { readHandover, setUpPage } from './page.ts';
import { figureSettings } from './registry.ts';
import '../kit.css';

export interface FigureProps {
  /** Unique in the book. Links, share links and tests find the figure by it. */
  id: string;
  /** Break out of the reading column. */
  wide?: boolean;
  /** The caption. */
  children?: ComponentChildren;
  /** A `<Listing slot="listing">` to show under the figure's body. */
  listing?: ComponentChildren;
}

if (!server) setUpPage();

/** Rendered after the body, by when its hooks have filled the handover in. */
function HandoverNote({ figure }: { figure: FigureState }) {
  return <span hidden data-handover={server && JSON.stringify(figure.handover)} />;
}

function bringToLife(figure: FigureState, element: Element): () => void {
  const observer = new IntersectionObserver((entries) => {
    figure.visible.value = entries.at(-1)?.isIntersecting ?? false;
  });
  observer.observe(element);
  figure.live.value = true;
  const stopFollowing = effect(() => {
    if (figure.visible.value) figure.edition.value = edition.value;
  });
  return () => {
    observer.disconnect();
    stopFollowing();
  };
}

/** Makes a component a figure of the book: numbered, captioned, linkable, and with a reset. */
export function figure<Props extends object>(Body: FunctionComponent<Props>) {
  return function Figure({ id, wide, children, listing, ...props }: FigureProps & Props) {
    if (!id) throw new Error('A figure needs an id, such as <MyFigure client:figure id="name">.');
    const [state] = useState(() => new FigureState(id, readHandover(id)));
    const element = useRef<HTMLElement>(null);
    useLayoutEffect(() => (element.current ? bringToLife(state, element.current) : undefined), []);

    const preload = () => state.preloads.forEach((load) => load());
    const reset = () =>
      batch(() => {
        figureSettings(id).value = {};
        state.resetListeners.forEach((listener) => listener());
      });

    return (
      <figure
        id={id}
        class={wide ? 'figure wide' : 'figure'}
        ref={element}
        data-live={state.live.value ? '' : undefined}
        onPointerDown={preload}
        onPointerMove={preload}
        onFocusIn={preload}
      >
        <FigureContext.Provider value={state}>
          <Boundary figure={state}>
            <Body {...(props as Props)} />
          </Boundary>
        </FigureContext.Provider>
        {listing}
        <HandoverNote figure={state} />
        <figcaption>
          <div class="figure-caption">
            <a class="figure-number" href={`#${id}`}>
              Figure
            </a>{' '}
            {children}
          </div>
          <div class="figure-tools">
            <IconButton icon="reset" label="Reset" onClick={reset} />
          </div>
        </figcaption>
      </figure>
    );
  };
}
