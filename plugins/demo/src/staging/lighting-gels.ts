export const PINK = '#ff4fb8';
export const BLUE = '#4f7dff';
export const VIOLET = '#a45cff';
export const AQUA = '#3fdcf0';
export const AMBER = '#ffb347';
export const WARM = '#ffe6c4';
export const COOL = '#dbe6ff';
export const RED = '#ff4a5e';
