import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const HARNESS = fileURLToPath(new URL('.', import.meta.url));
export const ROOT = join(HARNESS, '../../..');
export const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');
const ROUTES = join(ROOT, 'assets/routes');

export const SORTIE = process.env.SORTIE ?? join(TARGET, 'debug/sortie');
export const SORTIE_SIM = join(TARGET, 'debug/sortie-sim');
export const SCREENSHOTS = process.env.SCREENSHOTS ?? join(TARGET, 'screenshots');
export const ROUTE_FILE = join(
  ROUTES,
  readdirSync(ROUTES).find((name) => name.endsWith('.kmz')),
);
