import type { ComponentChildren } from 'preact';

interface ButtonProps {
  onClick: () => void;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Button(props: ButtonProps) {
  return <button type="button" class="action" {...props} />;
}

const ICONS = {
  play: 'M4 2l10 6-10 6z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  back: 'M3 3h2v10H3zM13 3v10L6 8z',
  forward: 'M11 3h2v10h-2zM3 3v10l7-5z',
  reset: 'M2 1.5v5h5L5.2 4.7A4.3 4.3 0 1 1 3.9 9.5H2A6.1 6.1 0 1 0 3.9 3.4z',
  share: 'M9 2l6 5-6 5V9C5 9 3 10.5 1 14c0-5.5 3-9 8-9z',
  left: 'M11 3v10L4 8z',
  right: 'M5 3v10l7-5z',
  up: 'M3 11h10L8 4z',
  down: 'M3 5h10l-5 7z',
};

export function Icon({ icon }: { icon: keyof typeof ICONS }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[icon]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  onClick: () => void;
}

export function IconButton({ icon, label, onClick }: IconButtonProps) {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon icon={icon} />
    </button>
  );
}
