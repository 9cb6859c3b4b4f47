/** Line drawings for the map's buttons, in a box of 20. */
const ICONS = {
  out: 'M4 10h12',
  in: 'M4 10h12M10 4v12',
  whole: 'M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4',
  armies: 'M10 1v5M10 14v5M1 10h5M14 10h5M4 10a6 6 0 1 0 12 0a6 6 0 1 0-12 0',
  terrain: 'M1 16 7 5l4 7 3-4 5 8Z',
  screen: 'M2 4h16v10H2ZM7 17h6',
  settings: 'M3 5h14M3 10h14M3 15h14M7 3v4M13 8v4M8 13v4',
  brush: 'M3 14q2-11 6-6t8-3',
  line: 'M4 16 16 4',
  rectangle: 'M3 5h14v10H3Z',
  fill: 'M9 3l6 7-6 6-6-6ZM3 10h12M17 13v3',
  label: 'M4 5V4h12v1M10 4v12M8 16h4',
};

export type IconName = keyof typeof ICONS;

export const Icon = ({ name }: { readonly name: IconName }) => (
  <svg class="icon drawn" viewBox="0 0 20 20" aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);
