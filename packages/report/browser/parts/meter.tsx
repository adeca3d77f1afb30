export const Meter = ({ value, text = value.toFixed(2) }: { value: number; text?: string }) => (
  <span class="meter">
    <span class="bar">
      <span style={{ width: `${100 * value}%` }} />
    </span>
    <span>{text}</span>
  </span>
);
