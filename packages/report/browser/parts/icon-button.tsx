const ICONS = {
  enlarge: "M9.5 2.5h4v4M13.5 2.5 9.5 6.5M6.5 13.5h-4v-4M2.5 13.5l4-4",
  shrink: "M13.5 6.5h-4v-4M9.5 6.5l4-4M2.5 9.5h4v4M6.5 9.5l-4 4",
  close: "M4 4l8 8M12 4l-8 8",
  plus: "M3.5 8h9M8 3.5v9",
  minus: "M3.5 8h9",
  fit: "M2.5 6V3h3M13.5 6V3h-3M2.5 10v3h3M13.5 10v3h-3",
  theme: "M8 2a6 6 0 0 0 0 12A6 6 0 0 0 8 2zM8 2a6 6 0 0 0 0 12z",
} as const;

export function IconButton({
  label,
  icon,
  onClick,
}: {
  label: string;
  icon: keyof typeof ICONS;
  onClick(): void;
}) {
  return (
    <button type="button" class={`icon ${icon}`} title={label} aria-label={label} onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
