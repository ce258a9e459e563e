import { batch, effect, signal } from '@preact/signals';
import { Component, type ComponentChildren, type FunctionComponent, type VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { server } from 'virtual:trickbook/server';
import type { Cartridge } from '../../../cartridge/cartridge.ts';
import { Icon, IconButton } from '../controls/Button.tsx';
import { edition, editionOf, loadBook } from '../rom/edition.ts';
import { prepareScenes } from '../scene/prepare.ts';
import { Boundary } from './Boundary.tsx';
import { FigureContext, FigureState } from './context.ts';
import { openingEdition, readHandover, setUpPage } from './page.ts';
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
function HandoverNote({
  figure: { id, handover },
  body,
}: {
  figure: FigureState;
  body: () => VNode;
}) {
  const scene = handover.scenes.at(0)?.scene;
  if (server && scene && !handover.needsBuilder) {
    const figureOn = (cartridge: Cartridge) => {
      const trial = new FigureState(id, { ...handover, scenes: [] }, editionOf(cartridge));
      return <FigureContext.Provider value={trial}>{body()}</FigureContext.Provider>;
    };
    if (server.opensOnStarter(scene, figureOn)) handover.starter = scene;
  }
  return <span hidden data-handover={server && JSON.stringify(handover)} />;
}

export function bringToLife(figure: FigureState, element: Element): () => void {
  const observer = new IntersectionObserver((entries) => {
    figure.visible.value = entries.at(-1)?.isIntersecting ?? false;
  });
  observer.observe(element);
  figure.hydrated.value = true;
  // Leaving a starter means booting again, which must not hold up the frames that it is playing.
  const ready = signal(!figure.handover.starter || figure.edition.peek() === edition.peek());
  const stopFollowing = effect(() => {
    if (edition.value && !ready.value) {
      void prepareScenes(edition.value, figure.handover.scenes).finally(() => (ready.value = true));
      return;
    }
    if (!edition.value || (!figure.visible.value && figure.live.peek())) return;
    figure.edition.value = edition.value;
    figure.live.value = true;
  });
  return () => {
    observer.disconnect();
    stopFollowing();
  };
}

function Frame({ id, wide, children, listing, body }: FigureProps & { body: () => VNode }) {
  if (!id) throw new Error('A figure needs an id, such as <MyFigure client:figure id="name">.');
  const [state] = useState(() => new FigureState(id, readHandover(id), openingEdition(id)));
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => (element.current ? bringToLife(state, element.current) : undefined), []);

  // A figure on a starter has drawn its first frame by now, and the whole ROM can follow.
  useEffect(() => void loadBook(), []);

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
        <Boundary figure={state}>{body()}</Boundary>
      </FigureContext.Provider>
      {listing}
      <HandoverNote figure={state} body={body} />
      <figcaption>
        <div class="figure-caption">
          <a class="figure-number" href={`#${id}`}>
            Figure
          </a>{' '}
          {children}
        </div>
        <div class="figure-tools">
          <button class="icon-button" data-work="share" aria-label="Share" title="Share">
            <Icon icon="share" />
          </button>
          <IconButton icon="reset" label="Reset" onClick={reset} />
        </div>
      </figcaption>
    </figure>
  );
}

/** Makes a component a figure of the book: numbered, captioned, linkable, and with a reset. */
export function figure<Props extends object>(Body: FunctionComponent<Props>) {
  // Astro renders a function once just to learn whether it is Preact's, and hides its errors.
  return class Figure extends Component<FigureProps & Props> {
    render() {
      const { id, wide, children, listing, ...props } = this.props as FigureProps;
      const body = () => <Body {...(props as Props)} />;
      return <Frame {...{ id, wide, children, listing, body }} />;
    }
  };
}
