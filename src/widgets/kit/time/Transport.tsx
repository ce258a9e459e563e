import { useRef } from 'preact/hooks';
import { IconButton } from '../controls/Button.tsx';
import type { Player } from './player.ts';

const SLOWDOWNS = [1, 4, 15, 60];

const FRAMES_BETWEEN_UPDATES = 6;

/**
 * Where a player is. At full speed this lags a little: nobody can read sixty numbers a second, and
 * laying out the scrubber for each would be a third of what a console costs.
 */
function useProgress({ first, last, position, unit, playing, speed }: Player) {
  const shown = useRef({ first, last, position });
  const isRacing = unit === 'frame' && playing.value && speed.value === 1;
  const lag = position - shown.current.position;
  if (!isRacing || lag < 0 || lag >= FRAMES_BETWEEN_UPDATES)
    shown.current = { first, last, position };
  return shown.current;
}

function SpeedMenu({ speed }: Pick<Player, 'speed'>) {
  const current = Math.round(1 / speed.value);
  const slowdowns = [...new Set([...SLOWDOWNS, current])].sort((a, b) => a - b);
  return (
    <select
      aria-label="Speed"
      onChange={(event) => (speed.value = 1 / Number(event.currentTarget.value))}
    >
      {slowdowns.map((slowdown) => (
        <option key={slowdown} value={slowdown} selected={slowdown === current}>
          {slowdown === 1 ? 'Full speed' : `1/${slowdown} speed`}
        </option>
      ))}
    </select>
  );
}

/** Play, pause, step and scrub, for a scene or a stepper. */
export function Transport({ player }: { player: Player }) {
  const { playing, unit } = player;
  const { first, last, position } = useProgress(player);
  const name = unit === 'frame' ? 'Frame' : 'Step';
  const pauseAnd = (move: () => void) => {
    playing.value = false;
    move();
  };
  return (
    <div class="transport">
      <IconButton
        icon={playing.value ? 'pause' : 'play'}
        label={playing.value ? 'Pause' : 'Play'}
        onClick={() => (playing.value = !playing.value)}
      />
      <IconButton
        icon="back"
        label={`Previous ${unit}`}
        onClick={() => pauseAnd(() => player.seek(player.position - 1))}
      />
      <IconButton
        icon="forward"
        label={`Next ${unit}`}
        onClick={() => pauseAnd(() => player.advance(1))}
      />
      <input
        type="range"
        aria-label={name}
        min={first}
        max={last}
        value={position}
        onPointerDown={() => (playing.value = false)}
        onInput={({ currentTarget }) => pauseAnd(() => player.seek(currentTarget.valueAsNumber))}
      />
      <span class="transport-position">
        {unit} <b data-readout={name}>{position}</b>
      </span>
      {unit === 'frame' && <SpeedMenu speed={player.speed} />}
    </div>
  );
}
