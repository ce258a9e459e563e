import { effect } from '@preact/signals';
import { Component, type ComponentChildren } from 'preact';
import type { FigureState } from './context.ts';
import { figureSettings } from './registry.ts';

interface Props {
  figure: FigureState;
  children: ComponentChildren;
}

interface State {
  fault?: { message: string; height: number };
}

/** Keeps a fault inside its figure, and tries again when the code or a setting changes. */
export class Boundary extends Component<Props, State> {
  private stopWatching?: () => void;
  private readonly retry = () => this.setState({ fault: undefined });

  override componentDidMount(): void {
    const { figure } = this.props;
    figure.resetListeners.add(this.retry);
    this.stopWatching = effect(() => {
      void [figure.edition.value, figureSettings(figure.id).value];
      if (this.state.fault) this.retry();
    });
  }

  override componentWillUnmount(): void {
    this.stopWatching?.();
  }

  override componentDidCatch(error: unknown): void {
    const message = error instanceof Error ? error.message : String(error);
    const height = this.base instanceof HTMLElement ? this.base.offsetHeight : 0;
    this.setState({ fault: { message, height } });
  }

  render({ children }: Props, { fault }: State) {
    // The message takes the room that the figure had, so that the page does not jump.
    return (
      <div class="figure-body" style={fault && { minHeight: `${fault.height}px` }}>
        {fault ? <Fault message={fault.message} /> : children}
      </div>
    );
  }
}

export function Fault({ message }: { message: string }) {
  return (
    <p class="fault" role="alert">
      <strong>This figure has stopped.</strong> {message}
    </p>
  );
}
