// WebGL cannot read the style sheet, so the colours of styles/colors.css are repeated here.
export const LIGHT = {
  water: '#d3e1ee',
  land: '#f4f5f7',
  border: '#aab3bf',
  grid: '#dfe3e8',
  green: '#dfecdc',
  building: '#dcdfe4',
  road: '#b9c1cb',
  halo: '#ffffff',
  ink: '#17202b',
  soft: '#526070',
  accent: '#155ecb',
  good: '#146c3c',
  warning: '#c25e00',
  danger: '#b9251c',
  doubt: '#7134c2',
};

export type Palette = typeof LIGHT;

export const DARK: Palette = {
  water: '#0d1b2b',
  land: '#1b212a',
  border: '#4d5968',
  grid: '#2b333e',
  green: '#1a2a22',
  building: '#2d3540',
  road: '#465160',
  halo: '#0f1318',
  ink: '#e7ebf0',
  soft: '#9eabba',
  accent: '#74aefc',
  good: '#62cf90',
  warning: '#f0bb55',
  danger: '#ff8e85',
  doubt: '#c6a3fb',
};
