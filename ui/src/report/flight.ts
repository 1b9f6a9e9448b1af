import { call } from '../api/call';
import type { HistoryEntry, JobMedia, JobView, RouteDetail, TrackView } from '../api/types';
import type { Place } from '../map/geometry';
import { spread } from './figures';

const MOST_PHOTOS = 6;

/** All that a report tells of a job. */
export interface Flight {
  job: JobView;
  route: RouteDetail;
  track: TrackView;
  history: HistoryEntry[];
  media: JobMedia;
  /** Some of the photos, each as a `data:` address. */
  photos: { id: number; name: string; image: string }[];
}

export async function loadFlight(id: string): Promise<Flight> {
  const job = await call('GetJob', { id });
  const [route, track, history, media] = await Promise.all([
    call('GetRoute', { id: job.route }),
    call('GetTrack', { id }),
    call('GetHistory', { id }),
    call('GetJobMedia', { id }),
  ]);
  const here = media.files.filter(({ name, bytes, deleted }) => /\.jpe?g$/i.test(name) && bytes !== null && !deleted);
  const photos = spread(here, MOST_PHOTOS).map(async ({ id, name }) => {
    const { jpeg } = await call('GetThumbnail', { id, job: job.id });
    return jpeg ? [{ id, name, image: `data:image/jpeg;base64,${jpeg}` }] : [];
  });
  return { job, route, track, history, media, photos: (await Promise.all(photos)).flat() };
}

export const dockOf = ({ dock }: TrackView): Place[] => (dock ? [{ latitude: dock[0], longitude: dock[1] }] : []);

export const waypointsOf = ({ waylines }: RouteDetail): Place[] => waylines.flatMap(({ points }) => points);

export const placesOf = (route: RouteDetail, track: TrackView): Place[] => [
  ...waypointsOf(route),
  ...dockOf(track),
  ...track.points,
  ...track.photos.map(({ position }) => position),
];
