import type { JSX } from 'preact';
import { Console, look, type Scene, type Tone, Transport } from '../kit/index.ts';
import { beatsOf, cropTo } from './scene.ts';
import './animation.css';

export interface Lane {
  label: string;
  tone?: Tone;
}

/** A lane for each object of a clip, with a bar on each frame that changed its picture. */
export function Timeline({ scene, lanes }: { scene: Scene; lanes: Lane[] }) {
  const frames = scene.last;
  const scrub = (event: JSX.TargetedPointerEvent<HTMLElement>) => {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    scene.playing.value = false;
    scene.seek(Math.ceil(((event.clientX - left) / width) * frames));
  };
  return (
    <div class="timeline" onPointerDown={scrub} onPointerMove={scrub}>
      {lanes.map(({ label, tone = 'c' }, object) => {
        const beats = beatsOf(scene, object);
        return (
          <div key={object} {...look({ tone, part: `object-${object}` })}>
            <span>{label}</span>
            <span>
              <b data-readout={`Beats ${object + 1}`}>{beats.length}</b> in {frames} frames
            </span>
            <svg
              viewBox={`0.5 0 ${frames} 10`}
              preserveAspectRatio="none"
              role="img"
              aria-label={`${label}: ${beats.length} beats`}
            >
              <path class="timeline-rests" d={`M0.6 9.5h${frames}`} />
              <path class="timeline-beats" d={beats.map((frame) => `M${frame} 1v9`).join('')} />
              <path class="timeline-now" d={`M${scene.position - 0.5} -0.5h1v11.5h-1z`} />
            </svg>
          </div>
        );
      })}
    </div>
  );
}

/** The objects of a clip, numbered, over their timelines. */
export function Clip({ scene, lanes }: { scene: Scene; lanes: Lane[] }) {
  const several = lanes.length > 1;
  const crop = cropTo(lanes.length);
  const numbered = lanes.map((lane, n) => ({ ...lane, label: `${n + 1}. ${lane.label}` }));
  return (
    <>
      <Console
        scene={scene}
        crop={crop}
        scale={lanes.length > 3 ? 2 : 3}
        transport={false}
        label={`Animated sprites: ${lanes.map(({ label }) => label).join('; ')}`}
      >
        {several &&
          lanes.map((_, n) => (
            <g key={n} data-part={`object-${n}`}>
              <rect class="object-box" x={crop.x + 64 * n} y={crop.y} width={64} height={44} />
              <text x={crop.x + 64 * n + 4} y={crop.y + 9} font-size={6}>
                {n + 1}
              </text>
            </g>
          ))}
      </Console>
      <Timeline scene={scene} lanes={several ? numbered : lanes} />
      <Transport player={scene} />
    </>
  );
}
