import { t } from '../language/t';

/** What the menus offer. None is red or green, which mean program and preview. */
export const TRACK_COLORS: readonly { label: string; color: string }[] = [
  { label: t('Blue'), color: '#7f9cf5' },
  { label: t('Sky'), color: '#8fd0f5' },
  { label: t('Teal'), color: '#4fb8c9' },
  { label: t('Violet'), color: '#b98af0' },
  { label: t('Pink'), color: '#e8a0d0' },
  { label: t('Peach'), color: '#f0b48c' },
  { label: t('Yellow'), color: '#dccb62' },
  { label: t('Grey'), color: '#a9aec2' },
];
